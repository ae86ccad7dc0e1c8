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
/** `rows` can be gone through once. Its layout is judged by `sample`, the first of them. */
export type Table = { header: Row; sample: readonly Row[]; rows: Iterable<Row> };

/** The header of rows that are already known to be a word and its clue. */
export const PAIRS: Row = ["Word", "Clue"];
export const LARGEST_FILE = 20 * 1024 * 1024;
export const SAMPLE = 500;
const EXAMPLES = 3;

const LEFT_OUT = {
  heading: ["title or heading", "titles or headings"],
  unplayable: ["entry that cannot be played", "entries that cannot be played"],
} as const;
const CONTROLS = {
  column: ["--column", '"Words"'],
  language: ["--language", '"Language"'],
  lines: ["--lines", '"One entry a line"'],
} as const;

/** Its message is shown after the file's name. */
export class Unreadable extends Error {}

export class Reading {
  /** The columns that could be chosen, by number and name, and those that were. */
  columns: { names: (readonly [number, string])[]; word: number; clue: number } = {
    names: [],
    word: 0,
    clue: 0,
  };
  readonly #doubts = new Map<string, string>();
  readonly #left = { heading: new Set<string>(), unplayable: new Set<string>() };

  constructor(readonly choices: Choices) {}

  leaveOut(why: keyof typeof LEFT_OUT, text: string): void {
    if (this.#left[why].size < 10_000) this.#left[why].add(text.slice(0, 200).trim());
  }

  /** Each kind of doubt is said once. */
  doubt(kind: string, said: string): void {
    if (!this.#doubts.has(kind)) this.#doubts.set(kind, plainText(said));
  }

  control(name: keyof typeof CONTROLS): string {
    return CONTROLS[name][Number(this.choices.previewed ?? false)];
  }

  notes(): string[] {
    return [...this.#leftOut("heading"), ...this.#doubts.values(), ...this.#leftOut("unplayable")];
  }

  #leftOut(why: keyof typeof LEFT_OUT): string[] {
    const [texts, [one, many]] = [[...this.#left[why]], LEFT_OUT[why]];
    const shown = this.choices.previewed ? 4 * EXAMPLES : EXAMPLES;
    const more = texts.length > shown ? ` and ${grouped(texts.length - shown)} more` : "";
    const number = (texts.length === 10_000 ? "at least " : "") + count(texts.length, one, many);
    const named = texts.slice(0, shown).map(quoted).join(", ");
    return texts.length > 0 ? [`Left out ${number}: ${named}${more}.`] : [];
  }
}

export function tooLarge(name: string): string {
  return `${name} is over 20 MB, which is too large for a word list. Give a shorter one.`;
}

export function quoted(text: string): string {
  return `"${firstCharacters(plainText(text.slice(0, 200)), 40)}"`;
}

/** The first few of some items, and all of them still to go through. */
export function peek<Item>(
  items: Iterable<Item>,
  few: number = SAMPLE,
): [Item[], IteratorObject<Item>] {
  const rest = Iterator.from(items);
  const sample = [...Iterator.from({ next: () => rest.next() }).take(few)];
  return [sample, [sample, rest].values().flatMap((some) => some)];
}

export function tableOf(header: Row, all: Iterable<Row>): Table {
  const [sample, rows] = peek(all);
  return { header, sample, rows };
}

export function shareOf<Item>(items: readonly Item[], test: (item: Item) => unknown): number {
  const sample = items.slice(0, SAMPLE);
  return sample.filter(test).length / Math.max(1, sample.length);
}

export function most<Item>(items: readonly Item[], test: (item: Item) => unknown): boolean {
  return shareOf(items, test) > 0.5;
}
