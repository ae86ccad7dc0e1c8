import { MAX_UNANSWERED } from "../protocol/limits.ts";
import type { Request } from "../protocol/requests.ts";
import type { Result } from "../core/result.ts";

type Entry = {
  readonly request: Request;
  readonly settle: (result: Result<void>) => void;
  id?: number;
};

/** Requests that the host has not answered yet. They outlive a lost link and are sent again. */
export class Outbox {
  #entries: Entry[] = [];
  #lastId = 0;

  get holdsMove(): boolean {
    return this.#entries.some(({ request }) => request.type === "move");
  }

  add(request: Request): Promise<Result<void>> {
    return new Promise((settle) => this.#entries.push({ request, settle }));
  }

  /** Numbering goes on from the host's count, which a new tab or process could not know. */
  catchUp(lastSeenByHost: number): void {
    this.#lastId = Math.max(this.#lastId, lastSeenByHost);
  }

  /** Numbers and returns what is next to send. With `again`, that includes what is unanswered. */
  take(again: boolean): Request[] {
    return this.#entries.slice(0, MAX_UNANSWERED).filter(({ id }) => again || id === undefined)
      .map((entry) => ({ ...entry.request, id: entry.id ??= ++this.#lastId }));
  }

  /** With no id, settles everything. */
  settle(result: Result<void>, id?: number): void {
    const settled = this.#entries.filter((entry) => id === undefined || entry.id === id);
    this.#entries = this.#entries.filter((entry) => !settled.includes(entry));
    for (const entry of settled) entry.settle(result);
  }
}
