// The words that a table deals from, on their way to a standby.
import type { WordList } from "../games/shared/entries.ts";
import type { Inheritance } from "../table/standby/copy.ts";
import type { Context } from "./context.ts";

type Luggage = { readonly ownWords: WordList | null };

export function unpack(
  _: Context,
  { luggage }: Inheritance,
): Luggage & { wordsFile: string | null } {
  return { ...luggage as Luggage, wordsFile: null };
}
