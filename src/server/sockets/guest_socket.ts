import type { Socket } from "node:net";
// @ts-types="@types/ws"
import type { WebSocket } from "ws";
import { type Refusal, refuse } from "../../core/result.ts";
import { Throttle } from "../../core/throttle.ts";
import type { Dismissal } from "../../protocol/messages.ts";
import { type Hello, parseHello } from "../../protocol/requests.ts";
import type { Session } from "../../table/requests/session.ts";
import type { Table } from "../../table/table.ts";
import type { Limits } from "../limits.ts";
import { isRudeName } from "../rude_names.ts";
import type { AddressThrottles } from "./address_throttles.ts";
import { parseFrame } from "./frames.ts";
import { Outflow } from "./outflow.ts";
import type { PasswordLock } from "./password_lock.ts";

/** What all the sockets of a table share. */
export type Shared = {
  readonly table: Table;
  readonly limits: Limits;
  readonly lock: PasswordLock | null;
  readonly departures: AddressThrottles;
};

/** How many seconds' worth of messages may come at once, as they do after a hiccup in the Wi-Fi. */
const BURST_SECONDS = 2;
/** A sender this far beyond that has ignored its refusals. */
const FLOOD_MS = 8000;
const LONGEST_WAIT_TO_RETURN_MS = 1000;
const OWN_COMPUTER = /^((::ffff:)?127\.0\.0\.1|::1)$/;

const NO_HELLO: Dismissal = { code: "protocol", reason: "No hello came in time. Connect again." };
const FLOODED: Dismissal = { code: "busy", reason: "You sent too many messages. Connect again." };

/** One guest's socket, from its hello to its close. */
export class GuestSocket {
  readonly #socket: WebSocket;
  readonly #stream: Socket;
  readonly #shared: Shared;
  readonly #address: string;
  readonly #outflow: Outflow;
  readonly #pace: Throttle;
  #session: Session | null = null;
  /** What came after a hello that is being kept waiting. */
  #early: unknown[] | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(socket: WebSocket, stream: Socket, shared: Shared) {
    const perSecond = shared.limits.messagesPerSecond;
    this.#socket = socket;
    this.#stream = stream;
    this.#shared = shared;
    this.#address = stream.remoteAddress ?? "";
    this.#outflow = new Outflow(socket, stream);
    this.#pace = new Throttle({ perSecond, burst: BURST_SECONDS * perSecond });
    this.#after(shared.limits.helloMs, () => this.turnAway(NO_HELLO));
    socket.on("message", (data) => this.#guarded(() => this.#receive(parseFrame(data))));
    socket.on("ping", () => this.#count());
    socket.on("error", () => socket.terminate());
    socket.on("close", () => this.#guarded(() => this.#closed()));
  }

  beat(): void {
    this.#outflow.beat();
  }

  /** A client that knows only the public messages learns the reason from the `refused`. */
  turnAway(dismissal: Dismissal): void {
    this.#outflow.send({ type: "refused", reason: dismissal.reason });
    this.close(dismissal);
  }

  close(dismissal: Dismissal): void {
    this.#outflow.send({ type: "closed", ...dismissal });
    this.#outflow.close();
    this.#end();
  }

  #receive(frame: unknown): void {
    const isWithinRate = this.#count();
    if (this.#socket.readyState !== this.#socket.OPEN || this.#socket.isPaused) return;
    if (this.#session) this.#session.receive(frame, isWithinRate ? undefined : this.#tooFast());
    else if (this.#early) this.#early.push(frame);
    else this.#greet(frame);
  }

  /** Counts one frame, and gives whether it was within the rate. A flood ends the link. */
  #count(): boolean {
    const now = performance.now();
    const ahead = this.#pace.waitMs(now);
    this.#pace.spend(now);
    if (ahead > FLOOD_MS && !this.#socket.isPaused) {
      this.#socket.pause();
      if (this.#session) this.#session.afterAnswers(() => this.turnAway(FLOODED));
      else this.turnAway(FLOODED);
    }
    return ahead === 0;
  }

  #tooFast(): Refusal {
    return refuse(
      `Too fast: send at most ${this.#shared.limits.messagesPerSecond} messages a second.`,
    );
  }

  #greet(frame: unknown): void {
    const { table, lock, departures } = this.#shared;
    const hello = parseHello(frame);
    if (!hello.ok) return this.turnAway({ code: "protocol", reason: hello.reason });
    const now = performance.now();
    const { afterMs, objection } = lock && !table.recognizes(hello.value)
      ? lock.try(this.#address, hello.value.password, now)
      : { afterMs: departures.of(this.#address, now).waitMs(now), objection: null };
    if (afterMs === 0 && !objection) return this.#enter(hello.value);
    this.#early = [];
    this.#after(afterMs, () => objection ? this.turnAway(objection) : this.#enter(hello.value));
  }

  #enter(hello: Hello): void {
    const isOwn = OWN_COMPUTER.test(this.#address) || this.#address === this.#stream.localAddress;
    const arrival = { device: isOwn ? null : this.#address, hasRudeName: isRudeName(hello.name) };
    const objection = this.#shared.table.objectionTo(hello, arrival);
    if (objection) return this.close(objection);
    clearTimeout(this.#timer);
    this.#session = this.#shared.table.join(hello, this.#outflow, arrival);
    for (const frame of this.#early?.splice(0) ?? []) this.#receive(frame);
  }

  #closed(): void {
    const now = performance.now();
    const departures = this.#shared.departures.of(this.#address, now);
    if (departures.waitMs(now) < LONGEST_WAIT_TO_RETURN_MS) departures.spend(now);
    this.#end();
  }

  #end(): void {
    clearTimeout(this.#timer);
    this.#session?.close();
  }

  #after(milliseconds: number, action: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#guarded(action), milliseconds);
  }

  /** A fault met on one guest's behalf costs that guest the link, and nobody else anything. */
  #guarded(action: () => void): void {
    try {
      action();
    } catch {
      this.#socket.terminate();
    }
  }
}
