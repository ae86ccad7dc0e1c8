import type { IncomingMessage } from "node:http";
import type { Socket } from "node:net";
// @ts-types="@types/ws"
import { type WebSocket, WebSocketServer } from "ws";
import { MAX_FRAME_BYTES } from "../../protocol/limits.ts";
import { ENDED } from "../../table/people/audience.ts";
import { answerTo } from "../../table/standby/copy.ts";
import { Quota } from "../quota.ts";
import type { Headers } from "../routes/origin_guard.ts";
import { takeKnock, takeOffer } from "../standby/lines.ts";
import { GuestSocket, type Shared } from "./guest_socket.ts";

export const SOCKET_OPTIONS = {
  noServer: true,
  clientTracking: false,
  maxPayload: MAX_FRAME_BYTES,
  /** How long a peer that was sent away has to agree. */
  closeTimeout: 1000,
};

const PATHS = ["/ws", "/knock", "/standby"];

/** Every open socket of a table. */
export class Sockets {
  readonly #server = new WebSocketServer(SOCKET_OPTIONS);
  readonly #guests = new Set<GuestSocket>();
  readonly #shared: Shared;
  readonly #isTrusted: (headers: Headers) => boolean;
  readonly #quota: Quota;
  readonly #heartbeat: ReturnType<typeof setInterval>;

  constructor(shared: Shared, isTrusted: (headers: Headers) => boolean) {
    this.#shared = shared;
    this.#isTrusted = isTrusted;
    this.#quota = new Quota(shared.limits);
    this.#heartbeat = setInterval(
      () => this.#guests.forEach((guest) => guest.beat()),
      shared.limits.heartbeatMs,
    );
  }

  upgrade(request: IncomingMessage, head: Parameters<WebSocketServer["handleUpgrade"]>[2]): void {
    const stream = request.socket;
    const path = request.url?.split("?")[0] ?? "";
    // A knock comes from the last host's page, so its key stands in for its origin.
    const headers = path === "/knock" ? { host: request.headers.host } : request.headers;
    if (!this.#isTrusted(headers)) return decline(stream, "403 Forbidden");
    if (!PATHS.includes(path)) return decline(stream, "404 Not Found");
    this.#server.handleUpgrade(request, stream, head, (socket) => {
      const { table, limits: { helloMs } } = this.#shared;
      if (path === "/ws") return this.#admit(socket, stream);
      if (path === "/knock") {
        return takeKnock(socket, helloMs, (knock) => answerTo(knock, table.state));
      }
      takeOffer(socket, stream.remoteAddress ?? "", helloMs, table.succession);
    });
  }

  #admit(socket: WebSocket, stream: Socket): void {
    const guest = new GuestSocket(socket, stream, this.#shared);
    // A page cannot read the status of a failed upgrade, so it is told on the socket.
    const admitted = this.#quota.admit(stream);
    if (!admitted.ok) return guest.turnAway({ code: "busy", reason: admitted.reason });
    this.#guests.add(guest);
    socket.on("close", () => this.#guests.delete(guest));
  }

  close(): void {
    clearInterval(this.#heartbeat);
    this.#server.close();
    for (const guest of this.#guests) guest.close(ENDED);
  }
}

export function decline(stream: Socket, status: string): void {
  stream.on("error", () => stream.destroy());
  const response = `HTTP/1.1 ${status}\r\nConnection: close\r\nContent-Length: 0\r\n\r\n`;
  stream.end(response, () => stream.destroy());
}
