import { PROTOCOL } from "../protocol/limits.ts";
import type { ClosedMessage, HostMessage } from "../protocol/messages.ts";
import type { Hello, Request } from "../protocol/requests.ts";
import { refuse, type Result } from "../core/result.ts";
import { afterMessage, type ClientState, UNCONNECTED } from "./client_state.ts";
import type { Connection, Dial } from "./connection.ts";
import { Outbox } from "./outbox.ts";
import { withWholeStates } from "./whole_states.ts";

export type Identity = Omit<Hello, "type" | "protocol" | "window" | "returning"> & {
  /** Moves that were made at the table's last address. */
  readonly carried?: readonly Request[];
};
/** `message` is null when only the state of the link has changed. */
export type Listener = (message: HostMessage | null, before: ClientState) => void;

export type Patience = {
  /** Silence for this long brings a ping. */
  readonly quietMs: number;
  /** A hello or a ping unanswered for this long means that the link is dead. */
  readonly answerMs: number;
  readonly retryMs: number;
  /** From 0 to 1. It keeps a whole room from dialling at the same instant. */
  readonly spread: () => number;
  /** Sets a timer, and gives a function that cancels it. */
  readonly after: (milliseconds: number, action: () => void) => () => void;
};

const OF_ONE_MATCH = ["move", "giveup", "again", "restart", "end", "next", "reveal"];
const GOODBYE_MS = 300;
const USUAL_PATIENCE: Patience = {
  quietMs: 5000,
  answerMs: 4000,
  retryMs: 500,
  spread: Math.random,
  after(milliseconds, action) {
    const timer = setTimeout(action, milliseconds);
    return () => clearTimeout(timer);
  },
};

/** One person's place at a table. It reconnects by itself and loses no request. */
export class TableClient {
  /** Answers a request on this device, or gives null to let it go to the host. */
  intercept: (request: Request) => Result<void> | null = () => null;
  readonly patience: Patience;
  readonly outbox: Outbox;
  readonly #dial: Dial;
  readonly #identity: Identity;
  readonly #listeners = new Set<Listener>();
  readonly #window = Math.random().toString(36);
  #known = UNCONNECTED;
  #connection: Connection | null = null;
  #cancelTimer: (() => void) | undefined;

  constructor(dial: Dial, { carried, ...identity }: Identity, patience: Partial<Patience> = {}) {
    this.#dial = withWholeStates(dial);
    this.#identity = identity;
    this.patience = { ...USUAL_PATIENCE, ...patience };
    this.outbox = new Outbox(carried);
  }

  get known(): ClientState {
    return this.#known;
  }

  listen(listener: Listener): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  connect(): void {
    if (this.#known.closed) return;
    if (this.#known.link === "open") this.#known = { ...this.#known, link: "reconnecting" };
    this.#hangUp();
    this.#wait(this.patience.answerMs, () => this.#lost());
    this.#connection = this.#dial(this.#hello(), {
      message: (message) => this.#receive(message),
      lost: () => this.#lost(),
    });
  }

  /** Settles when the host has answered, however many reconnections that takes. */
  request(request: Request): Promise<Result<void>> {
    if (this.#known.closed) return Promise.resolve(refuse(this.#known.closed.reason));
    const answered = this.intercept(request);
    if (answered) return Promise.resolve(answered);
    // Held through a lost link, or tapped twice, it must not land in a later match.
    const isPlay = OF_ONE_MATCH.includes(request.type);
    const match = this.#known.state?.match ?? (request.type === "next" ? "" : undefined);
    const answer = this.outbox.add(isPlay ? { match, ...request } as Request : request);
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
    this.#wait(this.patience.answerMs, () => this.#lost());
    this.#connection?.send({ type: "ping" });
  }

  /** Says goodbye, but does not wait long on a host that may be gone. */
  async leave(): Promise<void> {
    const giveUp = setTimeout(() => {
      if (this.outbox.holdsMove) this.#receive(UNSENT);
      this.close();
    }, GOODBYE_MS);
    await this.request({ type: "leave" });
    clearTimeout(giveUp);
    this.close();
  }

  /** Shows a message of this device's own, as if the host had sent it. */
  tell(message: HostMessage): void {
    for (const listener of this.#listeners) listener(message, this.#known);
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
    // Whoever has a place waits for a busy host, and looks for a table that has moved.
    const isPassing = message.type === "closed" && (message.code === "busy" || message.movedTo);
    if (before.you && isPassing) return this.#lost();
    this.#known = afterMessage(before, message, Date.now());
    const afterSilence = (): void => this.#known.link === "open" ? this.probe() : this.#lost();
    this.#wait(this.patience.quietMs, afterSilence);
    if (message.type === "you" && before.link !== "open") {
      this.outbox.catchUp(message.lastRequest, before.state?.match);
      this.#flush(true);
    }
    if (message.type === "closed") this.#hangUp();
    for (const listener of this.#listeners) listener(message, before);
    this.outbox.hear(message);
    this.#flush(false);
  }

  #flush(again: boolean): void {
    if (this.#known.link !== "open") return;
    for (const request of this.outbox.take(again)) this.#connection?.send(request);
  }

  #lost(): void {
    const before = this.#known;
    if (!before.you) return this.#receive(UNREACHABLE);
    this.#hangUp();
    this.#known = { ...before, link: "reconnecting" };
    this.#wait(this.patience.retryMs * (1 + 2 * this.patience.spread()), () => this.connect());
    if (before.link !== "open") return;
    for (const listener of this.#listeners) listener(null, before);
  }

  #hangUp(): void {
    this.#cancelTimer?.();
    this.#connection?.close();
    this.#connection = null;
  }

  #wait(milliseconds: number, action: () => void): void {
    this.#cancelTimer?.();
    this.#cancelTimer = this.patience.after(milliseconds, action);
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
