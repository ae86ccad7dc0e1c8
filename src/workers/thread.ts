import type { Result } from "../core/result.ts";

/** Names one kind of work in serve_jobs.ts, and gives the `data` that all of its jobs share. */
export type ThreadSetup = { readonly kind: "table" | "words" | "solve"; readonly data: unknown };

/** One Worker, which does one job at a time. After a failure it is of no more use. */
export class Thread {
  readonly #worker: Worker;
  readonly #ready: Promise<void>;
  #reply = Promise.withResolvers<unknown>();

  constructor(entry: string, setup: ThreadSetup) {
    this.#worker = new Worker(entry, { type: "module" });
    this.#worker.onmessage = ({ data }: MessageEvent<Result<unknown>>) =>
      data.ok ? this.#reply.resolve(data.value) : this.stop(data.reason);
    this.#worker.onerror = (event) => {
      // Left alone, a worker's error would end the whole program.
      event.preventDefault();
      this.stop(event.message);
    };
    // A message sent while the worker is still loading would be lost, so it speaks first.
    this.#ready = this.#reply.promise.then(() => this.#worker.postMessage(setup));
  }

  async run(job: unknown): Promise<unknown> {
    await this.#ready;
    this.#reply = Promise.withResolvers();
    this.#worker.postMessage(job);
    return await this.#reply.promise;
  }

  /** A job in hand fails with this reason. */
  stop(reason: string): void {
    this.#worker.terminate();
    this.#reply.reject(new Error(reason));
  }
}
