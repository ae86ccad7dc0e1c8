// What counts as a word, and how it is shown before it is found.
import { foldedCapitals } from "../../core/text/plain_text.ts";
import { ok, refuse, type Result } from "../../core/result.ts";

export const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
export const BLANK = "_";
export const SHORTEST_WORD = 2;
export const LONGEST_WORD = 45;

export function isPlayable({ length }: string): boolean {
  return length >= SHORTEST_WORD && length <= LONGEST_WORD;
}

/** The refusal never repeats the text, which is meant to be a secret. */
export function parseSecret(typed: string, name: string): Result<string> {
  const word = foldedCapitals(typed.trim());
  if (/^[A-Z]+$/.test(word) && isPlayable(word)) return ok(word);
  return refuse(`${name} must be one word of ${SHORTEST_WORD} to ${LONGEST_WORD} letters, A to Z.`);
}

/** The places, from 0, where a letter or a blank stands. */
export function placesOf(letter: string, word: string): number[] {
  return [...word].flatMap((each, position) => each === letter ? position : []);
}
