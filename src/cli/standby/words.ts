// The words that a table deals from, on their way to a standby.
import { join } from "node:path";
import type { Json } from "../../core/json.ts";
import { lazy, remembered } from "../../core/lazy.ts";
import type { WordList } from "../../games/shared/entries.ts";
import { DEFAULT_DICTIONARY } from "../../games/shared/lexicon.ts";
import type { Plan } from "../../protocol/messages.ts";
import { SavedDictionaries, type SavedDictionary } from "../../storage/dictionaries.ts";
import type { Store } from "../../storage/store.ts";
import type { Inheritance } from "../../table/standby/copy.ts";
import type { Launch, TableState } from "../../table/state/state.ts";
import { openDictionaries } from "../../words/dictionaries.ts";
import { pack, type PackedList, packWords, unpack } from "../../words/packed.ts";

type PackedWords = {
  readonly file: PackedList | null;
  /** The plan's and the active one, unless they are built in. */
  readonly dictionaries: readonly SavedDictionary[];
  readonly active: string;
};

/** Nothing is packed until a standby comes. */
export function packer(store: Store, ownWords: WordList | null): (plan: Plan) => Json {
  const file = lazy(() => ownWords && pack(ownWords.entries, ownWords));
  const saved = new SavedDictionaries(store.database);
  return remembered(({ options }: Plan): PackedWords => {
    const active = openDictionaries(store).activeId();
    const dictionaries = [...new Set([active, String(options.dictionary ?? "")])]
      .flatMap((id) => saved.find(id) ?? [])
      .map(({ words, ...each }) => ({
        ...each,
        lines: each.lines ?? packWords(words.split(" ")).lines,
      }));
    return { file: file.get(), dictionaries, active };
  });
}

/** Keeps the words on this computer, so that the table can be resumed here too. */
export function unpackInto(
  store: Store,
  { words: packed, state }: Inheritance,
): { ownWords: WordList | null; launch: Pick<Launch, "wordsFile" | "reading"> } {
  const { file, dictionaries, active } = packed as PackedWords;
  const { database } = store;
  const saved = new SavedDictionaries(database);
  for (const each of dictionaries) if (!saved.find(each.id)) saved.save(each);
  if (active !== DEFAULT_DICTIONARY) openDictionaries(store).use(active);
  const ownWords = file && unpack(file);
  const wordsFile = ownWords && database.folder && saveAsFile(ownWords, database.folder, state);
  const reading = { language: file?.language ?? "", accents: file?.accents ?? false };
  return { ownWords, launch: { wordsFile: wordsFile || null, reading } };
}

/** Gives the file's path. It keeps the original's name, since a lesson takes its title from that. */
function saveAsFile(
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
