// The words that an odds match could still be about.
import type { Chance } from "../view_types.ts";
import { ALPHABET } from "../words.ts";

export type Candidates = {
  /** One string, space-separated: a huge dictionary's worth is stored with the match. */
  readonly words: string;
  readonly size: number;
  /** For each place. Counted once a move, so that a view costs the same with any dictionary. */
  readonly odds: readonly (readonly Chance[])[];
};

/** The words are all of one length, and there is at least one. */
export function candidatesFrom(words: readonly string[]): Candidates {
  const odds = Array.from(words[0], (_, position) => oddsAt(words, position));
  return { words: words.join(" "), size: words.length, odds };
}

export function narrowed({ words }: Candidates, keep: (word: string) => boolean): Candidates {
  return candidatesFrom(words.split(" ").filter(keep));
}

function oddsAt(words: readonly string[], position: number): Chance[] {
  const byCharCode = new Uint32Array(128);
  for (const word of words) byCharCode[word.charCodeAt(position)]++;
  return [...ALPHABET]
    .map((letter) => ({ letter, p: byCharCode[letter.charCodeAt(0)] / words.length }))
    .filter(({ p }) => p > 0)
    .sort((a, b) => b.p - a.p);
}
