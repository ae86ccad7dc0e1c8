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
type Place = { readonly table: string; readonly row: string | null; readonly match: string | null };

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
        const stored = record.match === place.match ? place.row : null;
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
    const row = this.#database.first<{ body: string }>("SELECT body FROM tables WHERE id = ?", id);
    return row ? this.#database.parse(row.body) : null;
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
    return this.#list("over AND table_id = ?", this.#places.get(table)?.table ?? table);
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
    const row = this.#database.first<{ id: string }>(
      `SELECT id FROM tables WHERE hosted OR id IN (SELECT table_id FROM matches WHERE NOT over)
       ORDER BY updated_at DESC, rowid DESC LIMIT 1`,
    );
    return row ? this.table(row.id) : null;
  }

  /** If another process has played on at this table, ours goes on as a copy. Both are kept. */
  #write(table: SavedTable, match: SavedMatch | null, at: number): Place {
    const last = this.#places.get(table.id) ??
      { table: table.id, row: table.match, match: table.match };
    const ownRow = table.match === last.match ? last.row : table.match;
    const stands = match && ownRow ? standing(this.#database, { ...match, id: ownRow }) : "current";
    if (stands === "behind") return last;

    const storedRow = this.table(last.table)?.match ?? null;
    const isCopy = stands === "apart" || ![null, last.row, ownRow].includes(storedRow);
    const id = isCopy ? randomHex(5) : last.table;
    const row = stands === "apart" ? randomHex(5) : ownRow;
    writeTable(this.#database, { ...table, id, match: row }, at);
    if (match && row) writeMatch(this.#database, { ...match, id: row }, id, at);
    return { table: id, row, match: table.match };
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
