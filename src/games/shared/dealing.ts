// What both word games do to find a match's answer.
import * as v from "valibot";
import { ok, refuse, type Result } from "../../core/result.ts";
import type { Alphabet } from "./alphabet.ts";
import { type Decks, draw, type Drawing } from "./deck.ts";
import { type Entry, playedAs } from "./entries.ts";
import type { Lexicon } from "./lexicon.ts";

/** `decks` is there when the entry was drawn, and `unranked` when a lesson handed it over. */
export type Dealt = {
  readonly entry: Entry;
  readonly alphabet: Alphabet;
  readonly decks?: Decks;
  readonly unranked?: boolean;
};

const EntryOption = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    spelling: v.string(),
    clue: v.nullable(v.string()),
    unranked: v.optional(v.boolean()),
    alphabet: v.object({
      language: v.pipe(v.string(), v.regex(/^[\w-]{0,35}$/)),
      letters: v.pipe(v.string(), v.regex(/^[\p{L}\p{M}]{1,300}$/u)),
    }),
  }),
);

/** Reads what `entryOption` wrote. */
export function handedEntry(option: string): Result<Dealt> {
  const parsed = v.safeParse(EntryOption, option);
  const word = parsed.success && playedAs(parsed.output.spelling, parsed.output.alphabet);
  if (!word) return refuse("An entry is set by a lesson. To choose the answer, use word.");
  const { alphabet, unranked, ...written } = parsed.output;
  return ok({ entry: { word, ...written }, alphabet, unranked });
}

export function dealtFrom(pool: readonly string[], words: Lexicon, given: Drawing): Dealt {
  const { word, decks } = draw(pool, given);
  return { entry: words.entryOf(word), alphabet: words.alphabet, decks };
}

export function wordOfDay(calendar: readonly string[], day: number): string {
  return calendar.at(day % calendar.length) ?? calendar[0];
}

/** An answer that a person typed keeps their spelling, unless its list has one. */
export function typedEntry(word: string, typed: string, words: Lexicon): Entry {
  const entry = words.entryOf(word);
  return entry.spelling === word && /[^ -~]/.test(typed) ? { ...entry, spelling: typed } : entry;
}

export function noBuiltInWords({ alphabet: { language } }: Lexicon): Result<never> {
  const name = language ? new Intl.DisplayNames("en", { type: "language" }).of(language) : "such";
  return refuse(`Parlor has no ${name} words built in. Choose a dictionary or a word file.`);
}
