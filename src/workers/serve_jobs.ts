// What a worker thread runs. It is briefed once, and then given jobs one at a time.
import type { WordList } from "../games/shared/entries.ts";
import { type Listing, Parts } from "../core/catalog.ts";
import { DONE, messageOf, ok, refuse } from "../core/result.ts";
import type { Jobs } from "../table/ports.ts";
import type { Briefing } from "./thread.ts";

type Work = (job: never) => unknown;
type Trade = (brief: never, catalog: readonly Listing[]) => Promise<Work>;

/** Each loads only what it needs. */
const TRADES: Readonly<Record<string, Trade>> = {
  table: tableWork,
  words: wordsWork,
  solve: async (brief) => (await import("../games/wordle/solver/worker.ts")).solverWork(brief),
};

export function serveJobs(catalog: readonly Listing[]): void {
  self.onmessage = ({ data: { trade, brief } }: MessageEvent<Briefing>): void => {
    const ready = TRADES[trade](brief as never, catalog);
    // Deno would print an uncaught error, stack and all, over the player's screen.
    self.onmessage = async ({ data: job }: MessageEvent): Promise<void> =>
      self.postMessage(
        await ready.then((work) => work(job as never)).then(
          ok,
          (error) => refuse(messageOf(error)),
        ),
      );
  };
  self.postMessage(DONE);
}

async function tableWork(
  { ownWords, folder }: { ownWords: WordList | null; folder: string | null },
  catalog: readonly Listing[],
): Promise<Work> {
  const [{ Database }, { storeOn }, { jobsOver }] = await Promise.all([
    import("../storage/database.ts"),
    import("../storage/store.ts"),
    import("./jobs.ts"),
  ]);
  const store = storeOn(folder === null ? Database.inMemory() : Database.open(folder));
  const jobs = jobsOver({ games: new Parts(catalog, ({ game }) => game()), store, ownWords });
  return ({ name, input }: { name: keyof Jobs; input: never }) => jobs[name](input);
}

async function wordsWork(
  { folder }: { folder: string },
  catalog: readonly Listing[],
): Promise<Work> {
  const [{ Database }, { storeOn }, { pageRequests }] = await Promise.all([
    import("../storage/database.ts"),
    import("../storage/store.ts"),
    import("../words/page_requests.ts"),
  ]);
  return pageRequests(storeOn(Database.open(folder)), new Parts(catalog, ({ game }) => game()));
}
