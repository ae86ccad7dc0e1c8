// What counts as a word, and how it is shown before it is found.
import { ok, refuse, type Result } from "../../core/result.ts";
import { type Alphabet, rangeOf } from "../shared/alphabet.ts";
import { playedAs } from "../shared/entries.ts";

export const BLANK = "_";
export const SHORTEST_WORD = 2;
export const LONGEST_WORD = 45;

const LETTERS = /[\p{L}\p{M}]/gu;
const BETWEEN_LETTERS = /[^\p{L}\p{M}_]/gu;

export function isPlayable(word: string): boolean {
  return word.length <= LONGEST_WORD && lettersOf(word).length >= SHORTEST_WORD;
}

/** A phrase's spaces and punctuation stand from the start. */
export function blanked(word: string): string {
  return word.replace(LETTERS, BLANK);
}

/** The letters of a phrase, or the letters and blanks of a pattern. */
export function lettersOf(phrase: string): string {
  return phrase.replace(BETWEEN_LETTERS, "");
}

/** The refusal never repeats the text, which is meant to be a secret. */
export function parseSecret(typed: string, name: string, alphabet: Alphabet): Result<string> {
  const word = playedAs(typed, alphabet);
  if (word && isPlayable(word)) return ok(word);
  const limits = `${SHORTEST_WORD} to ${LONGEST_WORD} letters, ${rangeOf(alphabet)}`;
  return refuse(`${name} must be a word or phrase of ${limits}.`);
}

/** The places, from 0, where a letter or a blank stands. */
export function placesOf(letter: string, word: string): number[] {
  return [...word].flatMap((each, position) => each === letter ? position : []);
}
