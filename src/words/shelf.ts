import type { Dictionary, Shelf } from "../core/lexicon.ts";
import { ok, refuse, type Result } from "../core/result.ts";
import { type Listing, SavedDictionaries } from "../storage/dictionaries.ts";
import type { Settings } from "../storage/settings.ts";
import type { Store } from "../storage/store.ts";
import { BUILT_IN, builtIn, DEFAULT_DICTIONARY } from "./built_in.ts";

const ACTIVE = "dictionary";

export function openShelf(store: Store): DictionaryShelf {
  return new DictionaryShelf(new SavedDictionaries(store.database), store.settings);
}

/** The built-in dictionaries and the user's own, one of which is active. */
export class DictionaryShelf implements Shelf {
  readonly #saved: SavedDictionaries;
  readonly #settings: Settings;

  constructor(saved: SavedDictionaries, settings: Settings) {
    this.#saved = saved;
    this.#settings = settings;
  }

  list(): Listing[] {
    const shipped = BUILT_IN.map(({ id, title, words }) => ({ id, title, size: words().length }));
    return [...shipped, ...this.#saved.list()];
  }

  activeId(): string {
    const chosen = this.#settings.get(ACTIVE) ?? DEFAULT_DICTIONARY;
    const isThere = builtIn(chosen) || this.#saved.list().some(({ id }) => id === chosen);
    return isThere ? chosen : DEFAULT_DICTIONARY;
  }

  find(id: string): Result<Dictionary> {
    const wanted = id || this.activeId();
    const shipped = builtIn(wanted);
    const found = shipped ? { ...shipped, words: shipped.words() } : this.#saved.find(wanted);
    return found
      ? ok(found)
      : refuse(`There is no dictionary "${id}". "parlor dict list" shows them all.`);
  }

  use(id: string): Result<Dictionary> {
    const found = this.find(id);
    if (!found.ok) return found;
    const saved = this.#settings.set(ACTIVE, found.value.id);
    return saved.ok ? found : saved;
  }
}
