// Built from memory alone. Nothing here reads the seed.
import { count } from "../../core/text/wording.ts";
import { bearing, distance, latitude } from "./hex.ts";
import { type Kind, LEGEND } from "./legend.ts";
import { compassPoint, exits, standing } from "./reading.ts";
import type { Action } from "./rules/action.ts";
import { movesOf } from "./rules/actions.ts";
import { encounterOf } from "./rules/encounters.ts";
import { codeAt } from "./rules/memory.ts";
import { perform } from "./rules/perform.ts";
import { hexesInSight } from "./rules/sight.ts";
import { beaconsToLight, type FrostlineState } from "./rules/state.ts";
import { isCrouching } from "./rules/wolves.ts";
import { tileOf } from "./tiles.ts";
import { WOOD } from "./tuning.ts";
import type { FrostlineView, Offer, Talk } from "./view_types.ts";
import { placeOf, windowAround } from "./window.ts";

type Surroundings = Pick<FrostlineView, "map" | "legend" | "wolves" | "marks">;

export function view(state: FrostlineState): FrostlineView {
  const seen = facts(state);
  return { ...seen, summary: [standing(seen), ...exits(seen)].join(" ") };
}

function facts(state: FrostlineState): FrostlineView {
  const { at, beacon, frost, ending } = state;
  const degrees = bearing(at, beacon);
  const moves = ending || state.gifts.length > 0 ? [] : movesOf(state);
  return {
    difficulty: state.difficulty,
    turn: state.turn,
    at,
    health: state.health,
    maxHealth: state.maxHealth,
    wood: state.wood,
    maxWood: WOOD.most,
    coins: state.coins,
    upgrades: state.upgrades,
    escorting: state.escorting,
    lit: state.lit,
    beacons: beaconsToLight(state),
    beacon: { at: beacon, distance: distance(at, beacon), degrees, bearing: compassPoint(degrees) },
    frost: frost &&
      { row: frost.row, due: frost.due, gap: Math.ceil(latitude(at)) - frost.row || 0 },
    ...surroundings(state),
    offers: moves.map((action) => offerOf(state, action)),
    talk: ending ? null : talkOf(state),
    summary: "",
    news: state.news,
    log: state.log,
    ending,
  };
}

function surroundings(state: FrostlineState): Surroundings {
  const inSight = new Set(hexesInSight(state).map((hex) => placeOf(state.at, hex)));
  const codes = windowAround(state.at).map((hex) => codeAt(state.memory, hex));
  const wolves = state.wolves
    .filter((wolf) => isCrouching(wolf) || inSight.has(placeOf(state.at, wolf.at)));
  const tiles = [...new Set(codes)].map(tileOf).filter((tile) => tile !== null);
  const kinds = tiles.flatMap(({ land, thing }): Kind[] => [land, thing ?? land, "ice", "wolf"]);
  return {
    map: codes.map((code, place) => inSight.has(place) ? code[0].toUpperCase() + code[1] : code)
      .join(""),
    legend: Object.fromEntries(kinds.map((kind) => [kind, LEGEND[kind]])),
    wolves: wolves.map(({ at }) => at),
    marks: wolves.flatMap(({ marks }) => marks),
  };
}

function talkOf(state: FrostlineState): Talk | null {
  const met = encounterOf(state);
  return met && { ...met, choices: met.choices.map((action) => offerOf(state, action)) };
}

function offerOf<Label extends string>(state: FrostlineState, action: Action<Label>): Offer<Label> {
  const { command, label, direction = null, at = state.at, turns = 0, barred } = action;
  const after = barred ? null : perform(state, action);
  const change = (stock: "wood" | "coins" | "health"): number =>
    after ? after[stock] - state[stock] : action[stock] ?? 0;
  const changes = (["health", "wood", "coins"] as const).filter((stock) => change(stock) !== 0)
    .map((stock) => signed(change(stock), stock));
  return {
    command,
    label,
    direction,
    at,
    cost: [...turns > 0 ? [count(turns, "turn")] : [], ...changes].join(", "),
    turns,
    health: change("health"),
    fatal: after?.health === 0,
    barred: barred || null,
  };
}

/** "+2 wood", "-1 coin". */
function signed(change: number, stock: string): string {
  const unit = stock === "coins" && Math.abs(change) === 1 ? "coin" : stock;
  return `${change > 0 ? "+" : ""}${change} ${unit}`;
}
