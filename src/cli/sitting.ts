// Puts this terminal at a table, in the shell that suits it.
import type { Dial } from "../client/connection.ts";
import { dialInProcess } from "../client/in_process.ts";
import { TableClient } from "../client/table_client.ts";
import type { Request } from "../core/requests.ts";
import type { Table } from "../table/table.ts";
import { print } from "../terminal/output.ts";
import type { HostNotes, Seating, Shell } from "../terminal/shell.ts";
import { type Context, playerName } from "./context.ts";
import { orUsageError } from "./failure.ts";

export type Arrival = {
  /** Whether to start a match at once. */
  readonly starts?: boolean;
  /** The token of the seat to take back, on a resume. */
  readonly token?: string;
  readonly watches?: boolean;
  readonly hostNotes?: HostNotes;
};

export async function sitAtOwnTable(
  context: Context,
  table: Table,
  arrival: Arrival,
): Promise<void> {
  const { hostNotes = null } = arrival;
  const name = playerName(context);
  const token = arrival.starts ? orUsageError(table.startAlone(name)) : arrival.token;
  const role = arrival.watches ? "spectator" : "player";
  const client = new TableClient(onceLoaded(context, dialInProcess(table)), { name, role, token });
  const shell = await shellFor(context, {
    client,
    games: context.games,
    preferences: {},
    hostNotes,
  });
  await shell.run().finally(() => table.close());
  const { state } = client.known;
  if (context.mode === "json" || state?.status !== "playing" || table.isUnsaved) return;
  print(`Saved. To go on: parlor resume${hostNotes ? " --host" : ""}`);
}

/** The welcome shows at once. Requests that may concern any game or word wait for the rest. */
function onceLoaded({ loader }: Context, dial: Dial): Dial {
  let loading: Promise<void> | undefined;
  return (hello, receiver) => {
    const { send, close } = dial(hello, receiver);
    const sendInOrder = (request: Request): void => {
      if (request.type !== "ping" && request.type !== "leave") loading ??= loader.loadAll();
      Promise.resolve(loading).then(() => send(request));
    };
    return { close, send: sendInOrder };
  };
}

export async function shellFor(context: Context, seating: Seating): Promise<Shell> {
  const { mode, flags, input } = context;
  if (mode === "full screen") {
    const { FullScreenShell } = await import("../terminal/full_screen/full_screen_shell.ts");
    const { Tty } = await import("../terminal/tty.ts");
    return new FullScreenShell(seating, new Tty(context.underTaskRunner));
  }
  const staysAfterInput = seating.hostNotes !== null || flags.watch === true;
  const options = { input, staysAfterInput, paced: flags.join !== undefined };
  if (mode === "json") {
    return new (await import("../terminal/json_shell.ts")).JsonShell(seating, options);
  }
  return new (await import("../terminal/plain_shell.ts")).PlainShell(seating, options);
}
