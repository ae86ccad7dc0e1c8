import { gemCount } from "../reading.ts";
import { killsOf } from "../rules/outcome.ts";
import type { DescentState, Haul } from "./state.ts";

/** On the first level. Each is multiplied by the level's number. */
export const POINTS_A_GEM = 10;
export const POINTS_AN_ARROW = 20;

export function haulOf({ progress }: DescentState): Haul {
  return { gems: progress.gems, arrows: progress.arrows, kills: killsOf(progress) };
}

/** Every level so far. Arrows count as saved only once their level is left by the stairs. */
export function haulsOf(state: DescentState): Haul[] {
  const here = haulOf(state);
  return [...state.cleared, state.progress.fate === "won" ? here : { ...here, arrows: 0 }];
}

export function scoreOf(state: DescentState): number {
  const { fate } = state.progress;
  const worth = ({ gems, arrows }: Haul): number =>
    POINTS_A_GEM * gemCount(gems) + POINTS_AN_ARROW * arrows;
  const points = haulsOf(state).reduce((sum, haul, depth) => sum + (depth + 1) * worth(haul), 0);
  return fate && fate !== "won" ? points / 2 : points;
}
