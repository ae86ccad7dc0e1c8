// A standby's port before it hosts anything. It answers knocks, and shows nobody the table.
// @ts-types="@types/ws"
import { WebSocketServer } from "ws";
import { ok, type Result } from "../../core/result.ts";
import { whereabouts } from "../addresses.ts";
import { guardedServer } from "../guarded_server.ts";
import { USUAL_LIMITS } from "../limits.ts";
import { listen, type Wanted } from "../listen.ts";
import { decline, SOCKET_OPTIONS } from "../sockets/sockets.ts";
import { type Answerer, takeKnock } from "./lines.ts";

const NOT_YET = "This computer is standing by for a table. Join the table at its host's address.";

export type Door = {
  readonly url: string;
  readonly port: number;
  /** Frees the port. Knocks that have been heard can still be answered. */
  close(): void;
};

export async function openDoor(wanted: Wanted, answer: Answerer): Promise<Result<Door>> {
  const { helloMs } = USUAL_LIMITS;
  const sockets = new WebSocketServer(SOCKET_OPTIONS);
  const server = guardedServer((_, response) => {
    response.writeHead(503, { "Content-Type": "text/plain", "Connection": "close" }).end(NOT_YET);
  }, USUAL_LIMITS);
  server.on("upgrade", (request, _stream, head) => {
    if (request.url !== "/knock") return decline(request.socket, "503 Service Unavailable");
    sockets.handleUpgrade(request, request.socket, head, (socket) => {
      takeKnock(socket, helloMs, answer);
    });
  });
  const port = await listen(server, wanted);
  if (!port.ok) return port;
  const { url } = whereabouts(wanted.bind, port.value, Deno.networkInterfaces());
  return ok({ url, port: port.value, close: () => void server.close() });
}
