import type { Setup } from "../../../core/game.ts";
import { ok, type Result } from "../../../core/result.ts";
import { count } from "../../../core/text/wording.ts";
import type { FrostlineOptions } from "../about.ts";
import { within } from "../hex.ts";
import { BEACON, CLIMATES, type Difficulty, FROST, SIGHT, WOOD } from "../tuning.ts";
import { reveal } from "./sight.ts";
import type { FrostlineState } from "./state.ts";
import { beaconSite, START, World } from "./world.ts";

const WANDERING = `Wander as far as you like. A beacon takes ${BEACON.wood} wood: chop forests.`;

export function setup(given: Setup<FrostlineState, FrostlineOptions>): Result<FrostlineState> {
  const { options: { difficulty, beacons }, random } = given;
  const seed = Array.from({ length: 4 }, () => random.integer(0, 2 ** 30).toString(36)).join("");
  const state = beginning(seed, difficulty, beacons);
  return ok(reveal(state, new World(state), within(START, SIGHT.start)));
}

function goal(beacons: number): string {
  return `Outrun the frost and light ${count(beacons, "beacon")}. ` +
    `${beacons === 1 ? "It" : "Each"} takes ${BEACON.wood} wood: chop forests on the way.`;
}

function beginning(seed: string, difficulty: Difficulty, beacons: number): FrostlineState {
  const { health, pace } = CLIMATES[difficulty];
  return {
    rules: 1,
    seed,
    difficulty,
    memory: {},
    turn: 0,
    at: START,
    heading: "north",
    health,
    maxHealth: health,
    wood: WOOD.starts,
    coins: 0,
    upgrades: [],
    gifts: [],
    escorting: false,
    lit: 0,
    beacons,
    beacon: beaconSite(seed, 1),
    frost: difficulty === "wander" ? null : { row: -FROST.starts, due: pace[0] },
    wolves: [],
    news: [difficulty === "wander" ? WANDERING : goal(beacons)],
    log: [],
    ending: null,
  };
}
