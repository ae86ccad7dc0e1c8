import { Thread, type ThreadSetup } from "./thread.ts";

export type PoolOptions = {
  /** The module that each thread starts from. */
  readonly entry: string;
  readonly threads: number;
  /** How long a job may take before its thread is taken for dead. Without it, any time. */
  readonly patienceMs?: number;
};

type Waiting = PromiseWithResolvers<unknown> & { readonly job: unknown };

/** Shares jobs among threads, which start when first needed and are replaced when they fail. */
export class Pool implements Disposable {
  readonly #options: PoolOptions;
  readonly #setup: ThreadSetup;
  readonly #waiting: Waiting[] = [];
  readonly #idle: Thread[] = [];
  readonly #busy = new Set<Thread>();

  constructor(options: PoolOptions, setup: ThreadSetup) {
    this.#options = options;
    this.#setup = setup;
  }

  /** Nothing checks that the thread's answer is an `Answer`. */
  run<Answer>(job: unknown): Promise<Answer> {
    const waiting = { job, ...Promise.withResolvers<unknown>() };
    this.#waiting.push(waiting);
    this.#assign();
    return waiting.promise as Promise<Answer>;
  }

  [Symbol.dispose](): void {
    const reason = "the work was called off";
    for (const { reject } of this.#waiting.splice(0)) reject(new Error(reason));
    for (const thread of [...this.#idle.splice(0), ...this.#busy]) thread.stop(reason);
  }

  #assign(): void {
    if (this.#busy.size >= this.#options.threads) return;
    const waiting = this.#waiting.shift();
    if (!waiting) return;
    this.#work(waiting.job).then(waiting.resolve, waiting.reject).finally(() => this.#assign());
  }

  async #work(job: unknown): Promise<unknown> {
    const { entry, patienceMs } = this.#options;
    const thread = this.#idle.pop() ?? new Thread(entry, this.#setup);
    const alarm = patienceMs && setTimeout(() => thread.stop("it took too long"), patienceMs);
    this.#busy.add(thread);
    try {
      const answer = await thread.run(job);
      this.#idle.push(thread);
      return answer;
    } finally {
      clearTimeout(alarm);
      this.#busy.delete(thread);
    }
  }
}
