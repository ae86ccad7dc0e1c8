import { createServer } from "node:http";
import { getRequestListener } from "@hono/node-server";
import type { Hono } from "hono";
import { ok, type Result } from "../core/result.ts";
import type { Hosting } from "../table/saved.ts";
import type { Table } from "../table/table.ts";
import { isLoopback, isWildcard, rankAddresses, urlOf } from "./addresses.ts";
import { invitationTo } from "./invitation.ts";
import { listen } from "./listen.ts";
import { type Headers, isTrusted, namesOfThisMachine } from "./origin_guard.ts";
import { createRoutes } from "./routes.ts";
import { Sockets } from "./sockets.ts";

export type HostOptions = Hosting & {
  readonly orNextPort: boolean;
  /** Whether the table is for one person's own browser, with nobody to invite. */
  readonly private?: boolean;
  /** Adds routes behind the same guards as the page. */
  readonly extend?: (routes: Hono) => void;
};

export type Host = {
  readonly url: string;
  /** The table's other addresses, each with its interface's name. */
  readonly otherUrls: readonly string[];
  readonly onLoopback: boolean;
  close(): Promise<void>;
};

/** Serves a table's page and socket. */
export async function host(table: Table, options: HostOptions): Promise<Result<Host>> {
  const { bind, password, allowedHosts } = options;
  const trusts = (headers: Headers): boolean =>
    isTrusted(headers, () => namesOfThisMachine(allowedHosts));
  const routes = createRoutes(trusts);
  options.extend?.(routes);
  const server = createServer(getRequestListener(routes.fetch, { overrideGlobalObjects: false }));
  const port = await listen(server, { port: options.port, bind, orNext: options.orNextPort });
  if (!port.ok) return port;

  const sockets = new Sockets(table, trusts);
  server.on("upgrade", (request, stream, head) => sockets.upgrade(request, stream, head));
  const where = addressesFor(bind, port.value);
  const invitation = options.private ? null : invitationTo(where.url, password);
  table.openTo({ port: port.value, bind, password, allowedHosts }, invitation);
  return ok({
    ...where,
    async close() {
      sockets.close();
      server.close();
      // Lets the goodbyes leave before the process does.
      await new Promise((resolve) => setTimeout(resolve, 50));
      server.closeAllConnections();
    },
  });
}

function addressesFor(bind: string | null, port: number): Omit<Host, "close"> {
  const [best, ...others] = isWildcard(bind) ? rankAddresses(Deno.networkInterfaces()) : [];
  const address = best?.address ?? (bind === null || isWildcard(bind) ? "127.0.0.1" : bind);
  const otherUrls = others.map(({ name, address }) => `${urlOf(address, port)} (${name})`);
  return { url: urlOf(address, port), otherUrls, onLoopback: isLoopback(address) };
}
