// A word or phrase with its spelling and clue, and lists of them.
import { type Alphabet, alphabetOf, ENGLISH, fold, strangerIn } from "./alphabet.ts";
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
const PHRASE = /^[\p{L}\p{M} '.,!?¡¿&:/()·-]+$/u;

/** "l’été" is played as L'ETE. Null for text with a digit, a symbol, a foreign letter or none. */
export function playedAs(spelling: string, alphabet: Alphabet): string | null {
  if (alphabet.letters === ENGLISH.letters && /^[a-z]+$/i.test(spelling)) {
    return spelling.toUpperCase();
  }
  const word = fold(spelling.replace(/[‘’´`ʼʻ׳]/g, "'"), alphabet)
    .replace(/[‐–—־]/g, "-").replace(/\s+/g, " ").trim();
  return PHRASE.test(word) && /\p{L}/u.test(word) && !strangerIn(word, alphabet) ? word : null;
}

/** The option that gives a lesson's round its entry, in either word game. */
export function entryOption(
  entry: Entry,
  alphabet: Alphabet,
  unranked?: boolean,
): { readonly entry: string } {
  return { entry: JSON.stringify({ ...entry, alphabet, unranked }) };
}

/** What a word game's state holds beside its answer. A state from the release has none of it. */
export type Facts = {
  readonly alphabet?: Alphabet;
  readonly clue?: string | null;
  /** In a view, null until the answer is shown. */
  readonly spelling?: string | null;
};

export function factsOf({ spelling, clue }: Entry, alphabet: Alphabet): Required<Facts> {
  return { alphabet, clue, spelling };
}

export function factsShown(state: Facts & { answer: string }, over: boolean): Required<Facts> {
  const spelling = over ? state.spelling ?? state.answer : null;
  return { alphabet: alphabetOf(state), clue: state.clue ?? null, spelling };
}

/** The answer in capitals, unless its spelling says more, as árbol does of ARBOL. */
export function answerText({ answer, spelling }: Facts & { answer: string | null }): string | null {
  return spelling && spelling.toUpperCase() !== answer ? spelling : answer;
}
