import { type Briefing, Thread } from "./thread.ts";

export type Staffing = {
  /** The module that each thread starts from. */
  readonly entry: string;
  readonly threads: number;
  /** How long a job may take before its thread is taken for dead. Without it, any time. */
  readonly patienceMs?: number;
};

type Ticket = PromiseWithResolvers<unknown> & { readonly job: unknown };

/** Shares jobs among threads, which start when first needed and are replaced when they fail. */
export class Pool implements Disposable {
  readonly #staffing: Staffing;
  readonly #briefing: Briefing;
  readonly #waiting: Ticket[] = [];
  readonly #idle: Thread[] = [];
  readonly #busy = new Set<Thread>();

  constructor(staffing: Staffing, briefing: Briefing) {
    this.#staffing = staffing;
    this.#briefing = briefing;
  }

  /** `Answer` is the caller's word for what its trade gives. */
  run<Answer>(job: unknown): Promise<Answer> {
    const ticket = { job, ...Promise.withResolvers<unknown>() };
    this.#waiting.push(ticket);
    this.#assign();
    return ticket.promise as Promise<Answer>;
  }

  [Symbol.dispose](): void {
    const reason = "the work was called off";
    for (const { reject } of this.#waiting.splice(0)) reject(new Error(reason));
    for (const thread of [...this.#idle.splice(0), ...this.#busy]) thread.stop(reason);
  }

  #assign(): void {
    if (this.#busy.size >= this.#staffing.threads) return;
    const ticket = this.#waiting.shift();
    if (!ticket) return;
    this.#work(ticket.job).then(ticket.resolve, ticket.reject).finally(() => this.#assign());
  }

  async #work(job: unknown): Promise<unknown> {
    const { entry, patienceMs } = this.#staffing;
    const thread = this.#idle.pop() ?? new Thread(entry, this.#briefing);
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
