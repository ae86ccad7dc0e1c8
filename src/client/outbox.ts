import { MAX_UNANSWERED } from "../protocol/limits.ts";
import type { HostMessage } from "../protocol/messages.ts";
import type { Request } from "../protocol/requests.ts";
import { DONE, refuse, type Result } from "../core/result.ts";

/** Few enough to fit in the URL that takes a page to the table's new address. */
const MOVES_KEPT = 20;

type Entry = {
  readonly request: Request;
  readonly settle?: (result: Result<void>) => void;
  id?: number;
  /** Whether it has gone out on the present link. */
  isSent?: boolean;
};

/** Requests that the host has not answered yet. They outlive a lost link and are sent again. */
export class Outbox {
  #entries: Entry[] = [];
  /** Moves that were acknowledged, perhaps by a host that was cut off and has since given way. */
  #played: Entry[];
  #lastId = 0;

  /** `carried` is the `moves` of an outbox on the page that this one was opened from. */
  constructor(carried: readonly Request[] = []) {
    this.#played = carried.map((request) => ({ request, id: request.id }));
  }

  get holdsMove(): boolean {
    return this.#entries.some(isMove);
  }

  /** The latest, answered or not, with their numbers. */
  get moves(): Request[] {
    return [...this.#played, ...this.#entries].filter(isMove).map((each) => this.#numbered(each));
  }

  add(request: Request): Promise<Result<void>> {
    return new Promise((settle) => this.#entries.push({ request, settle }));
  }

  /**
   * Numbering goes on from the host's count, which a new tab or process could not know. Moves of
   * the match in play that this host never had are to be sent again.
   */
  catchUp(lastSeenByHost: number, match: string | null | undefined): void {
    const isMissing = ({ id = 0, request }: Entry): boolean =>
      id > lastSeenByHost && "match" in request && request.match === match;
    this.#entries.unshift(...this.#played.filter(isMissing));
    this.#lastId = Math.max(this.#lastId, lastSeenByHost, ...this.#played.map(({ id = 0 }) => id));
    this.#played = this.#played.filter((entry) => !isMissing(entry));
  }

  /** Numbers and returns what is next to send. With `again`, that includes what is unanswered. */
  take(again: boolean): Request[] {
    for (const entry of this.#entries) entry.isSent &&= !again;
    const due = this.#entries.slice(0, MAX_UNANSWERED).filter(({ isSent }) => !isSent);
    for (const entry of due) entry.isSent = true;
    return due.map((entry) => this.#numbered(entry));
  }

  /** Settles whatever this message answers. */
  hear(message: HostMessage): void {
    if (message.type === "ack") this.#settle(DONE, message.id);
    if (message.type === "closed") this.#settle(refuse(message.reason));
    if (message.type === "refused" && message.id !== undefined) {
      this.#settle(refuse(message.reason), message.id);
    }
  }

  #numbered(entry: Entry): Request {
    return { ...entry.request, id: entry.id ??= ++this.#lastId };
  }

  /** With no id, settles everything. */
  #settle(result: Result<void>, id?: number): void {
    const settled = this.#entries.filter((entry) => id === undefined || entry.id === id);
    this.#entries = this.#entries.filter((entry) => !settled.includes(entry));
    if (result.ok) this.#played = [...this.#played, ...settled.filter(isMove)].slice(-MOVES_KEPT);
    for (const entry of settled) entry.settle?.(result);
  }
}

function isMove({ request }: Entry): boolean {
  return request.type === "move";
}
