import type { OwnView } from "../../core/game.ts";
import { remembered } from "../../core/lazy.ts";
import { winnersOf } from "../../core/placings.ts";
import { factsShown } from "../shared/entries.ts";
import { markGuess } from "./marks.ts";
import { status } from "./rules/moves.ts";
import type { Board, WordleState } from "./rules/state.ts";
import type { BoardView, WordleView } from "./view_types.ts";

const withLetters = remembered(
  ({ guesses, gaveUp }: Board, answer: string, unranked?: boolean): BoardView => {
    const right = guesses.find(({ word }) => word === answer);
    return {
      rows: guesses.map(({ word }) => ({ word, marks: markGuess(word, answer) })),
      solvedAt: right ? unranked ? 0 : right.at : null,
      gaveUp,
    };
  },
);

const coloursOnly = remembered((board: BoardView): BoardView => (
  { ...board, rows: board.rows.map(({ marks }) => ({ word: null, marks })) }
));

export function view(state: WordleState, openBoards: boolean = false): WordleView {
  const { answer, unranked } = state;
  const now = status(state);
  const lettersHidden = isRacing(state) && !openBoards;
  const opener = state.boards.findIndex(({ guesses }) => guesses[0]?.order === 0);
  const boards = state.boards.map((board) => withLetters(board, answer, unranked));
  return {
    length: answer.length,
    tries: state.tries,
    hard: state.hard,
    anyLetters: state.anyLetters ?? false,
    ...unranked && { unranked },
    daily: state.daily,
    turn: state.turn,
    opener: opener === -1 ? null : opener,
    boards: lettersHidden ? boards.map((board) => coloursOnly(board)) : boards,
    lettersHidden,
    winner: now.over && !unranked ? winnersOf(now.placings)[0] ?? null : null,
    answer: now.over ? answer : null,
    ...factsShown(state, now.over),
  };
}

/** A racer alone sees the letters on their board. */
export function ownView(state: WordleState, seat: number): OwnView | null {
  if (!isRacing(state)) return null;
  const value = withLetters(state.boards[seat], state.answer, state.unranked);
  return { path: ["boards", seat], value };
}

function isRacing(state: WordleState): boolean {
  return state.turn === null && state.boards.length > 1 && !status(state).over;
}
