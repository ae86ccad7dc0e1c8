// Makes candidates until the game's own advice wins one.
import type { Random } from "../../../../core/random.ts";
import { ok, type Result } from "../../../../core/result.ts";
import type { DungeonOptions, Settings } from "../../about.ts";
import { Expedition } from "../expedition.ts";
import { checkShape, explainMisfits } from "./impossible.ts";
import { carve } from "./maze.ts";
import { trialRun } from "./trial_run.ts";
import type { Dungeon, DungeonState } from "../state.ts";
import { type Misfit, stock } from "./stock.ts";

// The search is bounded by counting, never by the clock, so that a seed always gives one dungeon.
const MOST_ATTEMPTS = 600;
/** In the units of a plan's `work`. */
const MOST_WORK = 1_500_000;
/** Making a candidate costs about as much, for each of its places. */
const WORK_TO_BUILD = 6;
/** When fewer than one attempt in this many gives a layout, the end is brought near. */
const PATIENCE = 8;

type Found = { readonly dungeon: Dungeon; readonly fair: boolean };

export function setup(
  options: DungeonOptions,
  random: Random,
): Result<DungeonState> {
  const shape = checkShape(options, random);
  if (!shape.ok) return shape;
  const found = search(options, random);
  const { descent: _descent, classic: _classic, daily: _daily, seed: _seed, ...settings } = options;
  return found.ok ? ok(firstState(settings, found.value)) : found;
}

export function firstState(settings: Settings, { dungeon, fair }: Found): DungeonState {
  const { progress } = new Expedition(dungeon);
  return { rules: 1, settings, dungeon, fair, progress, turn: 0, log: [], shot: null };
}

function search(options: DungeonOptions, random: Random): Result<Found> {
  const misfits: Misfit[] = [];
  let winnable: Dungeon | undefined;
  let work = MOST_WORK;
  for (let attempt = 0; attempt < MOST_ATTEMPTS && work > 0; attempt++) {
    const layouts = attempt - misfits.length;
    const short = attempt >= PATIENCE * (layouts + 1);
    const candidate = stock(carve(options, random), options, random, short);
    work -= WORK_TO_BUILD * options.rows * options.columns;
    if ("lacks" in candidate) misfits.push(candidate);
    else if (options.classic) return ok({ dungeon: candidate, fair: false });
    else {
      const { won, workLeft } = trialRun(candidate, work);
      if (won) return ok({ dungeon: candidate, fair: true });
      winnable ??= candidate;
      work = workLeft;
    }
  }
  if (winnable) return ok({ dungeon: winnable, fair: false });
  return explainMisfits(options, misfits, random);
}
