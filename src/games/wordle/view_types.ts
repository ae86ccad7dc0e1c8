import type { Facts } from "../shared/entries.ts";
import type { MarkedGuess } from "./marks.ts";

export type BoardView = {
  readonly rows: readonly MarkedGuess[];
  /** Milliseconds into the match, or 0 in an unranked lesson. */
  readonly solvedAt: number | null;
  readonly gaveUp: boolean;
};

export type WordleView = Facts & {
  readonly length: number;
  readonly tries: number;
  readonly hard: boolean;
  /** In a lesson, a misspelling is a guess like any other. */
  readonly anyLetters?: boolean;
  readonly unranked?: boolean;
  readonly daily: number | null;
  /** Whose turn it is at a shared screen. Null in a race. */
  readonly turn: number | null;
  /** Who made the first guess, once anyone has. */
  readonly opener: number | null;
  readonly boards: readonly BoardView[];
  /** Whether some boards show their colours alone. */
  readonly lettersHidden: boolean;
  readonly winner: number | null;
  readonly answer: string | null;
};
