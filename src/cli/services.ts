import { SYSTEM_CLOCK } from "../table/clock.ts";
import type { Services } from "../table/ports.ts";
import { lexiconOver } from "../words/lists.ts";
import { openShelf } from "../words/shelf.ts";
import { ThreadedThinker } from "../workers/thinker.ts";
import type { Context } from "./context.ts";

/** Everything that a table is handed. */
export function servicesFor(context: Context, ownWords: readonly string[] | null): Services {
  const { games, entry, loader } = context;
  const store = context.store.get();
  const words = lexiconOver(() => loader.everyWord, ownWords);
  return {
    games,
    words,
    shelf: openShelf(store),
    matches: store.matches,
    records: store.records,
    thinker: new ThreadedThinker(games, words, entry),
    clock: SYSTEM_CLOCK,
  };
}
