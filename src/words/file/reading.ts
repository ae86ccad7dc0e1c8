// What the reader's steps share: the person's choices, rows of cells, and notes on what was done.
import { firstCharacters, plainText } from "../../core/text/plain_text.ts";
import { count, grouped } from "../../core/text/wording.ts";

/**
 * A column is a header's text, or a number from 1. A list that is `taught` is expected to have
 * clues. Notes in a preview name its controls.
 */
export type Choices =
  & Partial<Record<"language" | "column" | "clueColumn" | "encoding", string>>
  & Partial<Record<"accents" | "lines" | "taught" | "previewed", boolean>>;
export type Row = readonly string[];
/** `rows` can be gone through once. Without a `header`, each is already a word and its clue. */
export type Table = { header?: Row; rows: Iterable<Row> };

export const LARGEST_FILE = 20 * 1024 * 1024;
export const SAVE_AS = "Save the list as plain text (.txt), CSV or .xlsx, and give that file.";
/** A layout is judged by this many rows. */
export const SAMPLE = 500;
const MOST_COUNTED = 10_000;
/** How to settle each kind of doubt, with a flag and in a preview. */
const ADVICE = {
  column: ["To choose the words, use --column.", 'To choose the words, use "Words".'],
  language: ["Name the list's language with --language.", 'Name its language under "Language".'],
  encoding: ["Name it with --language or --encoding.", 'Name its language under "Language".'],
  lines: ["To keep each line whole, use --lines.", 'To keep each whole, use "One entry a line".'],
  title: ['End a title with ":".'],
  part: ["If the words are elsewhere, give them a file of their own."],
};

/** Its message is shown after the file's name. */
export class Unreadable extends Error {}

export class Reading {
  /** The columns that could be chosen, by number and name, and those that were. */
  columns = { names: [] as (readonly [number, string])[], word: 0, clue: 0 };
  readonly #doubts = new Map<string, string>();
  readonly #left = { heading: new Set<string>(), unplayable: new Set<string>() };

  constructor(readonly choices: Readonly<Choices>) {}

  leaveOut(why: "heading" | "unplayable", text: string): void {
    if (this.#left[why].size < MOST_COUNTED) this.#left[why].add(text.slice(0, 200).trim());
  }

  /** Each kind of doubt is said once. */
  doubt(kind: keyof typeof ADVICE, said: string): void {
    this.#doubts.getOrInsert(kind, `${said} ${ADVICE[kind].at(this.choices.previewed ? -1 : 0)}`);
  }

  notes(): string[] {
    const { heading, unplayable } = this.#left;
    return [
      ...this.#list(heading, "title or heading", "titles or headings"),
      ...this.#doubts.values().map(plainText),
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

export const tooLarge = (name: string): string =>
  `${name} is over 20 MB, which is too large for a word list. Give a shorter one.`;
export const quoted = (text: string): string =>
  `"${firstCharacters(plainText(text.slice(0, 200)), 40)}"`;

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
