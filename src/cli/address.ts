import { DEFAULT_PORT } from "../protocol/limits.ts";
import { ok, refuse, type Result } from "../core/result.ts";

export type Address = {
  readonly host: string;
  readonly password?: string;
  readonly ownerKey?: string;
};

/** Takes `host`, `host:port`, or a link that the host printed. */
export function parseAddress(typed: string): Result<Address> {
  const hasScheme = /^\w+:\/\//.test(typed.trim());
  const url = URL.parse(`http://${typed.trim().replace(/^\w+:\/\//, "")}`);
  if (!url) {
    return refuse(`"${typed}" is not an address. Give one like 192.168.1.20:${DEFAULT_PORT}.`);
  }
  const port = url.port || (hasScheme || /:80\b/.test(typed) ? 80 : DEFAULT_PORT);
  const secrets = new URLSearchParams(url.hash.slice(1));
  const [password, ownerKey] = ["password", "owner"].map((name) => secrets.get(name) ?? undefined);
  return ok({ host: `${url.hostname}:${port}`, password, ownerKey });
}
