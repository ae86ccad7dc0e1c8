// Keeps other web sites away from the table, whether by a cross-site socket or by DNS rebinding.
import { isLoopback } from "./addresses.ts";

export type Headers = { readonly host?: string; readonly origin?: string };

/** `ownNames` is asked each time a name is unknown, since a laptop's address can change. */
export function isTrusted({ host, origin }: Headers, ownNames: () => readonly string[]): boolean {
  const isOurs = (url: string): boolean => {
    const name = URL.parse(url)?.hostname.replace(/^\[|\]$|\.$/g, "");
    if (!name) return false;
    const isLocalAddress = /^[\d.]+$|^::1$/.test(name) && isLoopback(name);
    if (isLocalAddress || name === "localhost" || name.endsWith(".local")) return true;
    return ownNames().some((own) => own.toLowerCase() === name);
  };
  return host !== undefined && isOurs(`http://${host}`) && (origin === undefined || isOurs(origin));
}

export function namesOfThisMachine(allowed: readonly string[]): string[] {
  const addresses = Deno.networkInterfaces().map(({ address }) => address);
  const hosts = allowed.map((name) => name.replace(/^\w+:\/\/|:\d+\/?$|\/$/g, ""));
  return [...hosts, Deno.hostname(), Deno.hostname().split(".")[0], ...addresses];
}
