import { refuse, type Result } from "../core/result.ts";
import type { Jobs, Order, Question } from "../table/ports.ts";
import { jobsOver, type Sources } from "./jobs.ts";
import { Pool } from "./pool.ts";

const PATIENCE_MS = 60_000;
const FAILED = refuse("The host could not work that out. Play on, or ask again.");

type Job<Input, Output> = (input: Input) => Promise<Result<Output>>;

export type Threading = {
  /** The module that a worker thread starts from. None starts until it is needed. */
  readonly entry: string;
  /** With guests, nothing that may be slow is done on this thread. Alone, only what surely is. */
  readonly hasGuests: boolean;
};

/** Play has one thread and history another, so no replay holds up a deal or a bot. */
export function threadedJobs(sources: Sources, { entry, hasGuests }: Threading): Jobs & Disposable {
  const { games, ownWords, store: { database } } = sources;
  const setup = { kind: "table", data: { ownWords, folder: database.folder } } as const;
  const newPool = (): Pool => new Pool({ entry, threads: 1, patienceMs: PATIENCE_MS }, setup);
  const [playing, history] = [newPool(), newPool()];
  const inline = jobsOver(sources);
  // A thread opens the database for itself, so it must be on disk.
  const mayOffload = (): boolean => hasGuests && database.isOnDisk;
  const dealsSlowly = ({ plan }: Order): boolean =>
    mayOffload() &&
    Boolean(games.about(plan.game)?.slowSetup || ownWords || plan.options.dictionary);
  const advisesSlowly = ({ plan }: Question): boolean =>
    hasGuests || !!games.about(plan.game)?.slowAdvice;
  return {
    vet: inline.vet,
    setUp: routed(inline.setUp, dealsSlowly, playing, "setUp"),
    lesson: routed(inline.lesson, mayOffload, playing, "lesson"),
    advise: routed(inline.advise, advisesSlowly, playing, "advise"),
    review: routed(inline.review, advisesSlowly, history, "review"),
    scores: routed(inline.scores, mayOffload, history, "scores"),
    stats: routed(inline.stats, mayOffload, history, "stats"),
    home: routed(inline.home, mayOffload, history, "home"),
    results: routed(inline.results, mayOffload, history, "results"),
    replay: routed(inline.replay, mayOffload, history, "replay"),
    [Symbol.dispose]: () => [playing, history].forEach((pool) => pool[Symbol.dispose]()),
  };
}

/** Does a job here, or when it is slow in the pool, where a failure gets one more try on a fresh thread. */
function routed<Input, Output>(
  inline: Job<Input, Output>,
  isSlow: (input: Input) => boolean,
  pool: Pool,
  name: keyof Jobs,
): Job<Input, Output> {
  return (input) => {
    if (!isSlow(input)) return inline(input);
    const ask = (): Promise<Result<Output>> => pool.run({ name, input });
    return ask().catch(ask).catch(() => FAILED);
  };
}
