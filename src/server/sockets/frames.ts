import { Buffer } from "node:buffer";
// @ts-types="@types/ws"
import type { RawData } from "ws";
import { remembered } from "../../core/lazy.ts";
import type { ClosedMessage, HostMessage } from "../../protocol/messages.ts";

/** The first byte of an unfragmented text frame (RFC 6455, section 5.2). */
const WHOLE_TEXT = 0x81;

// The status codes of RFC 6455, section 7.4, and of the IANA registry.
export const NORMAL_CLOSURE = 1000;
export const PROTOCOL_ERROR = 1002;
export const INTERNAL_ERROR = 1011;
export const CLOSE_CODES: Partial<Record<ClosedMessage["code"], number>> = {
  ended: 1001,
  protocol: PROTOCOL_ERROR,
  removed: 1008,
  locked: 1008,
  password: 1008,
  busy: 1013,
};

/** Makes a message into a WebSocket frame once, however many sockets it is written to. */
export const frameOf = remembered((message: HostMessage): Uint8Array => {
  const payload = Buffer.from(textOf(message));
  return Buffer.concat([Uint8Array.of(WHOLE_TEXT, ...lengthBytes(payload.length)), payload]);
});

const textOfChange = remembered((change: object) => JSON.stringify(change));

/** Viewers' patches share most of their changes, and at a match's end those are long. */
function textOf(message: HostMessage): string {
  if (message.type !== "patch") return JSON.stringify(message);
  const ops = message.ops.map((change) => textOfChange(change));
  return `{"type":"patch","n":${message.n},"now":${message.now},"ops":[${ops}]}`;
}

/** A `Uint8Array` keeps the lowest byte of each. */
function lengthBytes(length: number): number[] {
  if (length < 126) return [length];
  if (length < 65_536) return [126, length >> 8, length];
  return [127, 0, 0, 0, 0, length >> 24, length >> 16, length >> 8, length];
}

export function parseFrame(data: RawData): unknown {
  try {
    return JSON.parse(String(data));
  } catch {
    return null;
  }
}
