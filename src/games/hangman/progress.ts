// What both modes share: whose turn it is, what a guess changes, and how a match ends.
import type { Status } from "../../core/game.ts";
import type { HangmanState } from "./state.ts";
import type { Guess, Round } from "./view_types.ts";

const ROUNDS_KEPT = 5;

export function status(state: HangmanState): Status {
  if (isSolved(state)) return { over: true, winners: topScorers(state) };
  if (state.stopped) return { over: true, winners: [] };
  if (triesLeft(state) > 0 && guessers(state).length > 0) {
    return { over: false, turn: [state.turn] };
  }
  const { setter, answer, gaveUp } = state;
  const stumped = setter !== null && answer !== "" && !gaveUp.includes(setter);
  return { over: true, winners: stumped ? [setter] : [] };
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
  const now = status(state);
  if (!now.over || !state.answer) return state.earlier;
  const winners = now.winners.map((seat) => state.names[seat]);
  const round = { word: state.answer, tries: state.guesses.length, winners };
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
