// A list as one string. Millions of entries then take little memory, and pass between threads at once.
import { lazy } from "../core/lazy.ts";
import type { Entry, WordList } from "../games/shared/entries.ts";
import type { Spelling } from "../games/shared/languages.ts";

/** `lines` has each entry's word, spelling and clue, with tabs between them. A spelling that is
 * the word in small letters is left empty. */
export type PackedList = Spelling & { readonly size: number; readonly lines: string };

export function pack(entries: Iterable<Entry>, { language, accents }: Spelling): PackedList {
  const [batch, batches]: string[][] = [[], []];
  let size = 0;
  for (const { word, spelling, clue } of entries) {
    const line = `${word}\t${spelling === word.toLowerCase() ? "" : spelling}\t${clue ?? ""}\n`;
    size += 1;
    if (batch.push(line) > 999) {
      batches.push(batch.splice(0).join(""));
    }
  }
  return { language, accents, size, lines: [...batches, ...batch].join("") };
}

export function entriesIn({ lines }: PackedList): IteratorObject<Entry> {
  return lines.matchAll(/(.*)\t(.*)\t(.*)\n/g)
    .map(([, word, spelling, clue]) => ({
      word,
      spelling: spelling || word.toLowerCase(),
      clue: clue || null,
    }));
}

/** The single words, without phrases or hyphens. */
export function wordsIn({ lines }: PackedList): IteratorObject<string> {
  return lines.matchAll(/^[\p{L}\p{M}]+(?=\t)/gmu).map(([word]) => word);
}

export function unpack(list: PackedList): WordList {
  return { language: list.language, accents: list.accents, entries: [...entriesIn(list)] };
}

/** Words in capitals, as a book gives them and as the release kept them. */
export function packWords(words: readonly string[]): PackedList {
  const entries = words.values().map((word) => ({
    word,
    spelling: word.toLowerCase(),
    clue: null,
  }));
  return pack(entries, { language: "", accents: false });
}

/** Its entries and its single words are unpacked when they are first asked for. */
export type Dictionary = PackedList & WordList & {
  readonly id: string;
  readonly title: string;
  readonly words: readonly string[];
};

export function dictionaryOf(id: string, title: string, list: PackedList): Dictionary {
  const { language, accents, size, lines } = list;
  const [entries, words] = [lazy(() => [...entriesIn(list)]), lazy(() => [...wordsIn(list)])];
  return {
    ...{ id, title, language, accents, size, lines },
    get entries() {
      return entries.get();
    },
    get words() {
      return words.get();
    },
  };
}
