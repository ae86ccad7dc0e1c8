import type { Socket } from "node:net";
// @ts-types="@types/ws"
import type { RawData, WebSocket } from "ws";
import { type Hello, parseHello } from "../core/requests.ts";
import { type Refusal, refuse } from "../core/result.ts";
import type { Dismissal } from "../table/dismissals.ts";
import type { Session } from "../table/session.ts";
import type { Table } from "../table/table.ts";
import type { Frames } from "./frames.ts";
import type { Limits } from "./limits.ts";
import { Outflow } from "./outflow.ts";
import { Pace } from "./pace.ts";
import type { PasswordLock } from "./password_lock.ts";

/** What all the sockets of a table share. */
export type Venue = {
  readonly table: Table;
  readonly limits: Limits;
  readonly lock: PasswordLock | null;
  readonly frames: Frames;
};

const NO_HELLO: Dismissal = { code: "protocol", reason: "No hello came in time. Connect again." };
const FLOODED: Dismissal = { code: "busy", reason: "You sent too many messages. Connect again." };

/** One guest's socket, from its hello to its close. */
export class GuestSocket {
  readonly #socket: WebSocket;
  readonly #stream: Socket;
  readonly #venue: Venue;
  readonly #outflow: Outflow;
  readonly #pace: Pace;
  #session: Session | null = null;
  /** What came after a hello whose password is still being checked. */
  #early: unknown[] | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(socket: WebSocket, stream: Socket, venue: Venue) {
    this.#socket = socket;
    this.#stream = stream;
    this.#venue = venue;
    this.#outflow = new Outflow(socket, stream, venue.frames);
    this.#pace = new Pace(venue.limits.messagesPerSecond);
    this.#after(venue.limits.helloMs, () => this.turnAway(NO_HELLO));
    socket.on("message", (data) => this.#guarded(() => this.#receive(parseFrame(data))));
    socket.on("ping", () => this.#count());
    socket.on("error", () => socket.terminate());
    socket.on("close", () => this.#guarded(() => this.#end()));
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
    const isFine = this.#count();
    if (this.#socket.readyState !== this.#socket.OPEN) return;
    if (this.#session) this.#session.receive(frame, isFine ? undefined : this.#tooFast());
    else if (this.#early) this.#early.push(frame);
    else this.#greet(frame);
  }

  #count(): boolean {
    const pace = this.#pace.count(performance.now());
    if (pace === "flood") this.turnAway(FLOODED);
    return pace === "fine";
  }

  #tooFast(): Refusal {
    return refuse(
      `Too fast: send at most ${this.#venue.limits.messagesPerSecond} messages a second.`,
    );
  }

  #greet(frame: unknown): void {
    const { table, lock } = this.#venue;
    const hello = parseHello(frame);
    if (!hello.ok) return this.turnAway({ code: "protocol", reason: hello.reason });
    if (!lock || table.recognizes(hello.value)) return this.#enter(hello.value);
    const address = this.#stream.remoteAddress ?? "";
    const { afterMs, objection } = lock.try(address, hello.value.password, performance.now());
    this.#early = [];
    this.#after(afterMs, () => objection ? this.turnAway(objection) : this.#enter(hello.value));
  }

  #enter(hello: Hello): void {
    const objection = this.#venue.table.objectionTo(hello);
    if (objection) return this.close(objection);
    clearTimeout(this.#timer);
    this.#timer = undefined;
    // The whole welcome leaves in one write.
    this.#stream.cork();
    this.#session = this.#venue.table.join(hello, this.#outflow);
    this.#stream.uncork();
    for (const frame of this.#early?.splice(0) ?? []) this.#receive(frame);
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

function parseFrame(data: RawData): unknown {
  try {
    return JSON.parse(String(data));
  } catch {
    return null;
  }
}
