// Goes on with a saved table.
import { localDate } from "../core/calendar.ts";
import { gameNamed } from "../core/game.ts";
import type { MatchSummary } from "../core/messages.ts";
import { messageOf } from "../core/result.ts";
import { count, listOf } from "../core/wording.ts";
import type { SavedMatches } from "../storage/matches.ts";
import type { SavedTable } from "../table/saved.ts";
import { Table } from "../table/table.ts";
import { remark } from "../terminal/output.ts";
import type { Context } from "./context.ts";
import { loadOwnWords } from "./own_words.ts";
import { refuseTableFlags } from "./play.ts";
import { servicesFor } from "./services.ts";
import { sitAtOwnTable } from "./sitting.ts";

export async function resume(context: Context, id?: string): Promise<void> {
  const served = context.flags.host || context.flags.web;
  if (!served) refuseTableFlags(context.flags);
  const saved = savedTable(context, id);
  const table = new Table(servicesFor(context, await ownWordsOf(saved)), saved);
  if (served) return await (await import("./serve.ts")).serve(context, table, saved);
  await sitAtOwnTable(context, table, { token: onlyPlayer(context, saved) });
}

export function describeMatch({ games }: Context, match: MatchSummary): string {
  const title = gameNamed(games, match.game)?.about.title ?? match.game;
  return `${title}, ${listOf(match.players)}, ${count(match.moves, "move")}, ${
    localDate(match.updatedAt)
  }`;
}

function savedTable(context: Context, id: string | undefined): SavedTable {
  const { matches } = context.store.get();
  const [match] = matches.unfinished(id?.toLowerCase());
  const saved = context.flags.host && (!id || !match)
    ? tableToHost(matches, id)
    : match && matches.table(match.table);
  if (saved) return saved;
  const others = matches.unfinished().slice(0, 10).map((each) =>
    `  ${each.id}  ${describeMatch(context, each)}`
  );
  if (others.length === 0) {
    throw new Error('There is no unfinished match. Start one with "parlor".');
  }
  throw new Error(
    [`No unfinished match has the id ${id}. These are unfinished:`, ...others].join("\n"),
  );
}

/** A table may be hosted again between matches too, and is then named by its own id. */
function tableToHost(matches: SavedMatches, id: string | undefined): SavedTable | null {
  const hosted = matches.newestHosted(id?.toLowerCase());
  const newest = id ? hosted : matches.newestToHost();
  if (hosted && hosted.id !== newest?.id) {
    remark(`Hosting your newest match. For your last table: parlor resume ${hosted.id} --host`);
  }
  return newest;
}

/** Without its guests a match cannot go on: they would forfeit it, or lose their seat to the host. */
function onlyPlayer(context: Context, saved: SavedTable): string | undefined {
  const sitters = context.store.get().matches.match(saved.match ?? "")?.sitters ?? [];
  const players = saved.members.filter(({ id }) => sitters.some(({ member }) => member === id));
  if (players.length <= 1 && players.every(({ local, owner }) => local || owner)) {
    return players[0]?.token;
  }
  throw new Error(`That match has guests. Bring it back with: parlor resume ${saved.match} --host`);
}

async function ownWordsOf(
  { launch: { wordsFile } }: SavedTable,
): Promise<readonly string[] | null> {
  if (wordsFile === null) return null;
  return await loadOwnWords(wordsFile).catch((error) => {
    console.error(`Going on without the word file. ${messageOf(error)}`);
    return null;
  });
}
