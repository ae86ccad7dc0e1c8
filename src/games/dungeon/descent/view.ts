import * as plain from "../view.ts";
import type { DescentView, DungeonView, Gems } from "../view_types.ts";
import { isAtStairs } from "./moves.ts";
import { haulsOf, POINTS_AN_ARROW, scoreOf } from "./score.ts";
import { asDungeon, type DescentState } from "./state.ts";

const PROMISE = "Every level can be won with no guess and no test shot.";

export function view(state: DescentState): DescentView {
  return viewWith(plain.view, state);
}

/** Without the map, which a racer who is done must not have while others play on. */
export function waitingView(state: DescentState): DescentView {
  return viewWith(plain.waitingView, state);
}

function viewWith(show: typeof plain.view, state: DescentState): DescentView {
  const { progress, levels, depth } = state;
  const level = levels[depth];
  const dungeon = { ...asDungeon(level), end: level.stairs };
  const seen = show({ ...state, dungeon, fair: true });
  const { stairs, hoard } = level;
  return {
    ...seen,
    ...totals(state),
    ...lookBack(state, seen),
    promise: PROMISE,
    level: depth + 1,
    levels: levels.length,
    stairs: isAtStairs(state),
    stairsAt: seen.map || (progress.places[stairs] && progress.hurt[stairs]) ? stairs : null,
    hoard: hoard === null || progress.places[hoard] ? null : hoard,
    otyughs: level.otyughs - seen.kills,
    bonus: progress.arrows * POINTS_AN_ARROW * (depth + 1),
    struck: progress.hurt,
    marks: state.marks,
  };
}

export function totals(state: DescentState): Pick<DungeonView, "gems" | "kills" | "score"> {
  const hauls = haulsOf(state);
  const found = (kind: number): number => hauls.reduce((sum, { gems }) => sum + gems[kind], 0);
  const gems: Gems = [found(0), found(1), found(2)];
  return { gems, kills: hauls.reduce((sum, { kills }) => sum + kills, 0), score: scoreOf(state) };
}

/** After a loss the map has its smells as they were at the mistake, so that the reasoning holds. */
function lookBack(
  { slip, progress: { fate, arrows, hurt }, levels, depth }: DescentState,
  { places }: DungeonView,
): Pick<DescentView, "explanation" | "places"> {
  const isDisarmed = !fate && arrows === 0 && hurt[levels[depth].stairs] !== "dead";
  if (!slip || !(isDisarmed || (fate && fate !== "won"))) return { explanation: null, places };
  const explanation = { text: slip.text, clues: slip.clues, way: slip.way };
  return { explanation, places: fate ? { ...places, ...slip.places } : places };
}
