// What both modes share: whose turn it is, what a guess changes, and how a match ends.
import type { Status } from "../../../core/game.ts";
import { placingsOf } from "../../../core/placings.ts";
import type { HangmanState } from "./state.ts";
import type { Guess, Round } from "../view_types.ts";

const ROUNDS_KEPT = 5;

export function status(state: HangmanState): Status {
  const goesOn = !isSolved(state) && !state.stopped && triesLeft(state) > 0;
  if (goesOn && guessers(state).length > 0) return { over: false, turn: [state.turn] };
  const { scores } = state;
  const won = winners(state);
  const finished = scores.map((_, seat) => won.includes(seat));
  return { over: true, placings: placingsOf(finished, (a, b) => scores[b] - scores[a]) };
}

/** Of a match that is over. */
export function winners(state: HangmanState): number[] {
  if (isSolved(state)) return topScorers(state);
  const { setter, answer, gaveUp, stopped } = state;
  return setter !== null && answer !== "" && !stopped && !gaveUp.includes(setter) ? [setter] : [];
}

export function triesLeft({ tries, guesses }: HangmanState): number {
  return tries - guesses.filter(({ found }) => found.length === 0).length;
}

/** The next seat round the table that still guesses, or with none the same seat. */
export function nextGuesser(state: HangmanState): number {
  const seats = guessers(state);
  return seats.find((seat) => seat > state.turn) ?? seats[0] ?? state.turn;
}

/** A score stops at 0, and a right guess keeps the turn. */
export function withGuess(state: HangmanState, guess: Omit<Guess, "seat">): HangmanState {
  const { turn: seat, scores, answer, pattern } = state;
  const score = Math.max(0, scores[seat] + guess.points);
  return {
    ...state,
    pattern: [...pattern].map((shown, at) => guess.found.includes(at) ? answer[at] : shown).join(
      "",
    ),
    guesses: [...state.guesses, { ...guess, seat, points: score - scores[seat] }],
    scores: scores.with(seat, score),
    turn: guess.found.length > 0 ? seat : nextGuesser(state),
  };
}

/** A match joins the list only once it is over: until then it can be resumed. */
export function lastRounds(state: HangmanState): readonly Round[] {
  if (!status(state).over || !state.answer || state.source === "lesson") return state.earlier;
  const names = winners(state).map((seat) => state.names[seat]);
  const round = { word: state.answer, tries: state.guesses.length, winners: names };
  return [round, ...state.earlier].slice(0, ROUNDS_KEPT);
}

function isSolved({ answer, pattern }: HangmanState): boolean {
  return answer !== "" && pattern === answer;
}

function guessers({ scores, setter, gaveUp }: HangmanState): number[] {
  return [...scores.keys()].filter((seat) => seat !== setter && !gaveUp.includes(seat));
}

function topScorers(state: HangmanState): number[] {
  const seats = guessers(state);
  const top = Math.max(...seats.map((seat) => state.scores[seat]));
  return seats.filter((seat) => state.scores[seat] === top);
}
