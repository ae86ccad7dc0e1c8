// The words that an odds match could still be about.
import type { Chance } from "../view_types.ts";

export type Candidates = {
  /** One string, space-separated: a huge dictionary's worth is stored with the match. */
  readonly words: string;
  readonly size: number;
  /** For each place. Counted once a move, so that a view costs the same with any dictionary. */
  readonly odds: readonly (readonly Chance[])[];
};

/** The words are all of one shape, and there is at least one. */
export function candidatesFrom(phrases: readonly string[]): Candidates {
  const words = phrases[0].includes(" ")
    ? phrases.map((each) => each.replaceAll(" ", "-"))
    : phrases;
  const odds = Array.from(words[0], (_, position) => oddsAt(words, position));
  return { words: words.join(" "), size: words.length, odds };
}

export function narrowed({ words }: Candidates, keep: (word: string) => boolean): Candidates {
  return candidatesFrom(words.split(" ").filter(keep));
}

/** Numbered keys come out in order, which settles ties. */
function oddsAt(words: readonly string[], position: number): Chance[] {
  const byCharCode: Record<number, number> = {};
  for (const word of words) {
    const code = word.charCodeAt(position);
    byCharCode[code] = (byCharCode[code] ?? 0) + 1;
  }
  return Object.entries(byCharCode)
    .map(([code, count]) => ({ letter: String.fromCharCode(+code), p: count / words.length }))
    .sort((a, b) => b.p - a.p);
}
