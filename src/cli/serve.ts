// Serves a table to the network (--host) or to this machine's browser (--web).
import { wrap } from "../core/screen/layout.ts";
import { DEFAULT_PORT, LONELY_ADVICE, LONELY_AFTER_MS } from "../protocol/limits.ts";
import { addDictionaryRoutes } from "../server/routes/dictionaries.ts";
import type { Host, HostOptions } from "../server/host.ts";
import { invitationTo, ownerLink } from "../server/invitation.ts";
import type { TableState } from "../table/state/state.ts";
import type { Table } from "../table/table.ts";
import { drawAddresses, drawOwnerLink, drawQr } from "../terminal/invitation_lines.ts";
import { print, printJson, printStyled } from "../terminal/io/output.ts";
import type { HostNotes } from "../terminal/shell.ts";
import { onEndingSignal } from "../terminal/io/signals.ts";
import { type Context, playerName } from "./context.ts";
import { orFailure } from "./failure.ts";
import { sitAtOwnTable } from "./own_seat.ts";

export async function serve(context: Context, table: Table): Promise<void> {
  const saved = table.state;
  const options = hostOptions(context, saved);
  const { host } = await import("../server/host.ts").catch(explainMissingPage);
  const served = orFailure(
    await host(table, {
      ...options,
      extend: (routes) => addDictionaryRoutes(routes, table.state.ownerKey, context.store.get()),
    }),
  );
  const stopAnnouncing = await announce(context, table, served, options.password !== null);
  try {
    if (context.flags.web) await serveOwnBrowser(context, table, served);
    else await serveNetwork(context, table, saved, served, options.password);
  } finally {
    await table.close();
    await Promise.all([stopAnnouncing(), served.close()]);
  }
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
  };
}

/** A table on loopback announces nothing. Gives a function that takes the announcement back. */
async function announce(
  context: Context,
  table: Table,
  { lanAddresses, port }: Host,
  locked: boolean,
): Promise<() => Promise<void>> {
  if (lanAddresses.length === 0) return () => Promise.resolve();
  const { Announcer } = await import("../server/discovery.ts");
  const owner = playerName(context);
  const announcer = new Announcer(lanAddresses, port, () => {
    const { plan, players } = table.summary;
    const names = locked ? "" : players.map(({ name }) => name).join(", ");
    return { game: plan.game, owner, players: players.length, names, locked };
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
  password: string | null,
): Promise<void> {
  const hostNotes = {
    otherUrls: served.otherUrls,
    ownerLink: ownerLink(served.url, table.state.ownerKey),
  };
  if (context.mode === "json") {
    printJson({ type: "listening", url: served.url, ownerUrl: hostNotes.ownerLink });
  } else printInvitation(served, hostNotes, password);
  const lonely = setTimeout(() => {
    const { players, spectators } = table.summary;
    if (context.mode === "plain" && players.length + spectators <= 1) print(LONELY_ADVICE);
  }, LONELY_AFTER_MS);
  const hadSeat = saved.members.some(({ local, seated }) => local && seated);
  const watches = context.flags.watch ?? (saved.launch.hosting !== null && !hadSeat);
  await sitAtOwnTable(context, table, { hostNotes, watches });
  clearTimeout(lonely);
}

function printInvitation(
  { url, onLoopback }: Host,
  notes: HostNotes,
  password: string | null,
): void {
  const invitation = invitationTo(url, password);
  const warning = onLoopback ? wrap("Only this computer can reach that address.", 80) : [];
  printStyled([
    ...drawAddresses(invitation, notes, 80),
    ...warning,
    ...drawOwnerLink(notes),
    ...drawQr(invitation),
  ]);
}

async function serveOwnBrowser(context: Context, table: Table, { url }: Host): Promise<void> {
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
