// Joins someone else's table.
import { dialSocket } from "../../client/socket.ts";
import { TableClient } from "../../client/table_client.ts";
import type { ClosedMessage } from "../../protocol/messages.ts";
import { print } from "../../terminal/io/output.ts";
import { type Address, parseAddress } from "../address.ts";
import { type Context, playerName } from "../context.ts";
import { orUsageError } from "../failure.ts";
import { typedPreferences } from "./game.ts";
import { shellFor } from "../own_seat.ts";

const ORDINARY_ENDINGS = ["left", "ended", "removed", "replaced"];

export async function join(context: Context): Promise<void> {
  const { flags, presenters } = context;
  const preferences = typedPreferences(context);
  const address = typeof flags.join === "string"
    ? orUsageError(parseAddress(flags.join))
    : await (await import("../menus/find_table.ts")).findTable(context);
  await presenters.loadAll();
  const client = clientFor(context, address);
  const shell = await shellFor(context, { client, presenters, preferences, hostNotes: null });
  const { code, reason } = await shell.run();
  if (!ORDINARY_ENDINGS.includes(code)) {
    throw new Error(`Cannot join ${address.host}. ${reason}${adviceOn(code, address)}`);
  }
  if (code !== "left") (context.mode === "json" ? console.error : print)(reason);
}

function adviceOn(code: ClosedMessage["code"], { host }: Address): string {
  if (code === "password") return " Give it with --password.";
  // A host that does not know itself by a name refuses it before a socket can carry the reason.
  const isOtherName = /^[a-z]/.test(host) && !/^localhost:|\.local:/.test(host);
  return code === "unreachable" && isOtherName ? " A name may need the host's --allow-host." : "";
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
