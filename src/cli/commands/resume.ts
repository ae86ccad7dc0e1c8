// Goes on with a saved table.
import { messageOf } from "../../core/result.ts";
import { localDate } from "../../core/text/calendar.ts";
import { count } from "../../core/text/wording.ts";
import type { WordList } from "../../games/shared/entries.ts";
import type { MatchSummary } from "../../protocol/messages.ts";
import type { SavedTables } from "../../storage/tables.ts";
import type { SavedTable } from "../../table/ports.ts";
import { restore } from "../../table/resuming.ts";
import { whereItWent } from "../../table/standby/succession.ts";
import { seatsOf, type TableState } from "../../table/state/state.ts";
import { Table } from "../../table/table.ts";
import { remark } from "../../terminal/io/output.ts";
import { FEW, playersText } from "../../terminal/standing.ts";
import type { Context } from "../context.ts";
import { sitAtOwnTable } from "../own_seat.ts";
import { tableWords } from "../own_words.ts";
import { servicesFor } from "../services.ts";
import { peersFor } from "../standby/peers.ts";
import { refuseTableFlags } from "./play.ts";

const OTHERS_LISTED = 10;

export async function resume(context: Context, id?: string): Promise<void> {
  const served = context.flags.host || context.flags.web;
  if (!served) refuseTableFlags(context.flags);
  const saved = savedTable(context, id);
  if (!served) refuseGuests(saved.state);
  const ownWords = await ownWordsOf(saved.state);
  const services = servicesFor(context, ownWords, peersFor(context, ownWords));
  const place = await whereItWent(services, saved.state);
  if (place) return await rejoin(context, saved.state, place.url);
  const table = new Table(services, await restore(services, saved));
  if (served) return await (await import("../serve.ts")).serve(context, table);
  await sitAtOwnTable(context, table, {});
}

/** The standby has taken this table over, so its old host is a guest there. */
async function rejoin(context: Context, state: TableState, url: string): Promise<void> {
  remark(`The table has moved to ${url}. Joining it there.`);
  const own = state.members.find(({ local }) => local);
  const flags = { ...context.flags, host: false, join: url, watch: !own?.seated };
  const address = { host: new URL(url).host, ownerKey: state.ownerKey };
  await (await import("./join.ts")).joinAt({ ...context, flags }, address, { member: own?.id });
}

export function describeMatch({ games }: Context, match: MatchSummary): string {
  const { game, players, moves, updatedAt, result } = match;
  const title = games.about(game)?.title ?? game;
  const facts = [title, playersText(players, FEW), count(moves, "move"), localDate(updatedAt)];
  return facts.join(", ") + (result ? `: ${result}` : "");
}

/** Whether `resume` would have to host the table again. */
export function needsHost(context: Context, id?: string): boolean {
  return hasGuests(savedTable(context, id).state);
}

function savedTable(context: Context, id: string | undefined): SavedTable {
  const { matches, tables } = context.store.get();
  const [match] = matches.unfinished(id?.toLowerCase());
  const hostsTable = context.flags.host && (!id || !match);
  const betweenRounds = id ? null : tables.betweenRounds(match?.updatedAt ?? 0);
  const tableId = hostsTable ? tableToHost(tables, id) : betweenRounds ?? match?.table;
  const saved = tableId && tables.table(tableId);
  if (saved) return saved;
  throw new Error(whyNotFound(context, id));
}

function whyNotFound(context: Context, id: string | undefined): string {
  const others = context.store.get().matches.unfinished().slice(0, OTHERS_LISTED);
  if (others.length === 0) return 'There is no unfinished match. Start one with "parlor".';
  const lines = others.map((match) => `  ${match.id}  ${describeMatch(context, match)}`);
  return [`No unfinished match has the id ${id}. These are unfinished:`, ...lines].join("\n");
}

/** A table may be hosted again between matches too, and is then named by its own id. */
function tableToHost(tables: SavedTables, id: string | undefined): string | null {
  const hosted = tables.newestHosted(id?.toLowerCase());
  const newest = id ? hosted : tables.newestToHost();
  if (hosted && hosted !== newest) {
    remark(`Hosting your newest match. For your last table: parlor resume ${hosted} --host`);
  }
  return newest;
}

function hasGuests({ members, match }: TableState): boolean {
  const players = members.filter((member) =>
    match ? seatsOf(match, member.id).length > 0 : member.seated
  );
  return players.length > 1 || players.some(({ local, owner }) => !local && !owner);
}

/** Without its guests a match cannot go on: they would forfeit it, or lose their seat to the host. */
function refuseGuests(state: TableState): void {
  const { match, id } = state;
  if (!hasGuests(state)) return;
  throw new Error(
    `That match has guests. Bring it back with: parlor resume ${match?.id ?? id} --host`,
  );
}

async function ownWordsOf(
  { launch: { wordsFile, reading = {} } }: TableState,
): Promise<WordList | null> {
  if (wordsFile === null) return null;
  return await tableWords(wordsFile, reading).then(({ list }) => list, (error) => {
    console.error(`Going on without the word file. ${messageOf(error)}`);
    return null;
  });
}
