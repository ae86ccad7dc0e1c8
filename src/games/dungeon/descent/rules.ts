// The descent: five levels in which reading the clues is the game.
import type { Json } from "../../../core/json.ts";
import type { Random } from "../../../core/random.ts";
import type { Outcome } from "../../../core/records.ts";
import { ok, refuse, type Result } from "../../../core/result.ts";
import { count } from "../../../core/text/wording.ts";
import { about, type DungeonOptions, PRESETS } from "../about.ts";
import { gemCount } from "../reading.ts";
import type { DungeonDetail } from "../rules/statistics.ts";
import { dealLevels } from "./deal.ts";
import { arrivalAt } from "./moves.ts";
import { scoreOf } from "./score.ts";
import type { DescentState } from "./state.ts";
import { totals } from "./view.ts";

export { apply } from "./moves.ts";
export { view, waitingView } from "./view.ts";

export function setup(options: DungeonOptions, random: Random): Result<DescentState> {
  const name = ["classic", ...Object.keys(PRESETS.medium)]
    .find((name) => options[name as keyof DungeonOptions] !== about.options[name].default);
  if (name) {
    const setting = `${about.options[name].label} (--${name})`;
    return refuse(`The descent deals its own levels, so ${setting} cannot be changed in it.`);
  }
  const levels = dealLevels(random);
  return levels ? ok(firstState(levels)) : refuse("No fair descent was found. Try another seed.");
}

export function firstState(levels: DescentState["levels"]): DescentState {
  const arrival = arrivalAt(levels[0]);
  return { rules: 1, levels, depth: 0, ...arrival, cleared: [], turn: 0, log: [], shot: null };
}

/** A death still has half its score, so it too may be ranked. */
export function outcome(state: DescentState): Outcome<DungeonDetail> {
  const { gems, kills, score } = totals(state);
  const label = `${count(score, "point")}, level ${state.depth + 1}`;
  return {
    category: "the descent",
    score: score > 0 ? { label, order: [0 - score, state.turn] } : null,
    once: null,
    detail: { fate: state.progress.fate, gems: gemCount(gems), kills },
  };
}

export const racing = {
  progress({ levels, depth, progress }: DescentState): number {
    const covered = (Object.keys(progress.places).length - 1) / levels[depth].cells.length;
    return (depth + covered) / levels.length;
  },
  score: scoreOf,
  // Someone who leaves early must not cut short those who go on.
  closes: ({ depth, levels }: DescentState): boolean => depth + 1 === levels.length,
  glance(state: DescentState): Json {
    const { gems, kills } = totals(state);
    return { fate: state.progress.fate, gems: gemCount(gems), kills, level: state.depth + 1 };
  },
};
