// A word or phrase with its spelling and clue, and lists of them.
import { type Alphabet, fold, strangerIn } from "./alphabet.ts";
import type { Spelling } from "./languages.ts";

export type Entry = {
  /** As played: capitals of the alphabet, with a phrase's spaces and punctuation. */
  readonly word: string;
  /** As it was written, as in árbol. */
  readonly spelling: string;
  readonly clue: string | null;
};

/** A file's or a dictionary's entries, with the flags that they were read under. */
export type WordList = Spelling & { readonly entries: readonly Entry[] };

/** What may stand between the letters of a phrase. */
const PHRASE = /^[\p{L}\p{M} '.,!?¡¿&:/()-]+$/u;

/** "l’été" is played as L'ETE. Null for text with a digit, a symbol, a foreign letter or none. */
export function playedAs(spelling: string, alphabet: Alphabet): string | null {
  const word = fold(spelling.replace(/[‘’´`]/g, "'"), alphabet)
    .replace(/[‐–—]/g, "-").replace(/\s+/g, " ").trim();
  if (/^[A-Z]+$/.test(word) && alphabet.letters.includes("Z")) return word;
  return PHRASE.test(word) && /\p{L}/u.test(word) && !strangerIn(word, alphabet) ? word : null;
}

/** The option that gives a lesson's round its entry, in either word game. */
export function entryOption(entry: Entry, alphabet: Alphabet): { readonly entry: string } {
  return { entry: JSON.stringify({ ...entry, alphabet }) };
}
