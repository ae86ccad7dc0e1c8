// The first guess: which ones are worth a search, and the groups of answers that one leaves.
import { GuessIndex, MarkTable } from "./mark_table.ts";
import type { Puzzle } from "./puzzle.ts";
import { byPromise, type Ranked, Scout } from "./scout.ts";

type Words = readonly string[];

/** Some of the guesses, to be ranked as openers. */
export type Ranking = { readonly answers: Words; readonly slice: Words; readonly most: number };
export type Opener = Ranked & { readonly word: string };

/** Openers are ranked this many at a time, so that no table holds every pair of words. */
const GUESSES_IN_A_SLICE = 1000;

export async function promisingOpeners(
  { answers, guesses, breadth: most }: Puzzle,
  rank: (ranking: Ranking) => Promise<Opener[]>,
): Promise<string[]> {
  const slices = Map.groupBy(guesses, (_, at) => Math.floor(at / GUESSES_IN_A_SLICE));
  const best = await Promise.all(slices.values().map((slice) => rank({ answers, slice, most })));
  return best.flat().sort(byPromise).slice(0, most).map(({ word }) => word);
}

export function rankOpeners({ answers, slice, most }: Ranking): Opener[] {
  const index = new GuessIndex(slice);
  const places = new Map(slice.map((word, at) => [word, at]));
  return new Scout(new MarkTable(index, answers), answers.map((word) => places.get(word) ?? -1))
    .shortlist([...answers.keys()], index.places, Infinity, most)
    .map((prospect) => ({ ...prospect, word: slice[prospect.guess] }));
}

/** Largest first, so that no thread is left with a long job at the end. */
export function groupsAfter(opener: string, answers: Words): string[][] {
  return new MarkTable(new GuessIndex([opener]), answers).groupsLeft(0, [...answers.keys()])
    .sort((a, b) => b.length - a.length).map((group) => group.map((at) => answers[at]));
}
