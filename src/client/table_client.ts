import { PROTOCOL } from "../protocol/limits.ts";
import type { ClosedMessage, HostMessage } from "../protocol/messages.ts";
import type { Hello, Request } from "../protocol/requests.ts";
import { DONE, refuse, type Result } from "../core/result.ts";
import { afterMessage, type ClientState, UNCONNECTED } from "./client_state.ts";
import type { Connection, Dial } from "./connection.ts";
import { Outbox } from "./outbox.ts";
import { withWholeStates } from "./whole_states.ts";

export type Identity = Omit<Hello, "type" | "protocol" | "window" | "returning">;
/** `message` is null when only the state of the link has changed. */
export type Listener = (message: HostMessage | null, before: ClientState) => void;

export type Patience = {
  /** Silence for this long brings a ping. */
  readonly quietMs: number;
  /** A hello or a ping unanswered for this long means that the link is dead. */
  readonly answerMs: number;
  readonly retryMs: number;
};

const OF_ONE_MATCH = ["move", "giveup", "again", "restart", "end", "next"];
const GOODBYE_MS = 300;
const USUAL_PATIENCE: Patience = { quietMs: 5000, answerMs: 4000, retryMs: 500 };

/** One person's place at a table. It reconnects by itself and loses no request. */
export class TableClient {
  readonly #dial: Dial;
  readonly #identity: Identity;
  readonly #patience: Patience;
  readonly #outbox = new Outbox();
  readonly #listeners = new Set<Listener>();
  readonly #window = Math.random().toString(36);
  #known = UNCONNECTED;
  #connection: Connection | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(dial: Dial, identity: Identity, patience: Patience = USUAL_PATIENCE) {
    this.#dial = withWholeStates(dial);
    this.#identity = identity;
    this.#patience = patience;
  }

  get known(): ClientState {
    return this.#known;
  }

  listen(listener: Listener): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  connect(): void {
    this.#hangUp();
    this.#wait(this.#patience.answerMs, () => this.#lost());
    this.#connection = this.#dial(this.#hello(), {
      message: (message) => this.#receive(message),
      lost: () => this.#lost(),
    });
  }

  /** Settles when the host has answered, however many reconnections that takes. */
  request(request: Request): Promise<Result<void>> {
    if (this.#known.closed) return Promise.resolve(refuse(this.#known.closed.reason));
    // Held through a lost link, or tapped twice, it must not land in a later match.
    const isPlay = OF_ONE_MATCH.includes(request.type);
    const match = this.#known.state?.match ?? undefined;
    const answer = this.#outbox.add(isPlay ? { match, ...request } as Request : request);
    this.#flush(false);
    return answer;
  }

  move(command: string): Promise<Result<void>> {
    return this.request({ type: "move", command });
  }

  /** Tests the link now. A phone that wakes may hold a socket that only looks open. */
  probe(): void {
    if (this.#known.link === "reconnecting") return this.connect();
    if (this.#known.link !== "open") return;
    this.#wait(this.#patience.answerMs, () => this.#lost());
    this.#connection?.send({ type: "ping" });
  }

  /** Says goodbye, but does not wait long on a host that may be gone. */
  async leave(): Promise<void> {
    const giveUp = setTimeout(() => {
      if (this.#outbox.holdsMove) this.#receive(UNSENT);
      this.close();
    }, GOODBYE_MS);
    await this.request({ type: "leave" });
    clearTimeout(giveUp);
    this.close();
  }

  close(): void {
    this.#receive({ type: "closed", code: "left", reason: "You left the table." });
  }

  #hello(): Hello {
    const { you } = this.#known;
    const first = { type: "hello", protocol: PROTOCOL, window: this.#window } as const;
    if (!you) return { ...this.#identity, ...first };
    const role = you.seated ? "player" : "spectator";
    return { ...this.#identity, ...first, name: you.name, token: you.token, role, returning: true };
  }

  #receive(message: HostMessage): void {
    const before = this.#known;
    if (before.closed) return;
    // Whoever has a place waits for a busy host.
    if (before.you && message.type === "closed" && message.code === "busy") return this.#lost();
    this.#known = afterMessage(before, message, Date.now());
    this.#wait(
      this.#patience.quietMs,
      () => this.#known.link === "open" ? this.probe() : this.#lost(),
    );
    if (message.type === "you") this.#outbox.catchUp(message.lastRequest);
    if (message.type === "you" && before.link !== "open") this.#flush(true);
    if (message.type === "closed") this.#hangUp();
    for (const listener of this.#listeners) listener(message, before);
    this.#settle(message);
  }

  #settle(message: HostMessage): void {
    if (message.type === "ack") this.#outbox.settle(DONE, message.id);
    if (message.type === "closed") this.#outbox.settle(refuse(message.reason));
    if (message.type === "refused" && message.id !== undefined) {
      this.#outbox.settle(refuse(message.reason), message.id);
    }
    this.#flush(false);
  }

  #flush(again: boolean): void {
    if (this.#known.link !== "open") return;
    for (const request of this.#outbox.take(again)) this.#connection?.send(request);
  }

  #lost(): void {
    const before = this.#known;
    if (!before.you) return this.#receive(UNREACHABLE);
    this.#hangUp();
    this.#known = { ...before, link: "reconnecting" };
    // The spread keeps a whole room from knocking at the same instant.
    this.#wait(this.#patience.retryMs * (1 + 2 * Math.random()), () => this.connect());
    if (before.link === "open") { for (const listener of this.#listeners) listener(null, before); }
  }

  #hangUp(): void {
    clearTimeout(this.#timer);
    this.#connection?.close();
    this.#connection = null;
  }

  #wait(milliseconds: number, action: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, milliseconds);
  }
}

const UNSENT: HostMessage = {
  type: "refused",
  reason: "The link is down, so your last move may not have reached the host.",
};

const UNREACHABLE: ClosedMessage = {
  type: "closed",
  code: "unreachable",
  reason: "No table answers at that address. Check it, and that you are on the host's network.",
};
