import type { Move } from "../../../core/game.ts";
import { ok, refuse, type Result } from "../../../core/result.ts";
import { alphabetOf } from "../../shared/alphabet.ts";
import { playClassic } from "./classic.ts";
import { isOdds, playOdds } from "./odds.ts";
import { nextGuesser } from "./progress.ts";
import type { HangmanState } from "./state.ts";
import { blanked, parseSecret } from "../words.ts";

export function apply(before: HangmanState, move: Move): Result<HangmanState> {
  const state = { ...before, lastMoveAt: move.at };
  if (move.kind === "stop") return ok({ ...state, stopped: true });
  if (move.kind === "giveup") return giveUp(state, move.seat);
  if (!state.answer) return setWord(state, move.command);
  return isOdds(state) ? playOdds(state, move.command) : playClassic(state, move.command);
}

function setWord(state: HangmanState, command: string): Result<HangmanState> {
  const word = parseSecret(command, "The secret", alphabetOf(state));
  if (!word.ok) return word;
  const answer = word.value;
  return ok({
    ...state,
    answer,
    spelling: /[^ -~]/.test(command) ? command.trim() : answer,
    pattern: blanked(answer),
    turn: nextGuesser(state),
  });
}

/** The others play on, with the word still hidden. A word not yet set falls to the next player. */
function giveUp(state: HangmanState, seat: number): Result<HangmanState> {
  if (state.gaveUp.includes(seat)) return refuse("You have given up. Wait for the next match.");
  const without = { ...state, gaveUp: [...state.gaveUp, seat] };
  if (seat !== state.turn) return ok(without);
  const turn = nextGuesser(without);
  return ok({ ...without, turn, setter: state.answer ? state.setter : turn });
}
