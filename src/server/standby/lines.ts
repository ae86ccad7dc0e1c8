// The two kinds of socket that are not a guest's: a knock, and a standby's line to its host.
import * as v from "valibot";
// @ts-types="@types/ws"
import type { WebSocket } from "ws";
import {
  type Knock,
  KnockSchema,
  type LineListener,
  type Offer,
  OfferSchema,
  type Reply,
  ReplySchema,
} from "../../protocol/standby.ts";
import type { Succession } from "../../table/standby/succession.ts";
import { isLoopback } from "../addresses.ts";
import { NORMAL_CLOSURE, parseFrame, PROTOCOL_ERROR } from "../sockets/frames.ts";

/** Gives the epoch, if the table is here and has moved on. */
export type Answerer = (knock: Knock) => number | null | Promise<number | null>;

/** A knock that has no answer is only hung up on. */
export function takeKnock(socket: WebSocket, helloMs: number, answer: Answerer): void {
  onFirst(socket, helloMs, KnockSchema, async (knock) => {
    const epoch = await Promise.resolve(answer(knock)).catch(() => null);
    if (epoch !== null) socket.send(JSON.stringify({ epoch }));
    socket.close(NORMAL_CLOSURE);
  });
}

export function takeOffer(
  socket: WebSocket,
  from: string,
  helloMs: number,
  succession: Succession,
): void {
  onFirst(socket, helloMs, OfferSchema, (offer) => {
    const listener = succession.offer({ token: offer.token, url: urlOf(offer, from) }, {
      send: (message) => socket.send(JSON.stringify(message)),
      close: () => socket.close(NORMAL_CLOSURE),
    });
    if (listener) listenTo(socket, listener);
  });
}

function listenTo(socket: WebSocket, listener: LineListener<Reply>): void {
  socket.on("close", listener.lost).on("message", (data) => {
    const reply = parseFrame(data);
    if (v.is(ReplySchema, reply)) listener.message(reply);
    else socket.close(PROTOCOL_ERROR);
  });
}

/** Of a standby's addresses, the one that reached us is on the guests' network. */
function urlOf({ url, anyAddress }: Offer, from: string): string {
  const address = from.replace(/^::ffff:/, "");
  if (!anyAddress || isLoopback(address) || address.includes(":")) return url;
  return `http://${address}:${new URL(url).port || 80}`;
}

function onFirst<Frame>(
  socket: WebSocket,
  helloMs: number,
  schema: v.GenericSchema<unknown, Frame>,
  take: (frame: Frame) => unknown,
): void {
  const timer = setTimeout(() => socket.close(PROTOCOL_ERROR), helloMs);
  socket.on("error", () => socket.terminate()).on("close", () => clearTimeout(timer));
  socket.once("message", (data) => {
    clearTimeout(timer);
    const frame = v.safeParse(schema, parseFrame(data));
    if (frame.success) take(frame.output);
    else socket.close(PROTOCOL_ERROR);
  });
}
