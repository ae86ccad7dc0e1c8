import { latitude } from "../hex.ts";
import { type FrostlineState, has, hurt, isFrozen } from "./state.ts";
import { BEACON, CLIMATES, FROST } from "../tuning.ts";

/** Lets turns pass where the player stands. */
export function endure(before: FrostlineState, turns: number): FrostlineState {
  let [state, harm] = [before, 0];
  for (let passed = 0; passed < turns; passed++) {
    state = advanced({ ...state, turn: state.turn + 1 });
    const isShielded = has(state, "furs") && state.turn % 2 === 0;
    if (isFrozen(state, state.at) && !isShielded) harm++;
  }
  return hurt(state, harm, "The frost bites");
}

/** The frost is never left far behind. */
export function keptUp(state: FrostlineState): FrostlineState {
  if (!state.frost) return state;
  const row = Math.max(state.frost.row, Math.ceil(latitude(state.at)) - FROST.trails);
  return { ...state, frost: { ...state.frost, row } };
}

/** Rows that it cannot lose, being far behind already, it waits out instead. */
export function pushedBack(state: FrostlineState): FrostlineState {
  if (!state.frost) return state;
  const wanted = Math.min(state.frost.row, Math.ceil(latitude(state.at))) - BEACON.pushes;
  const pushed = keptUp({ ...state, frost: { ...state.frost, row: wanted } });
  return delayed(pushed, ((pushed.frost?.row ?? wanted) - wanted) * paceOf(state));
}

export function delayed(state: FrostlineState, turns: number): FrostlineState {
  return { ...state, frost: state.frost && { ...state.frost, due: state.frost.due + turns } };
}

function advanced(state: FrostlineState): FrostlineState {
  if (!state.frost) return state;
  const { row, due } = state.frost;
  return {
    ...state,
    frost: due > 1 ? { row, due: due - 1 } : { row: row + 1, due: paceOf(state) },
  };
}

function paceOf({ difficulty, lit }: FrostlineState): number {
  const { pace } = CLIMATES[difficulty];
  return pace[Math.min(lit, pace.length - 1)];
}
