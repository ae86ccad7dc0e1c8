import type { Viewer } from "../../core/game.ts";
import { cluesOf, solvingGuess, status } from "./rules.ts";
import type { Board, WordleState } from "./state.ts";
import type { BoardView, WordleView } from "./view_types.ts";

export function view(state: WordleState, { seat, openBoards }: Viewer): WordleView {
  const now = status(state);
  const racing = !now.over && state.turn === null && state.boards.length > 1;
  const lettersHidden = racing && !(seat === null && openBoards);
  const opener = state.boards.findIndex(({ guesses }) => guesses[0]?.order === 0);
  return {
    length: state.answer.length,
    tries: state.tries,
    hard: state.hard,
    daily: state.daily,
    turn: state.turn,
    opener: opener === -1 ? null : opener,
    boards: state.boards.map((board, at) => boardView(state, board, lettersHidden && at !== seat)),
    lettersHidden,
    winner: now.over ? now.winners[0] ?? null : null,
    answer: now.over ? state.answer : null,
  };
}

function boardView(state: WordleState, board: Board, hidden: boolean): BoardView {
  return {
    rows: cluesOf(state, board).map(({ word, marks }) => ({ word: hidden ? null : word, marks })),
    solvedAt: solvingGuess(state, board)?.at ?? null,
    gaveUp: board.gaveUp,
  };
}
