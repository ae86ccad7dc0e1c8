// Joins someone else's table.
import { dialSocket } from "../client/socket.ts";
import { TableClient } from "../client/table_client.ts";
import { DEFAULT_PORT } from "../core/limits.ts";
import type { Options } from "../core/options.ts";
import { ok, refuse, type Result } from "../core/result.ts";
import { print } from "../terminal/output.ts";
import { type Context, playerName } from "./context.ts";
import { orUsageError } from "./failure.ts";
import { findTable } from "./find_table.ts";
import { shellFor } from "./sitting.ts";

export type Address = {
  readonly host: string;
  readonly password?: string;
  readonly ownerKey?: string;
};

const ORDINARY_ENDINGS = ["left", "ended", "removed", "replaced"];

export async function join(context: Context, preferences: Options): Promise<void> {
  const { flags, games } = context;
  const typed = typeof flags.join === "string" ? flags.join : await findTable(context);
  const client = clientFor(context, orUsageError(parseAddress(typed)));
  const shell = await shellFor(context, { client, games, preferences, hostNotes: null });
  const { code, reason } = await shell.run();
  if (!ORDINARY_ENDINGS.includes(code)) throw new Error(`Cannot join ${typed}. ${reason}`);
  if (code !== "left") (context.mode === "json" ? console.error : print)(reason);
}

/** Takes `host`, `host:port`, or a link that the host printed. */
export function parseAddress(typed: string): Result<Address> {
  const hasScheme = /^\w+:\/\//.test(typed);
  const url = URL.parse(`http://${typed.trim().replace(/^\w+:\/\//, "")}`);
  if (!url) {
    return refuse(`"${typed}" is not an address. Give one like 192.168.1.20:${DEFAULT_PORT}.`);
  }
  const port = url.port || (hasScheme || /:80\b/.test(typed) ? 80 : DEFAULT_PORT);
  const secrets = new URLSearchParams(url.hash.slice(1));
  const [password, ownerKey] = ["password", "owner"].map((name) => secrets.get(name) ?? undefined);
  return ok({ host: `${url.hostname}:${port}`, password, ownerKey });
}

/** The seat's token is kept for each table and name, so that a restarted guest gets it back. */
function clientFor(context: Context, { host, password, ownerKey }: Address): TableClient {
  const { flags, store } = context;
  const name = playerName(context);
  const tokenSetting = `token ${host} ${name}`;
  const client = new TableClient(dialSocket(`ws://${host}/ws`), {
    name,
    role: flags.watch ? "spectator" : "player",
    token: flags.watch ? undefined : store.get().settings.get(tokenSetting),
    password: flags.password ?? password,
    ownerKey,
  });
  client.listen((message) => {
    if (message?.type === "you" && message.seated) {
      store.get().settings.set(tokenSetting, message.token);
    }
  });
  return client;
}
