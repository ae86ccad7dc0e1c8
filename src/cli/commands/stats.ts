import * as v from "valibot";
import { localDate } from "../../core/text/calendar.ts";
import type { Game } from "../../core/game.ts";
import type { PlayerRecord } from "../../core/records.ts";
import { count, listOf } from "../../core/text/wording.ts";
import { makeRecordsFile, parseRecordsFile } from "../../storage/records_file.ts";
import { statsReport } from "../../table/history/reports.ts";
import { nameKey, tidyName } from "../../table/people/names.ts";
import { print, printJson } from "../../terminal/io/output.ts";
import { printReport } from "../../terminal/report_lines.ts";
import { type Context, playerName } from "../context.ts";
import { orFailure } from "../failure.ts";

const OTHERS_NAMED = 12;

export async function stats(
  context: Context,
  files: { export?: string; import?: string },
): Promise<void> {
  const games = await context.games.loadAll();
  if (files.export !== undefined) exportRecords(context, files.export);
  else if (files.import !== undefined) importRecords(context, games, files.import);
  else show(context, games);
}

/** Looking at someone's statistics does not make theirs the remembered name. */
function show(context: Context, games: readonly Game[]): void {
  const { flags, mode } = context;
  const { records } = context.store.get();
  const player = flags.name ? tidyName(flags.name) : playerName(context);
  const report = statsReport(games, records, {
    player,
    dayInPlay: null,
    shown: [],
    owner: player,
    today: localDate(Date.now()),
  });
  if (mode === "json") return printJson({ type: "report", ...report });
  printReport(report);
  const others = records.players().filter((name) => nameKey(name) !== nameKey(player));
  if (others.length > 0) {
    print("", `With --name, see also ${listOf(others.slice(0, OTHERS_NAMED), "or")}.`);
  }
}

function exportRecords({ store, mode }: Context, path: string): void {
  const records = store.get().records.all();
  const replaced = readIfThere(path);
  if (replaced && !parseRecordsFile(replaced, () => true).ok) {
    throw new Error(
      `${path} already holds something else, and was left as it is. Choose another name.`,
    );
  }
  Deno.writeTextFileSync(path, makeRecordsFile(records));
  if (mode === "json") printJson({ type: "exported", records: records.length });
  else print(`Wrote ${count(records.length, "record")} to ${path}.`);
}

function importRecords({ store, mode }: Context, games: readonly Game[], path: string): void {
  const text = readIfThere(path);
  if (text === null) throw new Error(`There is no file ${path}.`);
  const parsed = parseRecordsFile(text, (record) => fitsItsGame(games, record));
  if (!parsed.ok) throw new Error(`Nothing was imported from ${path}: ${parsed.reason}.`);
  const added = orFailure(store.get().records.merge(parsed.value));
  const known = parsed.value.length - added;
  if (mode === "json") printJson({ type: "imported", records: added, known });
  else print(`Added ${count(added, "record")}${known > 0 ? `; ${known} already here` : ""}.`);
}

/** A record of a game that this version lacks is kept unread. */
function fitsItsGame(games: readonly Game[], { game, detail }: PlayerRecord): boolean {
  return v.is(games.find(({ about }) => about.id === game)?.detailSchema ?? v.unknown(), detail);
}

function readIfThere(path: string): string | null {
  try {
    return Deno.readTextFileSync(path);
  } catch (error) {
    if (error instanceof Deno.errors.NotFound) return null;
    throw error;
  }
}
