// Joins someone else's table.
import type { Identity } from "../../client/table_client.ts";
import type { Options } from "../../core/options.ts";
import type { ClosedMessage } from "../../protocol/messages.ts";
import { print } from "../../terminal/io/output.ts";
import type { HostNotes } from "../../terminal/shell.ts";
import { type Address, parseAddress } from "../address.ts";
import { type Context, playerName } from "../context.ts";
import { orUsageError } from "../failure.ts";
import { typedPreferences } from "../option_flags.ts";
import { shellFor } from "../own_seat.ts";
import { Follower, tokenSetting } from "../standby/follower.ts";

const ORDINARY_ENDINGS = ["left", "ended", "removed", "replaced"];

export async function join(context: Context): Promise<void> {
  const { flags } = context;
  const address = typeof flags.join === "string"
    ? orUsageError(parseAddress(flags.join))
    : await (await import("../menus/find_table.ts")).findTable(context);
  await joinAt(context, address, { preferences: typedPreferences(context) });
}

/** `member` is the place that this computer had when it was the host. */
export async function joinAt(
  context: Context,
  address: Address,
  { preferences = {}, member }: { preferences?: Options; member?: string },
): Promise<void> {
  const { flags, presenters } = context;
  await presenters.loadAll();
  const follower = new Follower(context, address.host, {
    ...identityAt(context, address),
    member,
  });
  const standby = flags.standby
    ? await (await import("../standby/standby_mode.ts")).standBy(context, follower)
    : null;
  const shell = await shellFor(context, {
    client: follower.client,
    presenters,
    preferences,
    get hostNotes(): HostNotes | null {
      return standby?.hostNotes ?? null;
    },
  });
  const { code, reason } = await (standby ? standby.during(shell.run()) : shell.run());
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

function identityAt(context: Context, { host, password, ownerKey }: Address): Identity {
  const { flags, store } = context;
  const name = playerName(context);
  return {
    name,
    role: flags.watch ? "spectator" : "player",
    token: flags.watch ? undefined : store.get().settings.get(tokenSetting(host, name)),
    password: flags.password ?? password,
    ownerKey,
  };
}
