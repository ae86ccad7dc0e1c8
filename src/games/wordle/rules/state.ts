import type { Decks } from "../../shared/deck.ts";
import type { Facts } from "../../shared/entries.ts";

export type Guess = {
  readonly word: string;
  readonly at: number;
  /** Its place among all the guesses of the match, which settles ties. */
  readonly order: number;
};

export type Board = { readonly guesses: readonly Guess[]; readonly gaveUp: boolean };

export type WordleState = Facts & {
  readonly rules: 1;
  readonly answer: string;
  readonly tries: number;
  readonly hard: boolean;
  /** The day's number, for a daily word. */
  readonly daily: number | null;
  readonly ownWords: boolean;
  /** Whose turn it is at a shared screen. Null in a race. */
  readonly turn: number | null;
  readonly boards: readonly Board[];
  /** In a lesson, a misspelling is a guess like any other. */
  readonly anyLetters?: boolean;
  /** In a lesson that hides scores, views have no times and no winner. */
  readonly unranked?: boolean;
  readonly decks?: Decks;
  readonly stopped: boolean;
};
