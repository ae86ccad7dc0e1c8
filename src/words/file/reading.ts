// What the reader's steps share: the person's choices, rows of cells, and notes on what was done.
import { firstCharacters, plainText } from "../../core/text/plain_text.ts";
import { count, grouped } from "../../core/text/wording.ts";

export type Choices = {
  readonly language?: string;
  readonly accents?: boolean;
  /** A header's text, or a number from 1. */
  readonly column?: string;
  readonly clueColumn?: string;
  readonly lines?: boolean;
  readonly encoding?: string;
  /** The person sees the result beside its controls, so notes name those and no flag. */
  readonly previewed?: boolean;
};
export type Row = readonly string[];
/** `rows` can be gone through once. Without a `header`, each is already a word and its clue. */
export type Table = { header?: Row; rows: Iterable<Row> };
/** The columns that could be chosen, by number and name, and those that were. */
type Offer = { names: (readonly [number, string])[]; word: number; clue: number };

export const LARGEST_FILE = 20 * 1024 * 1024;
/** A layout is judged by this many rows. */
export const SAMPLE = 500;
const MOST_COUNTED = 10_000;
/** How to settle a doubt, with a flag and in a preview. */
const ADVICE = {
  column: ["To choose the words, use --column.", 'To choose the words, use "Words".'],
  language: ["Name the list's language with --language.", 'Name its language under "Language".'],
  lines: ["To keep each line whole, use --lines.", 'To keep each whole, use "One entry a line".'],
};

/** Its message is shown after the file's name. */
export class Unreadable extends Error {}

export class Reading {
  columns: Offer = { names: [], word: 0, clue: 0 };
  readonly #doubts = new Map<string, string>();
  readonly #left = { heading: new Set<string>(), unplayable: new Set<string>() };

  constructor(readonly choices: Choices) {}

  leaveOut(why: "heading" | "unplayable", text: string): void {
    if (this.#left[why].size < MOST_COUNTED) this.#left[why].add(text.slice(0, 200).trim());
  }

  /** Each kind of doubt is said once. */
  doubt(kind: string, said: string, settledBy?: keyof typeof ADVICE): void {
    if (this.#doubts.has(kind)) return;
    this.#doubts.set(kind, plainText(`${said} ${settledBy ? this.advice(settledBy) : ""}`));
  }

  advice(on: keyof typeof ADVICE): string {
    return ADVICE[on][this.choices.previewed ? 1 : 0];
  }

  notes(): string[] {
    const { heading, unplayable } = this.#left;
    return [
      ...this.#list(heading, "title or heading", "titles or headings"),
      ...this.#doubts.values(),
      ...this.#list(unplayable, "entry that cannot be played", "entries that cannot be played"),
    ];
  }

  #list(texts: Set<string>, one: string, many: string): string[] {
    const shown = [...texts].slice(0, this.choices.previewed ? 12 : 3).map(quoted);
    const more = texts.size > shown.length ? ` and ${grouped(texts.size - shown.length)} more` : "";
    const number = (texts.size === MOST_COUNTED ? "at least " : "") + count(texts.size, one, many);
    return texts.size > 0 ? [`Left out ${number}: ${shown.join(", ")}${more}.`] : [];
  }
}

export function tooLarge(name: string): string {
  return `${name} is over 20 MB, which is too large for a word list. Give a shorter one.`;
}

export function quoted(text: string): string {
  return `"${firstCharacters(plainText(text.slice(0, 200)), 40)}"`;
}

/** The first few of some items, and all of them still to go through. */
export function peek<T>(items: Iterable<T>, few: number = SAMPLE): [T[], IteratorObject<T>] {
  const rest = Iterator.from(items);
  const sample = [...Iterator.from({ next: () => rest.next() }).take(few)];
  return [sample, [sample, rest].values().flatMap((some) => some)];
}

/** Whether more than a `share` of the first items pass a test. */
export function most<T>(all: readonly T[], test: (of: T) => unknown, share: number = 0.5): boolean {
  return all.slice(0, SAMPLE).filter(test).length > share * Math.min(all.length, SAMPLE);
}
