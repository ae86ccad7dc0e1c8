import type { Json } from "../core/json.ts";
import type { MatchSummary } from "../core/messages.ts";
import { randomHex } from "../core/random.ts";
import { DONE, refuse, type Result } from "../core/result.ts";
import type { MatchStore, Save } from "../table/ports.ts";
import type { SavedMatch, SavedTable, Sitter } from "../table/saved.ts";
import type { Database } from "./database.ts";
import { type MatchRow, readMatch, writeMatch, writeTable } from "./match_rows.ts";
import { insertRecord } from "./records.ts";

const MOST_LISTED = 50;

/** Where this process has been writing a match, and how far it has got. */
type Progress = {
  readonly match: string;
  readonly row: string;
  readonly table: string;
  readonly moves: number;
};

export class SavedMatches implements MatchStore {
  readonly #database: Database;
  #progress: Progress | null = null;

  constructor(database: Database) {
    this.#database = database;
  }

  save({ table, match, records, at }: Save): Result<void> {
    const written = this.#database.write(() => {
      const progress = match && this.#placeFor(match, table);
      const placed = { ...table, id: progress?.table ?? table.id, match: progress?.row ?? null };
      writeTable(this.#database, placed, at);
      if (match && progress) {
        writeMatch(this.#database, { ...match, id: progress.row }, placed.id, at);
      }
      for (const record of records) {
        insertRecord(
          this.#database,
          record.match === match?.id ? { ...record, match: placed.match ?? record.match } : record,
        );
      }
      return progress;
    });
    if (!written.ok) return refuse(`${written.reason} You can play on, unsaved.`);
    this.#progress = written.value;
    return DONE;
  }

  match(id: string): SavedMatch | null {
    return readMatch(this.#database, id);
  }

  table(id: string): SavedTable | null {
    const row = this.#database.first<{ body: string }>("SELECT body FROM tables WHERE id = ?", id);
    return row ? JSON.parse(row.body) : null;
  }

  lastState(game: string): Json | null {
    const row = this.#database.first<{ state: string }>(
      `SELECT state FROM states WHERE match_id =
         (SELECT id FROM matches WHERE game = ? ORDER BY updated_at DESC, rowid DESC LIMIT 1)
       ORDER BY after_moves DESC LIMIT 1`,
      game,
    );
    return row ? JSON.parse(row.state) : null;
  }

  finishedAt(table: string): MatchSummary[] {
    return this.#list("over AND table_id = ?", table);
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

  /** If another process has played on in this match, ours goes on as a copy. Both are kept. */
  #placeFor(match: SavedMatch, table: SavedTable): Progress {
    const known = this.#progress?.match === match.id ? this.#progress : null;
    const here = {
      match: match.id,
      row: known?.row ?? match.id,
      table: this.#progress?.table ?? table.id,
    };
    const stored = this.#database
      .first<MatchRow>("SELECT move_count FROM matches WHERE id = ?", here.row)?.move_count ?? 0;
    const overtaken = known ? stored !== known.moves : stored > match.moves.length;
    const copy = overtaken ? { row: randomHex(5), table: randomHex(5) } : {};
    return { ...here, ...copy, moves: match.moves.length };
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
      players: JSON.parse(row.sitters).map(({ name }: Sitter) => name),
      moves: row.move_count,
      over: row.over === 1,
      updatedAt: row.updated_at,
    }));
  }
}
