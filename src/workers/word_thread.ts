import type { Parts } from "../core/catalog.ts";
import type { Game } from "../core/game.ts";
import { refuse } from "../core/result.ts";
import type { Store } from "../storage/store.ts";
import type { PageRequest, Reply } from "../words/page_requests.ts";
import { Pool } from "./pool.ts";

const PATIENCE_MS = 120_000;
const FAILED = refuse("The host could not do that. Try again, or with a shorter list.");

/** Reads files and writes dictionaries for the owner's page, without holding up play. */
export function wordThread(
  store: Store,
  games: Parts<Game>,
  entry: string,
): (request: PageRequest) => Reply {
  const { database } = store;
  const setup = { kind: "words", data: { folder: database.folder } } as const;
  const pool = new Pool({ entry, threads: 1, patienceMs: PATIENCE_MS }, setup);
  return async (request) => {
    // A database that stands in for the file is in this thread's memory alone.
    if (database.isOnDisk) return await pool.run<Reply>(request).catch(() => FAILED);
    return await (await import("../words/page_requests.ts")).pageRequests(store, games)(request);
  };
}
