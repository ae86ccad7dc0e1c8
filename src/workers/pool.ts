import type { Answer, Briefing, Job, Trade } from "./jobs.ts";
import { Thread } from "./thread.ts";

export type Staffing = {
  /** The module that each thread starts from. */
  readonly entry: string;
  readonly threads: number;
  readonly newestFirst?: boolean;
  /** How long a job may take before its thread is taken for dead. Without it, any time. */
  readonly patienceMs?: number;
};

type Ticket<Of extends Trade> = PromiseWithResolvers<Answer<Of>> & { readonly job: Job<Of> };

/** Shares jobs among threads, which start when first needed and are replaced when they fail. */
export class Pool<Of extends Trade> implements Disposable {
  readonly #staffing: Staffing;
  readonly #briefing: Briefing<Of>;
  readonly #waiting: Ticket<Of>[] = [];
  readonly #idle: Thread<Of>[] = [];
  readonly #busy = new Set<Thread<Of>>();

  constructor(staffing: Staffing, briefing: Briefing<Of>) {
    this.#staffing = staffing;
    this.#briefing = briefing;
  }

  run(job: Job<Of>): Promise<Answer<Of>> {
    const ticket = { job, ...Promise.withResolvers<Answer<Of>>() };
    this.#waiting.push(ticket);
    this.#assign();
    return ticket.promise;
  }

  [Symbol.dispose](): void {
    const reason = "the work was called off";
    for (const { reject } of this.#waiting.splice(0)) reject(new Error(reason));
    for (const thread of [...this.#idle.splice(0), ...this.#busy]) thread.stop(reason);
  }

  #assign(): void {
    const { threads, newestFirst } = this.#staffing;
    if (this.#busy.size >= threads) return;
    const ticket = newestFirst ? this.#waiting.pop() : this.#waiting.shift();
    if (!ticket) return;
    this.#work(ticket.job).then(ticket.resolve, ticket.reject).finally(() => this.#assign());
  }

  async #work(job: Job<Of>): Promise<Answer<Of>> {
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
