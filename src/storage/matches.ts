// Matches as rows: each has its first state, its moves and a recent snapshot.
import type { Move } from "../core/game.ts";
import type { Json } from "../core/json.ts";
import type { Listed, MatchStore, SavedMatch } from "../table/ports.ts";
import type { Match, Sitter } from "../table/state/state.ts";
import type { Database } from "./database.ts";

const MOST_LISTED = 50;
const FEWEST_MOVES_BETWEEN_SNAPSHOTS = 25;

const WRITE_MATCH = "REPLACE INTO matches VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
const UPDATE_PROGRESS = `UPDATE matches
  SET (ranked, move_count, elapsed_ms, over, updated_at) = (?, ?, ?, ?, ?) WHERE id = ?`;

type MatchRow = {
  id: string;
  table_id: string;
  game: string;
  options: string;
  seed: string;
  sitters: string;
  ranked: number;
  move_count: number;
  over: number;
  updated_at: number;
};

type Written = { readonly table: string; readonly now: number; readonly at: number };

export class SavedMatches implements MatchStore {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  match(id: string): SavedMatch | null {
    const database = this.#database;
    const row = database.first<MatchRow>("SELECT * FROM matches WHERE id = ?", id);
    if (!row) return null;
    const [first, snapshot = first] = database
      .all<{ moves: number; state: string }>(
        "SELECT after_moves AS moves, state FROM states WHERE match_id = ? ORDER BY 1",
        id,
      )
      .map(({ moves, state }) => ({ moves, state: database.parse<Json>(state) }));
    const moves = database.all<{ move: string }>(
      "SELECT move FROM moves WHERE match_id = ? ORDER BY number",
      id,
    );
    return {
      id,
      seed: row.seed,
      ranked: row.ranked === 1,
      first: first.state,
      snapshot,
      plan: { game: row.game, options: database.parse(row.options) },
      sitters: database.parse(row.sitters),
      moves: moves.map(({ move }) => database.parse(move)),
    };
  }

  lastState(game: string): Json | null {
    const row = this.#database.first<{ state: string }>(
      `SELECT state FROM states WHERE match_id =
         (SELECT id FROM matches WHERE game = ? ORDER BY rowid DESC LIMIT 1)
       ORDER BY after_moves DESC LIMIT 1`,
      game,
    );
    return row ? this.#database.parse<Json>(row.state) : null;
  }

  /** Newest first, as are the other lists. */
  finished(idStart: string = ""): Listed[] {
    return this.#list("over AND instr(id, ?) = 1", idStart);
  }

  unfinished(idStart: string = ""): Listed[] {
    return this.#list("NOT over AND instr(id, ?) = 1", idStart);
  }

  unfinishedDailies(game: string): Listed[] {
    return this.#list("NOT over AND options ->> '$.daily' AND game = ?", game);
  }

  finishedAt(table: string): Listed[] {
    return this.#list("over AND table_id = ?", table);
  }

  /** The rest are called inside a write. `before` is the match as it was last written, if it was. */
  write(id: string, match: Match, before: Match | null, { table, now, at }: Written): void {
    const { plan, seed, sitters, moves, startedAt, endedAt } = match;
    const elapsed = (endedAt ?? now) - startedAt;
    const progress = [Number(match.ranked), moves, elapsed, Number(endedAt !== null), at];
    if (!before) this.#writeState(id, 0, match.first);
    if (before?.sitters === sitters) this.#database.run(UPDATE_PROGRESS, ...progress, id);
    else {
      const deal = [plan.game, JSON.stringify(plan.options), seed, JSON.stringify(sitters)];
      this.#database.run(WRITE_MATCH, id, table, ...deal, ...progress);
    }
    this.#writeSnapshotIfDue(id, match);
  }

  writeMove(id: string, number: number, move: Move): void {
    this.#database.run("REPLACE INTO moves VALUES (?, ?, ?)", id, number, JSON.stringify(move));
  }

  copyMoves(from: string, to: string, count: number): void {
    this.#database.run(
      "INSERT INTO moves SELECT ?, number, move FROM moves WHERE match_id = ? AND number < ?",
      to,
      from,
      count,
    );
  }

  /** For a match in which nobody has moved. */
  discard(id: string): void {
    this.#database.run("DELETE FROM matches WHERE id = ?", id);
    this.#database.run("DELETE FROM states WHERE match_id = ?", id);
  }

  /** The gap widens as a match grows, so that a growing state costs each move about the same. */
  #writeSnapshotIfDue(id: string, { moves, state, endedAt }: Match): void {
    const last = this.#database.first<{ moves: number }>(
      "SELECT max(after_moves) AS moves FROM states WHERE match_id = ?",
      id,
    )?.moves ?? 0;
    const gap = endedAt === null ? Math.max(FEWEST_MOVES_BETWEEN_SNAPSHOTS, last / 8) : 1;
    if (moves - last < gap) return;
    this.#database.run("DELETE FROM states WHERE match_id = ? AND after_moves > 0", id);
    this.#writeState(id, moves, state);
  }

  #writeState(id: string, afterMoves: number, state: Json): void {
    this.#database.run(
      "REPLACE INTO states VALUES (?, ?, ?)",
      id,
      afterMoves,
      JSON.stringify(state),
    );
  }

  #list(condition: string, value: string): Listed[] {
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
      isLesson: "lesson" in this.#database.parse<object>(row.options),
      updatedAt: row.updated_at,
    }));
  }
}
