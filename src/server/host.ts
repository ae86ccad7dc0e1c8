import { createServer, type Server } from "node:http";
import { getRequestListener } from "@hono/node-server";
import type { Hono } from "hono";
import { ok, type Result } from "../core/result.ts";
import type { Hosting } from "../table/state/state.ts";
import type { Table } from "../table/table.ts";
import { type Whereabouts, whereabouts } from "./addresses.ts";
import { AddressThrottles } from "./sockets/address_throttles.ts";
import { invitationTo } from "./invitation.ts";
import { type Limits, USUAL_LIMITS } from "./limits.ts";
import { listen } from "./listen.ts";
import { type Headers, isTrusted } from "./routes/origin_guard.ts";
import { PasswordLock } from "./sockets/password_lock.ts";
import { Quota } from "./quota.ts";
import { createRoutes } from "./routes/routes.ts";
import { Sockets } from "./sockets/sockets.ts";

/** Connections beyond the limits, for fetching the page and for being told that there is no room. */
const SPARE_CONNECTIONS = 256;
const GOODBYE_MS = 50;
/** An address whose sockets close faster than this waits a moment before its next hello is heard. */
const LEAVING = { perSecond: 50, burst: 200 };

export type HostOptions = Hosting & {
  readonly orNextPort: boolean;
  /** Whether the table is for one person's own browser: on loopback, with nobody to invite. */
  readonly private?: boolean;
  /** Adds routes behind the same guards as the page. */
  readonly extend?: (routes: Hono) => void;
  readonly limits?: Partial<Limits>;
};

export type Host = Whereabouts & { close(): Promise<void> };

/** Serves a table's page and socket. */
export async function host(table: Table, options: HostOptions): Promise<Result<Host>> {
  const { password, allowedHosts } = options;
  const bind = options.private ? "127.0.0.1" : options.bind;
  const limits = { ...USUAL_LIMITS, ...options.limits };
  const trusts = (headers: Headers): boolean => isTrusted(headers, allowedHosts);
  const routes = createRoutes(trusts);
  options.extend?.(routes);
  const server = guardedServer(routes, limits);
  const port = await listen(server, { port: options.port, bind, orNext: options.orNextPort });
  if (!port.ok) return port;

  const lock = password ? new PasswordLock(password, limits.wrongPasswordMs) : null;
  const sockets = new Sockets(
    { table, limits, lock, departures: new AddressThrottles(LEAVING) },
    trusts,
  );
  server.on("upgrade", (request, _stream, head) => sockets.upgrade(request, head));
  const where = whereabouts(bind, port.value, Deno.networkInterfaces());
  const invitation = options.private ? null : invitationTo(where.url, password);
  await table.openTo({ port: port.value, bind: options.bind, password, allowedHosts }, invitation);
  return ok({ ...where, close: () => shutDown(server, sockets) });
}

function guardedServer(routes: Hono, limits: Limits): Server {
  const server = createServer(
    { headersTimeout: limits.helloMs, connectionsCheckingInterval: limits.helloMs / 2 },
    getRequestListener(routes.fetch, { overrideGlobalObjects: false }),
  );
  const quota = new Quota(limits, SPARE_CONNECTIONS);
  server.on("connection", (stream) => quota.admit(stream).ok || stream.destroy());
  server.on("request", (request) => {
    const tooSlow = setTimeout(() => request.complete || request.socket.destroy(), limits.helloMs);
    Deno.unrefTimer(tooSlow);
    request.once("close", () => request.complete && clearTimeout(tooSlow));
  });
  // A connection that cannot be accepted, as when file handles run out, is no reason to stop.
  return server.on("error", () => {});
}

async function shutDown(server: Server, sockets: Sockets): Promise<void> {
  sockets.close();
  server.close();
  // Lets the goodbyes leave before the process does.
  await new Promise((resolve) => setTimeout(resolve, GOODBYE_MS));
  server.closeAllConnections();
}
