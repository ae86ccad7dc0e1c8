import type { Outcome } from "../../../core/records.ts";
import { count, stopwatch } from "../../../core/text/wording.ts";
import { alphabetName, alphabetOf } from "../../shared/alphabet.ts";
import { cluesOf, solvingGuess } from "./moves.ts";
import type { WordleState } from "./state.ts";
import type { WordleDetail } from "./statistics.ts";

export function outcome(state: WordleState, seat: number): Outcome<WordleDetail> {
  const board = state.boards[seat];
  const solving = solvingGuess(state, board);
  const [answer, alphabet] = [state.answer, alphabetOf(state)];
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
    once: state.daily === null ? null : [`daily ${state.daily}`, ...puzzleKind(state)].join(", "),
    detail: {
      rows: cluesOf(state, board),
      daily: state.daily,
      ...alphabetName(alphabet) && { alphabet },
    },
    sheet: {
      answer: state.spelling ?? answer,
      clue: state.clue ?? null,
      guesses,
      wrong: guesses.filter((word) => word !== answer),
    },
  };
}

function puzzleKind(state: WordleState): string[] {
  return [`${state.answer.length} letters`, alphabetName(alphabetOf(state))].filter(Boolean);
}

function category(state: WordleState): string {
  const { tries, hard, daily, ownWords, turn } = state;
  return [
    ...puzzleKind(state),
    count(tries, "try", "tries"),
    hard && "hard",
    daily !== null && "daily",
    ownWords && "own words",
    turn !== null && "one screen",
  ].filter(Boolean).join(", ");
}
