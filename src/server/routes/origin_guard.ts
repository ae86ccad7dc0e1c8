// Keeps other web sites away from the table, whether by a cross-site socket or by DNS rebinding.
import { isIP } from "node:net";
import { isLoopback } from "../addresses.ts";

export type Headers = { readonly host?: string; readonly origin?: string };

/** `allowed` holds the names given with --allow-host. */
export function isTrusted({ host, origin }: Headers, allowed: readonly string[]): boolean {
  const isAllowed = (url: URL): boolean => allowed.some((name) => nameIn(name) === nameOf(url));
  const isOurs = (url: URL): boolean => isAllowed(url) || namesThisMachine(nameOf(url));
  const target = URL.parse(`http://${host ?? ""}`);
  if (!target || !isOurs(target)) return false;
  if (origin === undefined) return true;
  // A page from another port is another program's, unless it is a proxy that the owner named.
  const page = URL.parse(origin);
  return page !== null && (isAllowed(page) || (isOurs(page) && page.port === target.port));
}

/** The addresses are looked up each time, since a laptop's can change. */
function namesThisMachine(name: string): boolean {
  if (isIP(name)) {
    return isLoopback(name) || Deno.networkInterfaces().some(({ address }) => address === name);
  }
  const own = Deno.hostname().toLowerCase();
  return name.endsWith(".local") || ["localhost", own, own.split(".")[0]].includes(name);
}

function nameOf({ hostname }: URL): string {
  return hostname.replace(/^\[|\]$|\.$/g, "");
}

/** People give a name, a name and port, or a whole link. */
function nameIn(typed: string): string | null {
  const url = URL.parse(typed.includes("://") ? typed : `http://${typed}`);
  return url && nameOf(url);
}
