// Puts this terminal at a table, in the shell that suits it.
import type { Dial } from "../client/connection.ts";
import { dialInProcess } from "../client/in_process.ts";
import { type Identity, TableClient } from "../client/table_client.ts";
import type { Request } from "../protocol/requests.ts";
import { resultsReport } from "../table/series/results.ts";
import { isRunning } from "../table/series/series.ts";
import { liveMatch } from "../table/state/state.ts";
import type { Table } from "../table/table.ts";
import { print, remark } from "../terminal/io/output.ts";
import { onEndingSignal } from "../terminal/io/signals.ts";
import type { HostNotes, Seating, Shell } from "../terminal/shell.ts";
import { type Context, playerName } from "./context.ts";
import { orUsageError } from "./failure.ts";

export type Arrival = {
  /** Whether to start a match at once. */
  readonly starts?: boolean;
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
  if (arrival.starts) orUsageError(await table.startAlone(name));
  const { plan, match, series } = table.state;
  const isOneGame = !hostNotes && plan.series !== "party" && series?.kind !== "party";
  if (isOneGame) await context.presenters.load((match?.plan ?? plan).game);
  else await context.presenters.loadAll();
  const identity: Identity = { name, role: arrival.watches ? "spectator" : "player" };
  const dial = withPresentersLoaded(context, dialInProcess(table));
  // Only a hosted table can move to another computer.
  const client = hostNotes
    ? new (await import("./standby/follower.ts")).Follower(context, dial, identity).client
    : new TableClient(dial, identity);
  const shell = await shellFor(context, {
    client,
    presenters: context.presenters,
    preferences: {},
    get hostNotes(): HostNotes | null {
      return table.succession.farewell ? null : hostNotes;
    },
  });
  const { code, reason } = await runOwnTable(context, shell.run(), () => table);
  if (code !== "left") (context.mode === "json" ? remark : print)(reason);
}

/** When the person leaves, a table that is served from here is handed over or closed. */
export async function runOwnTable<Ending>(
  context: Context,
  playing: Promise<Ending>,
  served: () => Table | undefined,
): Promise<Ending> {
  let isSignalled = false;
  const stopSignals = onEndingSignal(() => isSignalled = true);
  const ending = await playing.catch(async (error) => {
    await served()?.close();
    throw error;
  }).finally(stopSignals);
  const table = served();
  if (!table) return ending;
  if (table.state.standby?.ready && !table.succession.farewell) {
    await (await import("./standby/handover.ts")).offerHandover(context, table, !isSignalled);
  }
  await table.close();
  if (!table.succession.farewell) await printSummary(context, table);
  return ending;
}

async function printSummary(
  { mode, games, flags }: Context,
  { state, isUnsaved }: Table,
): Promise<void> {
  const isHosted = flags.host || flags.standby;
  if (mode === "json") return;
  const { printReport } = await import("../terminal/report_lines.ts");
  if (state.series?.results.length) printReport(resultsReport(state.series, games.abouts));
  const goesOn = liveMatch(state) || isRunning(state.series);
  if (goesOn && !isUnsaved) print(`Saved. To go on: parlor resume${isHosted ? " --host" : ""}`);
}

/** The welcome shows at once. The other games are loaded only before one may be started. */
function withPresentersLoaded({ presenters }: Context, dial: Dial): Dial {
  let loading: Promise<unknown> | undefined;
  return (hello, receiver) => {
    const { send, close } = dial(hello, receiver);
    const sendInOrder = (request: Request): void => {
      if (["start", "resume"].includes(request.type)) loading ??= presenters.loadAll();
      Promise.resolve(loading).then(() => send(request));
    };
    return { close, send: sendInOrder };
  };
}

export async function shellFor(context: Context, seating: Seating): Promise<Shell> {
  const { mode, flags, input } = context;
  if (mode === "full screen") {
    const { FullScreenShell } = await import("../terminal/screen/full_screen_shell.ts");
    const { Tty } = await import("../terminal/io/tty.ts");
    return new FullScreenShell(seating, new Tty(context.underTaskRunner), context.notes);
  }
  const staysAfterInput = seating.hostNotes !== null || !!flags.watch || !!flags.standby;
  const options = { input, staysAfterInput, paced: flags.join !== undefined };
  if (mode === "json") {
    return new (await import("../terminal/line/json_shell.ts")).JsonShell(seating, options);
  }
  return new (await import("../terminal/line/plain_shell.ts")).PlainShell(seating, options);
}
