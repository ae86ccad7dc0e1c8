import type { Result } from "../../core/result.ts";
import type { Alphabet } from "./alphabet.ts";
import type { Entry, WordList } from "./entries.ts";

/** The words that Parlor ships for one language, as they are played. A list may be empty. */
export interface BuiltInWords {
  /** Common words. */
  answers(length: number): readonly string[];
  /** Every real word of a length. */
  guesses(length: number): readonly string[];
  /** Null where there is no list of that length to check against. */
  isListed(word: string): boolean | null;
  /** The answers in the order of the days. */
  calendar(length: number): readonly string[];
  spellingOf(word: string): string;
}

/** The words that one match may draw on, all in its alphabet. */
export interface Lexicon extends BuiltInWords {
  readonly alphabet: Alphabet;
  /** The words and phrases of the chosen dictionary or the `--words` file, if there is one. */
  ownWords(): readonly string[] | null;
  /** The id of that dictionary. */
  dictionary(): string | null;
  /** Why no match can be dealt: the language or the dictionary is unknown. */
  fault(): string | null;
  /** Where no list has words of its length, any letters are one. */
  isWord(word: string): boolean;
  entryOf(word: string): Entry;
  /** The same over the active dictionary. */
  active(): Lexicon;
}

/** The built-in dictionaries and the user's own. */
export interface Dictionaries {
  list(): readonly { readonly id: string; readonly title: string; readonly size: number }[];
  /** With an empty id, the active dictionary. */
  find(id: string): Result<WordList & { readonly id: string }>;
}

/** The words that a user has brought. */
export type OwnWords = {
  readonly ownWords: WordList | null;
  readonly dictionaries: Dictionaries;
};

/** The one that is active until someone chooses another. */
export const DEFAULT_DICTIONARY = "common";
