import type { WordList } from "../games/shared/entries.ts";
import { knockOverSocket } from "../client/following.ts";
import { systemClock } from "../table/clock.ts";
import type { Services } from "../table/ports.ts";
import { BEAT_MS, PATIENCE_BEATS } from "../table/standby/copy.ts";
import { openDictionaries, withDictionaries } from "../words/dictionaries.ts";
import { threadedJobs } from "../workers/threaded_jobs.ts";
import type { Context } from "./context.ts";
import { packer } from "./standby/words.ts";

/** Everything that a table is handed. */
export function servicesFor(context: Context, ownWords: WordList | null): Services {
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
    peers: { knock: knockOverSocket, beatMs: beatMs(), wordsFor: packer(store, ownWords) },
    withChoices: (about) => withDictionaries(about, openDictionaries(store)),
  };
}

/** On a very slow network, a host and its standby can be told to bear with a longer silence. */
export function beatMs(): number {
  const patienceMs = Number(Deno.env.get("PARLOR_STANDBY_PATIENCE_MS"));
  return patienceMs > 0 ? patienceMs / PATIENCE_BEATS : BEAT_MS;
}
