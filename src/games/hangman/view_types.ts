import type { Facts } from "../shared/entries.ts";

export type Mode = "classic" | "odds";

/** The built-in list, a `--words` file, a dictionary, or a person's own choice. */
export type Source = "common" | "file" | "dictionary" | "chosen" | "lesson";

export type Guess = {
  readonly seat: number;
  /** A letter, or in classic mode a whole word. */
  readonly text: string;
  /** In odds mode, the place that was bet on, from 0. */
  readonly position: number | null;
  /** The places that it revealed. With none, it was a miss. */
  readonly found: readonly number[];
  /** What it did to the seat's score. */
  readonly points: number;
};

/** `p` is the share of the candidates that have the letter in a place. */
export type Chance = { readonly letter: string; readonly p: number };

export type Round = {
  readonly word: string;
  /** Guesses made, right and wrong. */
  readonly tries: number;
  readonly winners: readonly string[];
};

export type HangmanView = Facts & {
  readonly mode: Mode;
  readonly source: Source;
  /** As in A_P_A. Empty while the setter thinks of a word. */
  readonly pattern: string;
  readonly tries: number;
  readonly triesLeft: number;
  readonly guesses: readonly Guess[];
  readonly scores: readonly number[];
  /** Null once the match is over. */
  readonly turn: number | null;
  /** The seat that types the word, if one does. */
  readonly setter: number | null;
  readonly gaveUp: readonly number[];
  /** In odds mode, how many words are still possible. */
  readonly candidates: number | null;
  /** In odds mode, a list for each place: likeliest first, and empty once the place is found. */
  readonly odds: readonly (readonly Chance[])[];
  /** The last five finished rounds, newest first. */
  readonly rounds: readonly Round[];
  readonly winners: readonly number[];
  readonly answer: string | null;
};
