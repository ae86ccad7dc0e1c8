import type { Shelf } from "../core/lexicon.ts";
import { refuse } from "../core/result.ts";
import type { Store } from "../storage/store.ts";

export function openShelf(_store: Store): Shelf {
  return { list: () => [], find: (id) => refuse(`There is no dictionary "${id}".`) };
}
