// What the command line, the menu and the page can each do with dictionaries.
import { parse } from "node:path";
import { plainText } from "../core/text/plain_text.ts";
import { ok, type Result } from "../core/result.ts";
import { count } from "../core/text/wording.ts";
import { SavedDictionaries } from "../storage/dictionaries.ts";
import type { Store } from "../storage/store.ts";
import { bookDictionary, parseBookId } from "./library/book.ts";
import { LibraryClient, type LibraryOptions } from "./library/client.ts";
import { type AllDictionaries, HELD, openDictionaries } from "./dictionaries.ts";
import { type Dictionary, dictionaryOf, type PackedList, packWords } from "./packed.ts";

/** A dictionary, and a sentence on what was done with it. */
export type Done = { readonly dictionary: Dictionary; readonly said: string };

export class DictionaryActions {
  readonly dictionaries: AllDictionaries;
  readonly #saved: SavedDictionaries;

  constructor(store: Store) {
    this.dictionaries = openDictionaries(store);
    this.#saved = new SavedDictionaries(store.database);
  }

  async addBook(typed: string, options: LibraryOptions = {}): Promise<Result<Done>> {
    const id = parseBookId(typed);
    if (!id.ok) return id;
    const client = new LibraryClient(options);
    const dictionary = await bookDictionary(id.value, async (wanted) => {
      const reply = await client.fetch(wanted);
      const kept = reply.ok ? this.#saved.keepReply(wanted, reply.value) : reply;
      return kept.ok ? reply : kept;
    });
    if (!dictionary.ok) return dictionary;
    return this.#save(
      dictionaryOf(id.value, dictionary.value.title, packWords(dictionary.value.words)),
    );
  }

  addFile(fileName: string, list: PackedList): Result<Done> {
    const name = nameOf(fileName);
    return this.#save(dictionaryOf(name, name, list));
  }

  /** Puts a list by for a lesson, in place of the last one and of no dictionary. */
  hold(fileName: string, list: PackedList): Result<{ shown: string }> {
    const saved = this.#saved.save(dictionaryOf(HELD, nameOf(fileName), list));
    return saved.ok ? ok({ shown: HELD }) : saved;
  }

  show(id: string): Result<Done> {
    return saying(this.dictionaries.find(id), () => "");
  }

  use(id: string): Result<Done> {
    return saying(
      this.dictionaries.use(id),
      ({ title }) => `"${title}" is now the active dictionary.`,
    );
  }

  remove(id: string): Result<Done> {
    const before = this.dictionaries.activeId();
    return saying(this.dictionaries.remove(id), ({ title }) => {
      const now = this.dictionaries.activeId();
      return `Removed "${title}".${
        now === before ? "" : ` The active dictionary is now "${now}".`
      }`;
    });
  }

  #save(dictionary: Dictionary): Result<Done> {
    const { id, title, size } = dictionary;
    const replaces =
      this.dictionaries.list().some((each) => each.id.toLowerCase() === id.toLowerCase())
        ? `, in place of the "${id}" that was there`
        : "";
    const saved = this.#saved.save(dictionary);
    const said = `Added "${title}" with ${count(size, "word")}${replaces}.`;
    return saved.ok ? ok({ dictionary, said }) : saved;
  }
}

function nameOf(fileName: string): string {
  return plainText(parse(fileName).name) || "words";
}

function saying(found: Result<Dictionary>, say: (found: Dictionary) => string): Result<Done> {
  return found.ok ? ok({ dictionary: found.value, said: say(found.value) }) : found;
}
