import type { Json } from "../core/json.ts";
import type { MatchSummary } from "../core/messages.ts";
import { randomHex } from "../core/random.ts";
import { DONE, refuse, type Result } from "../core/result.ts";
import type { MatchStore, Save } from "../table/ports.ts";
import type { SavedMatch, SavedTable, Sitter } from "../table/saved.ts";
import type { Database } from "./database.ts";
import { type MatchRow, readMatch, standing, writeMatch, writeTable } from "./match_rows.ts";
import { insertRecord } from "./records.ts";

const MOST_LISTED = 50;

/** The ids that a table and its match are stored under: their own, until they become a copy. */
type Place = {
  readonly storedTable: string;
  readonly storedMatch: string | null;
  readonly liveMatch: string | null;
};

export class SavedMatches implements MatchStore {
  readonly #database: Database;
  readonly #places = new Map<string, Place>();

  constructor(database: Database) {
    this.#database = database;
  }

  save({ table, match, records, at }: Save): Result<void> {
    const written = this.#database.write(() => {
      const place = this.#write(table, match, at);
      for (const record of records) {
        const stored = record.match === place.liveMatch ? place.storedMatch : null;
        insertRecord(this.#database, { ...record, match: stored ?? record.match });
      }
      return place;
    });
    if (!written.ok) return refuse(`${written.reason} You can play on, unsaved.`);
    this.#places.set(table.id, written.value);
    return DONE;
  }

  match(id: string): SavedMatch | null {
    return readMatch(this.#database, id);
  }

  table(id: string): SavedTable | null {
    return this.#newestTable("id = ?", id);
  }

  lastState(game: string): Json | null {
    const row = this.#database.first<{ state: string }>(
      `SELECT state FROM states WHERE match_id =
         (SELECT id FROM matches WHERE game = ? ORDER BY updated_at DESC, rowid DESC LIMIT 1)
       ORDER BY after_moves DESC LIMIT 1`,
      game,
    );
    return row ? this.#database.parse<Json>(row.state) : null;
  }

  finishedAt(table: string): MatchSummary[] {
    return this.#list("over AND table_id = ?", this.#places.get(table)?.storedTable ?? table);
  }

  /** Newest first, as are the other lists. */
  finished(idStart: string = ""): MatchSummary[] {
    return this.#list("over AND instr(id, ?) = 1", idStart);
  }

  unfinished(idStart: string = ""): (MatchSummary & { table: string })[] {
    return this.#list("NOT over AND instr(id, ?) = 1", idStart);
  }

  /** The newest table that was hosted or has an unfinished match. */
  newestToHost(): SavedTable | null {
    return this.#newestTable("hosted OR id IN (SELECT table_id FROM matches WHERE NOT over)");
  }

  /** The newest table that was hosted, of those whose id starts so. */
  newestHosted(idStart: string = ""): SavedTable | null {
    return this.#newestTable("hosted AND instr(id, ?) = 1", idStart);
  }

  #newestTable(condition: string, ...values: string[]): SavedTable | null {
    const row = this.#database.first<{ body: string }>(
      `SELECT body FROM tables WHERE ${condition} ORDER BY updated_at DESC, rowid DESC LIMIT 1`,
      ...values,
    );
    return row ? this.#database.parse(row.body) : null;
  }

  /** If another process has played on at this table, ours goes on as a copy. Both are kept. */
  #write(table: SavedTable, match: SavedMatch | null, at: number): Place {
    const last = this.#places.get(table.id) ??
      { storedTable: table.id, storedMatch: table.match, liveMatch: table.match };
    const ours = table.match === last.liveMatch ? last.storedMatch : table.match;
    const stands = match && ours ? standing(this.#database, { ...match, id: ours }) : "current";
    if (stands === "behind") return last;

    const onDisk = this.table(last.storedTable)?.match ?? null;
    const hasMovedOn = ![null, last.storedMatch, ours].includes(onDisk);
    const storedTable = stands === "apart" || hasMovedOn ? randomHex(5) : last.storedTable;
    const storedMatch = stands === "apart" ? randomHex(5) : ours;
    writeTable(this.#database, { ...table, id: storedTable, match: storedMatch }, at);
    if (match && storedMatch) {
      writeMatch(this.#database, { ...match, id: storedMatch }, storedTable, at);
    }
    return { storedTable, storedMatch, liveMatch: table.match };
  }

  #list(condition: string, value: string): (MatchSummary & { table: string })[] {
    return this.#database.all<MatchRow>(
      `SELECT * FROM matches WHERE ${condition}
       ORDER BY updated_at DESC, rowid DESC LIMIT ${MOST_LISTED}`,
      value,
    ).map((row) => ({
      id: row.id,
      table: row.table_id,
      game: row.game,
      players: this.#database.parse<Sitter[]>(row.sitters).map(({ name }) => name),
      moves: row.move_count,
      over: row.over === 1,
      updatedAt: row.updated_at,
    }));
  }
}
