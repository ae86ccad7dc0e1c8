import type { Server } from "node:http";
import { getRequestListener } from "@hono/node-server";
import type { Hono } from "hono";
import { DONE, ok, type Result } from "../core/result.ts";
import type { Hosting } from "../table/state/state.ts";
import type { Table } from "../table/table.ts";
import type { Whereabouts } from "./addresses.ts";
import { AddressWatcher } from "./address_watcher.ts";
import { AddressThrottles } from "./sockets/address_throttles.ts";
import { guardedServer } from "./guarded_server.ts";
import { invitationTo } from "./invitation.ts";
import { type Limits, USUAL_LIMITS } from "./limits.ts";
import { listen } from "./listen.ts";
import { type Headers, isTrusted } from "./routes/origin_guard.ts";
import { PasswordLock } from "./sockets/password_lock.ts";
import { createRoutes } from "./routes/routes.ts";
import { Sockets } from "./sockets/sockets.ts";

const GOODBYE_MS = 50;
/** An address whose sockets close faster than this waits a moment before its next hello is heard. */
const LEAVING = { perSecond: 50, burst: 200 };

export type HostOptions = Hosting & {
  readonly orNextPort: boolean;
  /** Whether the table is for one person's own browser: on loopback, with nobody to invite. */
  readonly private?: boolean;
  /** Adds routes behind the same guards as the page. */
  readonly extend?: (routes: Hono) => void;
  /** The address to invite guests to, in place of the likeliest. */
  readonly address?: string;
  readonly limits?: Partial<Limits>;
};

export type Host = {
  readonly address: AddressWatcher;
  /** Whether another device has connected, or at a table on loopback, anything at all. */
  wasReached(): boolean;
  close(): Promise<void>;
};

/** Serves a table's page and socket. */
export async function host(table: Table, options: HostOptions): Promise<Result<Host>> {
  const { password, allowedHosts } = options;
  const bind = options.private ? "127.0.0.1" : options.bind;
  const limits = { ...USUAL_LIMITS, ...options.limits };
  const trusts = (headers: Headers): boolean => isTrusted(headers, allowedHosts);
  const routes = createRoutes(trusts);
  options.extend?.(routes);
  const listener = getRequestListener(routes.fetch, { overrideGlobalObjects: false });
  const server = guardedServer(listener, limits);
  const port = await listen(server, { port: options.port, bind, orNext: options.orNextPort });
  if (!port.ok) return port;

  const lock = password ? new PasswordLock(password, limits.wrongPasswordMs) : null;
  const departures = new AddressThrottles(LEAVING);
  const sockets = new Sockets({ table, limits, lock, departures }, trusts);
  server.on("upgrade", (request, _stream, head) => sockets.upgrade(request, head));
  const address = new AddressWatcher(bind, port.value);
  const close = (): Promise<void> => shutDown(server, sockets, address);
  const opened = await invite(table, address, options);
  if (!opened.ok) return await close().then(() => opened);
  return ok({ address, wasReached: watchForGuests(server, address), close });
}

/** Tells the table where it is, now and whenever that changes. */
async function invite(
  table: Table,
  address: AddressWatcher,
  options: HostOptions,
): Promise<Result<void>> {
  const { bind, password, allowedHosts } = options;
  await address.start();
  const chosen = options.address ? address.choose(options.address) : DONE;
  if (!chosen.ok) return chosen;
  const open = ({ url, port, otherUrls }: Whereabouts): Promise<void> => {
    const invitation = options.private ? null : { ...invitationTo(url, password), otherUrls };
    const hosting = { port, bind, password, allowedHosts };
    return table.openTo(hosting, invitation, (typed) => address.choose(typed));
  };
  address.onChange(open);
  await open(address.where);
  return DONE;
}

function watchForGuests(server: Server, address: AddressWatcher): () => boolean {
  let wasReached = false;
  server.on("connection", ({ remoteAddress, localAddress }) => {
    wasReached ||= remoteAddress !== localAddress || address.where.onLoopback;
  });
  return () => wasReached;
}

async function shutDown(server: Server, sockets: Sockets, address: AddressWatcher): Promise<void> {
  address.stop();
  sockets.close();
  server.close();
  // Lets the goodbyes leave before the process does.
  await new Promise((resolve) => setTimeout(resolve, GOODBYE_MS));
  server.closeAllConnections();
}
