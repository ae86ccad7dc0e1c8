// The part of a move that needs the secret world: journeys, long views and the next beacon.
import { least } from "../../../core/least.ts";
import { seededRandom } from "../../../core/random.ts";
import type { Action } from "./action.ts";
import { upgradesLeft } from "./encounters.ts";
import { keptUp } from "./frost.ts";
import { along, distance, type Hex, neighbours, same, within } from "../hex.ts";
import { recall } from "./memory.ts";
import { lookAround, reveal } from "./sight.ts";
import { type FrostlineState, tileNear, told, withTile } from "./state.ts";
import { isFirm, isWater, type Tile } from "../tiles.ts";
import { SIGHT, WAYSTONE_HEXES } from "../tuning.ts";
import { prowl } from "./wolves.ts";
import { beaconSite, World } from "./world.ts";

type State = FrostlineState;

const FERRY_RANGE = 9;
const GIFTS = 3;

export function discover(before: State, action: Action): State {
  const world = new World(before);
  const arrived = lookAround(keptUp(carried(before, action, world)), world);
  const isLit = tileNear(arrived, arrived.at).thing === "blaze" && same(arrived.at, arrived.beacon);
  const state = isLit ? onward(arrived) : arrived;
  return action.turns ? prowl(state) : state;
}

function carried(state: State, { effect }: Action, world: World): State {
  const thing = effect === "enter" && tileNear(state, state.at).thing;
  if (effect === "survey") return reveal(state, world, within(state.at, SIGHT.tower));
  if (thing === "watchtower") {
    const surveyed = reveal(state, world, within(state.at, SIGHT.tower));
    return told(surveyed, "From the watchtower you see the land far around.");
  }
  if (effect === "ferry") {
    return told(landed(state, world, shores(state, world)), "The ferryman rows you over.");
  }
  if (thing !== "waystone") return state;
  const hexes = Math.min(WAYSTONE_HEXES, distance(state.at, state.beacon));
  const spent = withTile(state, state.at, { thing: null });
  const near = within(along(state.at, state.beacon, hexes - 1), 1);
  const thrown = landed(spent, world, near.some(isLanding(state, world)) ? near : around(state));
  return told(thrown, "The waystone flares, and you are somewhere else.");
}

/** Where a waystone may set the player down when its own mark is all water or rock. */
function around({ at }: State): Hex[] {
  return within(at, WAYSTONE_HEXES);
}

/** Moves the player to the empty, dry place nearest to the beacon. */
function landed(state: State, world: World, places: readonly Hex[]): State {
  const at = least(places.filter(isLanding(state, world)), (hex) => distance(hex, state.beacon));
  return at ? reveal({ ...state, at }, world, [at]) : state;
}

function isLanding(state: State, world: World): (hex: Hex) => boolean {
  return (hex) => {
    const { land, thing } = trueTile(state, world, hex);
    return isFirm(land) && !thing && !state.wolves.some((wolf) => same(wolf.at, hex));
  };
}

/** Every hex beside the water that the ferry can reach. */
function shores(state: State, world: World): Hex[] {
  const reached = new Map(neighbours(state.at).map((hex) => [`${hex.q},${hex.r}`, hex]));
  for (const hex of reached.values()) {
    const { land } = trueTile(state, world, hex);
    const floats = (isWater(land) || land === "bridge") && distance(hex, state.at) < FERRY_RANGE;
    for (const next of floats ? neighbours(hex) : []) reached.set(`${next.q},${next.r}`, next);
  }
  return [...reached.values()];
}

function trueTile({ memory }: State, world: World, hex: Hex): Tile {
  return recall(memory, hex) ?? world.tileAt(hex);
}

/** The gifts come from the world, so that friends on one seed are offered the same. */
function onward(state: State): State {
  const left = seededRandom(state.seed, `gifts ${state.lit}`).shuffle(upgradesLeft(state));
  const first = state.lit === 1 ? left.filter((each) => each === "stride") : [];
  const gifts = [...new Set([...first, ...left])].slice(0, GIFTS);
  return { ...state, gifts, beacon: beaconSite(state.seed, state.lit + 1) };
}
