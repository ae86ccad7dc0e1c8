import type { About } from "./game.ts";
import type { OptionSpec } from "./options.ts";
import type { Result } from "./result.ts";

export type Dictionary = {
  readonly id: string;
  readonly title: string;
  readonly words: readonly string[];
};

/** The words that games may draw on. Every word is in capitals, A to Z. */
export interface Lexicon {
  /** Common words. There are some of each length from 4 to 8. */
  answers(length: number): readonly string[];
  /** Every real word of a length. */
  guesses(length: number): readonly string[];
  isWord(word: string): boolean;
  daily(length: number, dayNumber: number): string;
  /** The words of the file given with `--words`, if one was. */
  readonly ownWords: readonly string[] | null;
}

/** The built-in dictionaries and the user's own. */
export interface Shelf {
  list(): readonly { readonly id: string; readonly title: string; readonly size: number }[];
  /** With an empty id, the active dictionary. */
  find(id: string): Result<Dictionary>;
}

/** Turns each dictionary option into a choice among the dictionaries on the shelf. */
export function withDictionaries(about: About, shelf: Shelf): About {
  const resolve = (spec: OptionSpec): OptionSpec => {
    if (spec.kind !== "dictionary") return spec;
    const listed = shelf.list().map(({ id, title, size }) => ({
      value: id,
      label: `${title} (${size})`,
    }));
    return {
      ...spec,
      kind: "choice",
      choices: [{ value: "", label: "The usual words" }, ...listed],
    };
  };
  const options = Object.entries(about.options).map(([name, spec]) => [name, resolve(spec)]);
  return { ...about, options: Object.fromEntries(options) };
}
