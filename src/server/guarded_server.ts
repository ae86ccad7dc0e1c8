import { createServer, type RequestListener, type Server } from "node:http";
import type { Socket } from "node:net";
import type { Limits } from "./limits.ts";
import { Quota } from "./quota.ts";

/** Connections beyond the limits, for fetching the page and for being told that there is no room. */
const SPARE_CONNECTIONS = 256;

/** An HTTP server that takes only so many connections, and waits only so long for a request. */
export function guardedServer(listener: RequestListener, limits: Limits): Server {
  const quota = new Quota(limits, SPARE_CONNECTIONS);
  const deadlines = new WeakMap<Socket, ReturnType<typeof setTimeout>>();
  const answering = new WeakMap<Socket, { complete: boolean }>();
  const stopWaiting = (stream: Socket): void => clearTimeout(deadlines.get(stream));
  const awaitRequest = (stream: Socket): void => {
    stopWaiting(stream);
    if (stream.destroyed) return;
    const giveUp = (): unknown => answering.get(stream)?.complete || stream.destroy();
    deadlines.set(stream, setTimeout(giveUp, limits.helloMs));
  };
  return createServer(listener)
    .on("connection", (stream) => {
      if (!quota.admit(stream).ok) stream.destroy();
      stream.once("close", () => stopWaiting(stream));
      awaitRequest(stream);
    })
    .on("request", (request, response) => {
      const stream = request.socket;
      answering.set(stream, request);
      response.once("finish", () => {
        answering.delete(stream);
        if (request.complete) awaitRequest(stream);
      });
    })
    .on("upgrade", (request) => stopWaiting(request.socket))
    // A connection that cannot be accepted, as when file handles run out, is no reason to stop.
    .on("error", () => {});
}
