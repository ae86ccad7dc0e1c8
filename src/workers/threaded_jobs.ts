import { refuse, type Result } from "../core/result.ts";
import type { Jobs, Question } from "../table/ports.ts";
import { jobsOver, type Sources } from "./jobs.ts";
import { Pool } from "./pool.ts";

const PATIENCE_MS = 60_000;

export type Threading = {
  /** The module that a worker thread starts from. None starts until it is needed. */
  readonly entry: string;
  /** With guests, nothing that may be slow is done on this thread. Alone, only what surely is. */
  readonly hasGuests: boolean;
};

/** Play has a thread, and looking back has another, so no replay holds up a deal or a bot. */
export function threadedJobs(sources: Sources, { entry, hasGuests }: Threading): Jobs & Disposable {
  const { games, ownWords, store: { database } } = sources;
  const briefing = { trade: "table", brief: { ownWords, folder: database.folder } };
  const newPool = (): Pool => new Pool({ entry, threads: 1, patienceMs: PATIENCE_MS }, briefing);
  const [playing, history] = [newPool(), newPool()];
  const inline = jobsOver(sources);
  const job = router(inline);
  const mayRead = (): boolean => hasGuests && database.isOnDisk;
  const thinks = ({ plan }: Question): unknown => hasGuests || games.about(plan.game)?.slowAdvice;
  return {
    vet: inline.vet,
    setUp: job(
      "setUp",
      playing,
      ({ plan }) =>
        mayRead() && (games.about(plan.game)?.slowSetup || ownWords || plan.options.dictionary),
    ),
    lesson: job("lesson", playing, mayRead),
    advise: job("advise", playing, thinks),
    review: job("review", history, thinks),
    scores: job("scores", history, mayRead),
    stats: job("stats", history, mayRead),
    home: job("home", history, mayRead),
    results: job("results", history, mayRead),
    replay: job("replay", history, mayRead),
    [Symbol.dispose]: () => [playing, history].forEach((pool) => pool[Symbol.dispose]()),
  };
}

type Router = <Name extends keyof Jobs>(
  name: Name,
  pool: Pool,
  isSlow: (input: Parameters<Jobs[Name]>[0]) => unknown,
) => Jobs[Name];

function router(inline: Jobs): Router {
  return (name, pool, isSlow) =>
    ((input: never) =>
      isSlow(input)
        ? withSecondTry(() => pool.run({ name, input }))
        : inline[name](input)) as never;
}

/** The second try has a fresh thread. */
function withSecondTry(ask: () => Promise<Result<unknown>>): Promise<Result<unknown>> {
  return ask().catch(ask).catch(() =>
    refuse("The host could not work that out. Play on, or ask again.")
  );
}
