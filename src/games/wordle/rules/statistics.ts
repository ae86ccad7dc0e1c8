// A player's guess distribution, and use of letters.
import * as v from "valibot";
import type { PlayerRecord } from "../../../core/records.ts";
import type { Block } from "../../../core/report.ts";
import { percent } from "../../../core/text/wording.ts";
import { alphabetOf } from "../../shared/alphabet.ts";
import { keyboardRows } from "../../shared/keyboard.ts";
import { LONGEST_WORD, MOST_TRIES } from "../about.ts";
import { isSolved } from "../marks.ts";

const Row = v.pipe(v.string(), v.maxLength(LONGEST_WORD));

const Text = v.pipe(v.string(), v.maxLength(300));

export const detailSchema = v.object({
  rows: v.pipe(v.array(v.object({ word: Row, marks: Row })), v.maxLength(MOST_TRIES)),
  daily: v.nullable(v.pipe(v.number(), v.integer())),
  /** Left out for English. */
  alphabet: v.optional(v.object({ language: Text, letters: Text })),
});
export type WordleDetail = v.InferOutput<typeof detailSchema>;

type Use = { readonly letter: string; readonly mark: string; readonly position: number };

const USUAL_TRIES = 6;
const FAVOURITES = 5;

export function statistics(records: readonly PlayerRecord<WordleDetail>[]): Block[] {
  // The release let an import bring in a record of any size.
  const matches = records.map(({ detail }) => detail).filter((each) => v.is(detailSchema, each));
  const uses = matches.flatMap(({ rows }) => rows).flatMap(({ word, marks }) =>
    [...word].map((letter, position) => ({ letter, position, mark: marks[position] }))
  );
  const letters = mostFirst(uses, ({ letter }) => letter);
  return [
    { kind: "heading", text: "Guesses to solve" },
    distribution(matches),
    { kind: "heading", text: "Favourite openers" },
    openers(matches),
    { kind: "heading", text: "Letters played" },
    ...keyboards(matches),
    { kind: "heading", text: "How each letter came up" },
    marksByLetter(letters),
    { kind: "heading", text: "Letters by position (green/yellow/blank)" },
    marksByPosition(letters, uses),
  ];
}

/** One for each alphabet played, the most played first. */
function keyboards(matches: readonly WordleDetail[]): Block[] {
  return mostFirst(matches, (match) => alphabetOf(match).letters).map(([, alike]) => {
    const played = alike.flatMap(({ rows }) => rows).flatMap(({ word }) => [...word]);
    const heat = mostFirst(played, (letter) => letter).map(([letter, all]) => [letter, all.length]);
    const rows = keyboardRows(alphabetOf(alike[0]));
    return { kind: "keyboard", heat: Object.fromEntries(heat), rows };
  });
}

function wasSolved({ rows }: WordleDetail): boolean {
  return rows.some(({ marks }) => isSolved(marks));
}

function distribution(matches: readonly WordleDetail[]): Block {
  const lengths = matches.filter(wasSolved).map(({ rows }) => rows.length);
  const bars = Array.from({ length: Math.max(USUAL_TRIES, ...new Set(lengths)) }, (_, at) => (
    { label: String(at + 1), value: lengths.filter((length) => length === at + 1).length }
  ));
  return { kind: "bars", bars: [...bars, { label: "X", value: matches.length - lengths.length }] };
}

function openers(matches: readonly WordleDetail[]): Block {
  const words = mostFirst(matches.flatMap(({ rows }) => rows.slice(0, 1)), ({ word }) => word);
  return {
    kind: "bars",
    bars: words.slice(0, FAVOURITES).map(([label, all]) => ({ label, value: all.length })),
  };
}

function marksByLetter(letters: readonly [string, Use[]][]): Block {
  const rows = letters.map(([letter, all]) => [
    letter,
    String(all.length),
    ...tally(all).map((times) => `${times} (${percent(times / all.length)})`),
  ]);
  return { kind: "table", columns: ["Letter", "Played", "Green", "Yellow", "Blank"], rows };
}

function marksByPosition(letters: readonly [string, Use[]][], uses: readonly Use[]): Block {
  const positions = [...new Set(uses.map(({ position }) => position))];
  const cell = (some: Use[]): string => some.length > 0 ? tally(some).join("/") : "·";
  const rows = letters.map(([letter, all]) => [
    letter,
    ...positions.map((at) => cell(all.filter(({ position }) => position === at))),
  ]);
  return { kind: "table", columns: ["Letter", ...positions.map((at) => String(at + 1))], rows };
}

function tally(uses: readonly Use[]): number[] {
  return [..."GYB"].map((wanted) => uses.filter(({ mark }) => mark === wanted).length);
}

function mostFirst<Item>(
  items: readonly Item[],
  keyOf: (item: Item) => string,
): [string, Item[]][] {
  return [...Map.groupBy(items, keyOf)].sort(([a, some], [b, others]) =>
    others.length - some.length || (a < b ? -1 : 1)
  );
}
