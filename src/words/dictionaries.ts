import { DEFAULT_DICTIONARY, type Dictionaries } from "../games/shared/lexicon.ts";
import type { About } from "../core/game.ts";
import type { OptionSpec } from "../core/options.ts";
import { ok, refuse, type Result } from "../core/result.ts";
import { type Listing, SavedDictionaries } from "../storage/dictionaries.ts";
import type { Settings } from "../storage/settings.ts";
import type { Store } from "../storage/store.ts";
import { BUILT_IN, builtIn } from "./built_in.ts";
import { type Dictionary, dictionaryOf, packWords } from "./packed.ts";

const ACTIVE = "dictionary";
/** The id of the list that the page last made a lesson of. No file or book can have its name. */
export const HELD = "/lesson";

export function openDictionaries(store: Store): AllDictionaries {
  return new AllDictionaries(new SavedDictionaries(store.database), store.settings);
}

/**
 * The built-in dictionaries and the user's own, one of which is active. One's own "animals" stands
 * in for the built-in one until it is removed.
 */
export class AllDictionaries implements Dictionaries {
  readonly #saved: SavedDictionaries;
  readonly #settings: Settings;

  constructor(saved: SavedDictionaries, settings: Settings) {
    this.#saved = saved;
    this.#settings = settings;
  }

  list(): (Listing & { readonly builtIn: boolean })[] {
    const own = this.#saved.list().filter(({ id }) => id !== HELD).map((listing) => ({
      ...listing,
      builtIn: false,
    }));
    const shipped = BUILT_IN.filter(({ id }) => !own.some((each) => each.id.toLowerCase() === id))
      .map(({ id, title, words }) => ({ id, title, size: words().length, builtIn: true }));
    return [...shipped, ...own];
  }

  activeId(): string {
    const chosen = (this.#settings.get(ACTIVE) ?? DEFAULT_DICTIONARY).toLowerCase();
    const own = this.#saved.list().find(({ id }) => id.toLowerCase() === chosen);
    return (own ?? builtIn(chosen))?.id ?? DEFAULT_DICTIONARY;
  }

  find(id: string): Result<Dictionary> {
    const wanted = id || this.activeId();
    const [own, shipped] = [this.#saved.find(wanted), builtIn(wanted)];
    if (own) {
      const list = own.lines === null
        ? packWords(own.words.split(" "))
        : { ...own, lines: own.lines };
      return ok(dictionaryOf(own.id, own.title, list));
    }
    return shipped
      ? ok(dictionaryOf(shipped.id, shipped.title, packWords(shipped.words())))
      : refuse(`There is no dictionary "${id}". "parlor dict list" shows them all.`);
  }

  use(id: string): Result<Dictionary> {
    const found = this.find(id);
    if (!found.ok) return found;
    const saved = this.#settings.set(ACTIVE, found.value.id);
    return saved.ok ? found : saved;
  }

  remove(id: string): Result<Dictionary> {
    const found = this.find(id);
    if (!found.ok) return found;
    const wasActive = found.value.id === this.activeId();
    const removed = this.#saved.remove(found.value.id);
    if (!removed.ok) return removed;
    if (removed.value === 0) {
      return refuse(`"${found.value.id}" is built in, and cannot be removed.`);
    }
    if (wasActive) this.#settings.set(ACTIVE, DEFAULT_DICTIONARY);
    return found;
  }
}

/** Turns each dictionary option into a choice among this computer's dictionaries. */
export function withDictionaries(about: About, dictionaries: Dictionaries): About {
  const resolve = (spec: OptionSpec): OptionSpec => {
    if (spec.kind !== "dictionary") return spec;
    const listed = dictionaries.list().map(({ id, title, size }) => ({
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
