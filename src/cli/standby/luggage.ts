// The words that a table deals from, on their way to a standby.
import { join } from "node:path";
import type { Json } from "../../core/json.ts";
import { lazy, remembered } from "../../core/lazy.ts";
import type { WordList } from "../../games/shared/entries.ts";
import type { Plan } from "../../protocol/messages.ts";
import { SavedDictionaries, type SavedDictionary } from "../../storage/dictionaries.ts";
import type { Store } from "../../storage/store.ts";
import type { Inheritance } from "../../table/standby/copy.ts";
import type { Launch, TableState } from "../../table/state/state.ts";
import { pack, type PackedList, packWords, unpack } from "../../words/packed.ts";

type Luggage = { readonly file: PackedList | null; readonly dictionary: SavedDictionary | null };

/** Nothing is packed until a standby comes. */
export function packer(store: Store, ownWords: WordList | null): (plan: Plan) => Json {
  const file = lazy(() => ownWords && pack(ownWords.entries, ownWords));
  return remembered(({ options }: Plan): Luggage => {
    const found = new SavedDictionaries(store.database).find(String(options.dictionary ?? ""));
    if (!found) return { file: file.get(), dictionary: null };
    const { words, ...saved } = found;
    const lines = saved.lines ?? packWords(words.split(" ")).lines;
    return { file: file.get(), dictionary: { ...saved, lines } };
  });
}

/** Keeps the words on this computer, so that the table can be resumed here too. */
export function unpackInto(
  { database }: Store,
  { luggage, state }: Inheritance,
): { ownWords: WordList | null; launch: Pick<Launch, "wordsFile" | "reading"> } {
  const { file, dictionary } = luggage as Luggage;
  const dictionaries = new SavedDictionaries(database);
  if (dictionary && !dictionaries.find(dictionary.id)) dictionaries.save(dictionary);
  const ownWords = file && unpack(file);
  const wordsFile = ownWords && database.folder && keep(ownWords, database.folder, state);
  const reading = { language: file?.language ?? "", accents: file?.accents ?? false };
  return { ownWords, launch: { wordsFile: wordsFile || null, reading } };
}

/** Gives its path, which ends in the old file's name, since a lesson is called after that. */
function keep(
  { entries }: WordList,
  dataFolder: string,
  { id, launch }: TableState,
): string | null {
  const name = launch.wordsFile?.replace(/.*[\\/]|\.\w+$/g, "") || "words";
  const folder = join(dataFolder, "lists", encodeURIComponent(id));
  const rows = entries.map(({ spelling, clue }) => ({ word: spelling, clue: clue ?? "" }));
  try {
    Deno.mkdirSync(folder, { recursive: true });
    Deno.writeTextFileSync(join(folder, `${name}.json`), JSON.stringify(rows));
    return join(folder, `${name}.json`);
  } catch {
    // Play goes on from memory. Only a resume would be without them.
    return null;
  }
}
