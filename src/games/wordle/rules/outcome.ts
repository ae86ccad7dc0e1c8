import type { Outcome } from "../../../core/records.ts";
import { count, stopwatch } from "../../../core/text/wording.ts";
import { cluesOf, solvingGuess } from "./moves.ts";
import type { WordleState } from "./state.ts";
import type { WordleDetail } from "./statistics.ts";

export function outcome(state: WordleState, seat: number): Outcome<WordleDetail> {
  const board = state.boards[seat];
  const solving = solvingGuess(state, board);
  const { answer } = state;
  const guesses = board.guesses.map(({ word }) => word);
  const tries = guesses.length;
  return {
    category: category(state),
    score: solving
      ? {
        label: `${count(tries, "try", "tries")}, ${stopwatch(solving.at)}`,
        order: [tries, solving.at],
      }
      : null,
    once: state.daily === null ? null : `daily ${state.daily}, ${state.answer.length} letters`,
    detail: { rows: cluesOf(state, board), daily: state.daily },
    sheet: { answer, clue: null, guesses, wrong: guesses.filter((word) => word !== answer) },
  };
}

function category({ answer, tries, hard, daily, ownWords, turn }: WordleState): string {
  return [
    `${answer.length} letters`,
    count(tries, "try", "tries"),
    hard && "hard",
    daily !== null && "daily",
    ownWords && "own words",
    turn !== null && "one screen",
  ].filter(Boolean).join(", ");
}
