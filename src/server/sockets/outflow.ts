import type { Socket } from "node:net";
// @ts-types="@types/ws"
import type { WebSocket } from "ws";
import type { HostMessage } from "../../protocol/messages.ts";
import type { Peer } from "../../table/ports.ts";
import { CLOSE_CODES, frameOf, INTERNAL_ERROR, NORMAL_CLOSURE } from "./frames.ts";

const PING_EVERY_BYTES = 64 * 1024;
/** A reader this far behind is sent no more until it catches up. */
const MOST_UNREAD_BYTES = 2 * PING_EVERY_BYTES;
const MOST_HELD_MESSAGES = 200;
const MOST_BUFFERED_BYTES = 1024 * 1024;

/**
 * What goes out on one socket. The system would queue megabytes of stale states for a slow reader
 * without a word, so each ping carries the count of bytes sent, and its pong says they were read.
 */
export class Outflow implements Peer {
  readonly #socket: WebSocket;
  readonly #stream: Socket;
  readonly #held: HostMessage[] = [];
  #sent = 0;
  #pinged = 0;
  #read = 0;
  #answered = true;
  #closeCode = INTERNAL_ERROR;

  constructor(socket: WebSocket, stream: Socket) {
    this.#socket = socket;
    this.#stream = stream;
    socket.on("pong", (count) => this.#confirm(Number(String(count))));
  }

  send(message: HostMessage, whole?: () => HostMessage): void {
    if (message.type === "closed") this.#closeCode = CLOSE_CODES[message.code] ?? NORMAL_CLOSURE;
    if (this.#isBehind) this.#hold(whole?.() ?? message);
    else this.#write(message);
  }

  together(action: () => void): void {
    this.#stream.cork();
    action();
    this.#stream.uncork();
  }

  /** What was held goes first, since it ends with the reason. */
  close(): void {
    for (const message of this.#held.splice(0)) this.#write(message);
    this.#socket.close(this.#closeCode);
  }

  /** Drops a peer that has not answered since the last beat. */
  beat(): void {
    if (!this.#answered) return this.#socket.terminate();
    this.#answered = false;
    this.#ping();
  }

  get #isBehind(): boolean {
    return this.#sent - this.#read > MOST_UNREAD_BYTES;
  }

  #write(message: HostMessage): void {
    if (this.#socket.readyState !== this.#socket.OPEN) return;
    const frame = frameOf(message);
    this.#stream.write(frame);
    this.#sent += frame.length;
    if (this.#sent - this.#pinged >= PING_EVERY_BYTES) this.#ping();
  }

  /** A newer state takes the older one's place, so it still comes before its acknowledgement. */
  #hold(message: HostMessage): void {
    const supersedes = ["state", "table", "snapshot"].includes(message.type);
    const stale = supersedes ? this.#held.findIndex(({ type }) => type === message.type) : -1;
    if (stale !== -1) this.#held[stale] = message;
    else if (this.#held.push(message) > MOST_HELD_MESSAGES) this.#makeRoom();
  }

  /** Other people's talk must not cost anyone their link. */
  #makeRoom(): void {
    const oldestChat = this.#held.findIndex(({ type }) => type === "chat");
    if (oldestChat === -1) this.#socket.terminate();
    else this.#held.splice(oldestChat, 1);
  }

  #ping(): void {
    this.#pinged = this.#sent;
    this.#socket.ping(String(this.#sent));
  }

  #confirm(count: number): void {
    // A pong can be made up by a peer that reads nothing.
    if (this.#stream.writableLength > MOST_BUFFERED_BYTES) return this.#socket.terminate();
    this.#answered = true;
    if (count > this.#read && count <= this.#pinged) this.#read = count;
    for (const message of this.#held.splice(0)) this.send(message);
  }
}
