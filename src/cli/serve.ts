// Serves a table to the network (--host) or to this machine's browser (--web).
import { lazy } from "../core/lazy.ts";
import { wrap } from "../core/screen/layout.ts";
import { DEFAULT_PORT, LONELY_ADVICE, LONELY_AFTER_MS } from "../protocol/limits.ts";
import { standbyCommand } from "../protocol/standby_text.ts";
import type { Whereabouts } from "../server/addresses.ts";
import type { Advert } from "../server/discovery.ts";
import { addOwnerRoutes } from "../server/routes/owner_routes.ts";
import type { Host, HostOptions } from "../server/host.ts";
import { invitationTo, ownerLink } from "../server/invitation.ts";
import type { TableState } from "../table/state/state.ts";
import type { Table } from "../table/table.ts";
import { drawAddresses, drawOwnerLink, drawQr } from "../terminal/invitation_lines.ts";
import { columns, print, printJson, printStyled, remark } from "../terminal/io/output.ts";
import type { HostNotes } from "../terminal/shell.ts";
import { onEndingSignal } from "../terminal/io/signals.ts";
import { wordThread } from "../workers/word_thread.ts";
import { type Context, playerName } from "./context.ts";
import { orFailure } from "./failure.ts";
import { sitAtOwnTable } from "./own_seat.ts";

const ON_LOOPBACK = "Only this computer can reach the table's address.";

export async function serve(context: Context, table: Table): Promise<void> {
  const saved = table.state;
  const served = await startServing(context, table);
  try {
    if (context.flags.web) await serveOwnBrowser(context, table, served);
    else await serveNetwork(context, table, saved, served);
  } finally {
    await table.close();
    await served.close();
  }
}

export function loadHost(): Promise<typeof import("../server/host.ts")> {
  return import("../server/host.ts").catch(explainMissingPage);
}

/** Opens the port and announces it, until it is closed or the table moves to another computer. */
export async function startServing(context: Context, table: Table): Promise<Host> {
  const options = hostOptions(context, table.state);
  const store = context.store.get();
  const { host } = await loadHost();
  const askWords = wordThread(store, context.games, context.entry);
  const extend: HostOptions["extend"] = (routes) =>
    addOwnerRoutes(routes, table.state.ownerKey, store, askWords);
  const served = orFailure(await host(table, { ...options, extend }));
  const stopAnnouncing = await announce(context, table, served, options.password !== null);
  const closed = lazy(async () => void await Promise.all([stopAnnouncing(), served.close()]));
  table.succession.moved.then(closed.get);
  return { ...served, close: closed.get };
}

/** A flag outweighs what a resumed table was served with before. */
function hostOptions({ flags }: Context, { launch: { hosting } }: TableState): HostOptions {
  const port = flags.port ?? hosting?.port;
  return {
    port: port ?? DEFAULT_PORT,
    orNextPort: port === undefined,
    bind: flags.bind ?? hosting?.bind ?? null,
    password: (flags.password ?? hosting?.password) || null,
    allowedHosts: flags.allowHost ?? hosting?.allowedHosts ?? [],
    private: flags.web,
    address: flags.address,
  };
}

/** A table on loopback announces nothing. Gives a function that takes the announcement back. */
async function announce(
  context: Context,
  table: Table,
  { address }: Host,
  locked: boolean,
): Promise<() => Promise<void>> {
  if (address.isLoopbackOnly) return () => Promise.resolve();
  const { Announcer } = await import("../server/discovery.ts");
  const owner = playerName(context);
  const describe = (): Advert => {
    const { plan, players } = table.summary;
    const names = locked ? "" : players.map(({ name }) => name).join(", ");
    return { game: plan.game, owner, players: players.length, names, locked };
  };
  let announcer = new Announcer(address.where.lanAddresses, address.where.port, describe);
  address.onChange(({ lanAddresses, port }) => {
    announcer.stop();
    announcer = new Announcer(lanAddresses, port, describe);
  });
  return () => announcer.stop();
}

function explainMissingPage(error: unknown): never {
  if (!String(error).includes(".build/page")) throw error;
  throw new Error(
    'The page is not built yet. Run "deno task page", or start with "deno task play".',
  );
}

async function serveNetwork(
  context: Context,
  table: Table,
  saved: TableState,
  served: Host,
): Promise<void> {
  const hostNotes = invite(context, table, served);
  const lonely = setTimeout(() => {
    if (served.wasReached() || context.mode === "full screen") return;
    const say = context.mode === "json" ? remark : print;
    say(served.address.where.onLoopback ? `${LONELY_ADVICE} ${ON_LOOPBACK}` : LONELY_ADVICE);
  }, LONELY_AFTER_MS);
  const hadSeat = saved.members.some(({ local, seated }) => local && seated);
  const watches = context.flags.watch ?? (saved.launch.hosting !== null && !hadSeat);
  await sitAtOwnTable(context, table, { hostNotes, watches });
  clearTimeout(lonely);
}

/** Says where the table is, now and whenever that changes. */
export function invite(context: Context, table: Table, served: Host): HostNotes {
  const password = table.state.launch.hosting?.password ?? null;
  const hostNotes = notesOn(table, served);
  const tellWhere = (where: Whereabouts): void => {
    if (context.mode === "json") {
      printJson({ type: "listening", url: where.url, ownerUrl: hostNotes.ownerLink });
    } else printInvitation(where, hostNotes, password);
  };
  // A standby's full screen is up already, and shows the invitation itself.
  if (context.mode !== "full screen" || !context.flags.standby) tellWhere(served.address.where);
  if (context.mode !== "full screen") served.address.onChange(tellWhere);
  return hostNotes;
}

/** Getters, so that the notes follow the table's address as it changes. */
function notesOn(table: Table, { address }: Host): HostNotes {
  return {
    get otherUrls(): readonly string[] {
      return address.where.otherUrls;
    },
    get ownerLink(): string {
      return ownerLink(address.where.url, table.state.ownerKey);
    },
  };
}

function printInvitation(
  { url, onLoopback }: Whereabouts,
  notes: HostNotes,
  password: string | null,
): void {
  const invitation = invitationTo(url, password);
  const warning = onLoopback ? wrap(ON_LOOPBACK, 80) : [];
  printStyled([
    ...drawAddresses(invitation, notes, 80),
    ...warning,
    ...wrap(`Standby, in case this computer goes: ${standbyCommand(url)}`, 80),
    ...drawOwnerLink(notes),
    ...drawQr(invitation, { width: columns(), height: Infinity }),
  ]);
}

async function serveOwnBrowser(context: Context, table: Table, served: Host): Promise<void> {
  const { url } = served.address.where;
  const link = ownerLink(url, table.state.ownerKey, playerName(context));
  const stopped = Promise.withResolvers<void>();
  onEndingSignal(stopped.resolve);
  if (context.mode === "json") printJson({ type: "listening", url, ownerUrl: link });
  else print("Open this link in your browser:", "", `  ${link}`, "", "Ctrl-C closes the table.");
  typedQuit(context).then((typed) => typed && stopped.resolve());
  await stopped.promise;
}

async function typedQuit({ input }: Context): Promise<boolean> {
  let typed = await input.next();
  while (typed !== null && typed.toLowerCase() !== "/quit") typed = await input.next();
  return typed !== null;
}
