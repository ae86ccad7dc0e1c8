// @ts-types="@types/ws"
import type { RawData, WebSocket } from "ws";
import { PROTOCOL } from "../core/limits.ts";
import type { ClosedMessage, HostMessage } from "../core/messages.ts";
import { parseHello } from "../core/requests.ts";
import type { Peer } from "../table/ports.ts";
import type { Session } from "../table/session.ts";
import type { Table } from "../table/table.ts";

/** One guest's socket, from its hello to its close. */
export class GuestSocket implements Peer {
  readonly #socket: WebSocket;
  readonly #table: Table;
  #session: Session | null = null;
  #answered = true;

  constructor(socket: WebSocket, table: Table) {
    this.#socket = socket;
    this.#table = table;
    socket.on("message", (data) => this.#receive(data));
    socket.on("pong", () => this.#answered = true);
    socket.on("error", () => socket.terminate());
    socket.on("close", () => this.#session?.close());
  }

  send(message: HostMessage): void {
    this.#socket.send(JSON.stringify(message));
  }

  close(): void {
    this.#socket.close();
  }

  /** Drops a peer that has not answered since the last beat. */
  beat(): void {
    if (!this.#answered) return this.#socket.terminate();
    this.#answered = false;
    this.#socket.ping();
  }

  #receive(data: RawData): void {
    try {
      const frame = parseFrame(data);
      if (this.#session) this.#session.receive(frame);
      else this.#greet(frame);
    } catch {
      this.#socket.terminate();
    }
  }

  #greet(frame: unknown): void {
    const hello = parseHello(frame);
    if (!hello.ok) return this.#turnAway("protocol", hello.reason);
    if (hello.value.protocol !== PROTOCOL) {
      return this.#turnAway("protocol", `This table speaks protocol ${PROTOCOL}. Update Parlor.`);
    }
    this.#session = this.#table.join(hello.value, this);
  }

  #turnAway(code: ClosedMessage["code"], reason: string): void {
    this.send({ type: "refused", reason });
    this.send({ type: "closed", code, reason });
    this.#socket.removeAllListeners("message");
    this.close();
  }
}

function parseFrame(data: RawData): unknown {
  try {
    return JSON.parse(String(data));
  } catch {
    return null;
  }
}
