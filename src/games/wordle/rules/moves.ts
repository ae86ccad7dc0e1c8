import type { Lane, Move, Status } from "../../../core/game.ts";
import type { Lexicon } from "../../shared/lexicon.ts";
import {
  alphabetOf,
  fold,
  isSpelledIn,
  notALetter,
  rangeOf,
  strangerIn,
} from "../../shared/alphabet.ts";
import { DONE, ok, refuse, type Result } from "../../../core/result.ts";
import { remembered } from "../../../core/lazy.ts";
import { type Placing, placingsOf } from "../../../core/placings.ts";
import { count } from "../../../core/text/wording.ts";
import { checkHardMode, type Clue } from "../hard_mode.ts";
import { markGuess } from "../marks.ts";
import type { Board, Guess, WordleState } from "./state.ts";

export function vet(
  state: WordleState,
  { command }: { command: string },
  words: Lexicon,
): Result<void> {
  const guess = parseGuess(state, command);
  if (!guess.ok) return guess;
  const known = state.anyLetters || guess.value === state.answer || words.isWord(guess.value);
  return known ? DONE : refuse(`${guess.value} is not in the word list.`);
}

export function apply(state: WordleState, move: Move): Result<WordleState> {
  if (move.kind === "stop") return ok({ ...state, stopped: true });
  const board = state.boards[move.seat];
  if (isFinished(state, board)) return refuse("Your board is finished. Wait for the others.");
  if (move.kind === "giveup") return ok(withBoard(state, move.seat, { ...board, gaveUp: true }));

  const word = parseGuess(state, move.command);
  if (!word.ok) return word;
  const allowed = state.hard ? checkHardMode(word.value, cluesFor(state, move.seat)) : DONE;
  if (!allowed.ok) return allowed;
  const order = state.boards.reduce((sum, { guesses }) => sum + guesses.length, 0);
  const guesses = [...board.guesses, { word: word.value, at: move.at, order }];
  return ok(withBoard(state, move.seat, { ...board, guesses }));
}

export const status = remembered((state: WordleState): Status => {
  const open = openSeats(state);
  const solved = state.boards.some((board) => solvingGuess(state, board));
  const takingTurns = state.turn !== null;
  const over = state.stopped || open.length === 0 || (takingTurns && solved);
  if (over) return { over, placings: placings(state) };
  return { over, turn: takingTurns ? [state.turn] : open, closing: solved };
});

export function lanes({ boards, answer, turn }: WordleState): Lane[] | null {
  return turn === null ? boards.map((board) => laneOf(board, answer)) : null;
}

/** Progress is that of the best row, where a yellow is half a green. */
const laneOf = remembered(({ guesses }: Board, answer: string): Lane => {
  const worth = ({ word }: Guess): number =>
    [...markGuess(word, answer)].reduce((sum, mark) => sum + "BYG".indexOf(mark), 0);
  const best = Math.max(0, ...guesses.map(worth)) / (2 * answer.length);
  return { progress: Math.round(best * 100) / 100, finished: best === 1 };
});

export function solvingGuess(state: WordleState, board: Board): Guess | undefined {
  return board.guesses.find(({ word }) => word === state.answer);
}

export function cluesOf(state: WordleState, board: Board): Clue[] {
  return board.guesses.map(({ word }) => ({ word, marks: markGuess(word, state.answer) }));
}

function parseGuess(state: WordleState, command: string): Result<string> {
  const [answer, alphabet] = [state.answer, alphabetOf(state)];
  const word = fold(command.trim(), alphabet);
  const stranger = strangerIn(word, alphabet);
  if (stranger) return refuse(notALetter(stranger, alphabet));
  if (!isSpelledIn(word, alphabet)) {
    return refuse(`Type one word of ${answer.length} letters, ${rangeOf(alphabet)}.`);
  }
  if (word.length === answer.length) return ok(word);
  const fault = word.length < answer.length ? "short" : "long";
  return refuse(`Too ${fault}: that has ${count(word.length, "letter")}, not ${answer.length}.`);
}

/** At a shared screen everyone sees every board, so every clue binds. */
function cluesFor(state: WordleState, seat: number): Clue[] {
  const seen = state.turn === null ? [state.boards[seat]] : state.boards;
  return seen.flatMap((board) => cluesOf(state, board));
}

function isFinished(state: WordleState, board: Board): boolean {
  return board.gaveUp || board.guesses.length >= state.tries || !!solvingGuess(state, board);
}

function openSeats(state: WordleState): number[] {
  return state.boards.flatMap((board, seat) => isFinished(state, board) ? [] : seat);
}

/** Fewest guesses, then the earlier finish. The rest are placed by how close they came. */
function placings(state: WordleState): Placing[] {
  const { boards, answer } = state;
  const solving = boards.map((board) => solvingGuess(state, board));
  return placingsOf(solving.map(Boolean), (a, b) => {
    const [first, second] = [solving[a], solving[b]];
    return first && second
      ? boards[a].guesses.length - boards[b].guesses.length || first.order - second.order
      : laneOf(boards[b], answer).progress - laneOf(boards[a], answer).progress;
  });
}

function withBoard(state: WordleState, seat: number, board: Board): WordleState {
  const next = { ...state, boards: state.boards.with(seat, board) };
  if (state.turn !== seat) return next;
  const open = openSeats(next);
  return { ...next, turn: open.find((each) => each > seat) ?? open[0] ?? seat };
}
