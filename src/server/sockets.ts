import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
// @ts-types="@types/ws"
import { WebSocketServer } from "ws";
import { MAX_FRAME_BYTES } from "../core/limits.ts";
import type { Table } from "../table/table.ts";
import { GuestSocket } from "./guest_socket.ts";
import type { Headers } from "./origin_guard.ts";

const HEARTBEAT_MS = 6000;

/** Every open socket of a table. */
export class Sockets {
  readonly #server = new WebSocketServer({
    noServer: true,
    maxPayload: MAX_FRAME_BYTES,
    clientTracking: false,
  });
  readonly #guests = new Set<GuestSocket>();
  readonly #heartbeat = setInterval(
    () => this.#guests.forEach((guest) => guest.beat()),
    HEARTBEAT_MS,
  );
  readonly #table: Table;
  readonly #isTrusted: (headers: Headers) => boolean;

  constructor(table: Table, isTrusted: (headers: Headers) => boolean) {
    this.#table = table;
    this.#isTrusted = isTrusted;
  }

  upgrade(
    request: IncomingMessage,
    stream: Duplex,
    head: Parameters<WebSocketServer["handleUpgrade"]>[2],
  ): void {
    stream.on("error", () => stream.destroy());
    if (!this.#isTrusted(request.headers)) return decline(stream, "403 Forbidden");
    if (request.url?.split("?")[0] !== "/ws") return decline(stream, "404 Not Found");
    this.#server.handleUpgrade(request, stream, head, (socket) => {
      const guest = new GuestSocket(socket, this.#table);
      this.#guests.add(guest);
      socket.on("close", () => this.#guests.delete(guest));
    });
  }

  close(): void {
    clearInterval(this.#heartbeat);
    for (const guest of this.#guests) guest.close();
  }
}

function decline(stream: Duplex, status: string): void {
  stream.end(`HTTP/1.1 ${status}\r\nConnection: close\r\nContent-Length: 0\r\n\r\n`);
}
