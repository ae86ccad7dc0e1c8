import { systemClock } from "../table/clock.ts";
import type { Services } from "../table/ports.ts";
import { openDictionaries, withDictionaries } from "../words/dictionaries.ts";
import { threadedJobs } from "../workers/threaded_jobs.ts";
import type { Context } from "./context.ts";

/** Everything that a table is handed. */
export function servicesFor(context: Context, ownWords: readonly string[] | null): Services {
  const { games, entry, flags } = context;
  const store = context.store.get();
  return {
    games,
    jobs: threadedJobs({ games, store, ownWords }, { entry, hasGuests: flags.host === true }),
    tables: store.tables,
    matches: store.matches,
    records: store.records,
    clock: systemClock(),
    withChoices: (about) => withDictionaries(about, openDictionaries(store)),
  };
}
