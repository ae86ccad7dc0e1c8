import type { WordList } from "../games/shared/entries.ts";
import { systemClock } from "../table/clock.ts";
import type { Peers, Services } from "../table/ports.ts";
import { BEAT_MS } from "../table/standby/copy.ts";
import { openDictionaries, withDictionaries } from "../words/dictionaries.ts";
import { threadedJobs } from "../workers/threaded_jobs.ts";
import type { Context } from "./context.ts";

const NO_PEERS: Peers = {
  knock: () => Promise.resolve(null),
  beatMs: BEAT_MS,
  wordsFor: () => null,
};

/** Everything that a table is handed. */
export function servicesFor(
  context: Context,
  ownWords: WordList | null,
  peers: Peers = NO_PEERS,
): Services {
  const { games, entry, flags } = context;
  const store = context.store.get();
  return {
    games,
    jobs: threadedJobs({ games, store, ownWords }, { entry, hasGuests: flags.host === true }),
    tables: store.tables,
    matches: store.matches,
    records: store.records,
    clock: systemClock(),
    rememberName: (name) => store.settings.set("name", name),
    peers,
    withChoices: (about) => withDictionaries(about, openDictionaries(store)),
  };
}
