// What a worker thread runs. It is set up once, and then given jobs one at a time.
import type { WordList } from "../games/shared/entries.ts";
import { gamesIn, type Listing } from "../core/catalog.ts";
import { DONE, messageOf, ok, refuse } from "../core/result.ts";
import type { Store } from "../storage/store.ts";
import type { Jobs } from "../table/ports.ts";
import type { ThreadSetup } from "./thread.ts";

type Work = (job: never) => unknown;
type Loader = (data: never, catalog: readonly Listing[]) => Promise<Work>;

/** Each loads only what it needs. What comes from another thread has no type here, hence `never`. */
const LOADERS: Readonly<Record<ThreadSetup["kind"], Loader>> = {
  table: tableWork,
  words: wordsWork,
  solve: async (data) => (await import("../games/wordle/solver/worker.ts")).solverWork(data),
};

export function serveJobs(catalog: readonly Listing[]): void {
  self.onmessage = ({ data: setup }: MessageEvent<ThreadSetup>): void => {
    const work = LOADERS[setup.kind](setup.data as never, catalog);
    self.onmessage = ({ data: job }: MessageEvent): Promise<void> => answer(work, job as never);
  };
  self.postMessage(DONE);
}

/** Deno would print an uncaught error, stack and all, over the player's screen. */
async function answer(loading: Promise<Work>, job: never): Promise<void> {
  try {
    const work = await loading;
    self.postMessage(ok(await work(job)));
  } catch (error) {
    self.postMessage(refuse(messageOf(error)));
  }
}

async function tableWork(
  { ownWords, folder }: { ownWords: WordList | null; folder: string | null },
  catalog: readonly Listing[],
): Promise<Work> {
  const { jobsOver } = await import("./jobs.ts");
  const jobs = jobsOver({ games: gamesIn(catalog), store: await storeIn(folder), ownWords });
  return ({ name, input }: { name: keyof Jobs; input: never }) => jobs[name](input);
}

async function wordsWork(
  { folder }: { folder: string },
  catalog: readonly Listing[],
): Promise<Work> {
  const { pageRequests } = await import("../words/page_requests.ts");
  return pageRequests(await storeIn(folder), gamesIn(catalog));
}

async function storeIn(folder: string | null): Promise<Store> {
  const { Database } = await import("../storage/database.ts");
  const { storeOn } = await import("../storage/store.ts");
  return storeOn(folder === null ? Database.inMemory() : Database.open(folder));
}
