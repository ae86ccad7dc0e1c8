import type { Result } from "../../core/result.ts";

export type Dictionary = {
  readonly id: string;
  readonly title: string;
  readonly words: readonly string[];
};

/** The words that games may draw on. Every word is in capitals, A to Z. */
export interface Lexicon {
  /** Common words. There are some of each length from 4 to 8. */
  answers(length: number): readonly string[];
  /** Every real word of a length. */
  guesses(length: number): readonly string[];
  isWord(word: string): boolean;
  daily(length: number, dayNumber: number): string;
  /** The words of the file given with `--words`, if one was. */
  readonly ownWords: readonly string[] | null;
  readonly dictionaries: Dictionaries;
}

/** The built-in dictionaries and the user's own. */
export interface Dictionaries {
  list(): readonly { readonly id: string; readonly title: string; readonly size: number }[];
  /** With an empty id, the active dictionary. */
  find(id: string): Result<Dictionary>;
}

/** The words that a user has brought. */
export type OwnWords = Pick<Lexicon, "ownWords" | "dictionaries">;
