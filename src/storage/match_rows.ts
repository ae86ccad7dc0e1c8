// Turns tables and matches into rows, and back.
import type { Json } from "../core/json.ts";
import type { SavedMatch, SavedTable } from "../table/saved.ts";
import type { Database } from "./database.ts";

export type MatchRow = {
  id: string;
  table_id: string;
  game: string;
  options: string;
  seed: string;
  sitters: string;
  ranked: number;
  move_count: number;
  elapsed_ms: number;
  over: number;
  updated_at: number;
};

type StateRow = { after_moves: number; state: string };

const FEWEST_MOVES_BETWEEN_SNAPSHOTS = 25;

export function writeTable(database: Database, table: SavedTable, at: number): void {
  const hosted = Number(table.launch.hosting !== null);
  database.run(
    "REPLACE INTO tables VALUES (?, ?, ?, ?)",
    table.id,
    JSON.stringify(table),
    hosted,
    at,
  );
}

/** Adds whatever the database does not have yet, so a save after a failed one catches up. */
export function writeMatch(database: Database, match: SavedMatch, table: string, at: number): void {
  const { id, plan, moves } = match;
  const stored = database.first<MatchRow>("SELECT move_count, over FROM matches WHERE id = ?", id);
  if (stored?.over) return;
  if (!stored) writeState(database, id, 0, JSON.stringify(match.first));
  for (let number = stored?.move_count ?? 0; number < moves.length; number++) {
    database.run("INSERT INTO moves VALUES (?, ?, ?)", id, number, JSON.stringify(moves[number]));
  }
  database.run(
    "REPLACE INTO matches VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
    ...[
      id,
      table,
      plan.game,
      JSON.stringify(plan.options),
      match.seed,
      JSON.stringify(match.sitters),
    ],
    ...[Number(match.ranked), moves.length, match.elapsedMs, Number(match.over), at],
  );
  writeSnapshotIfDue(database, match);
}

/** How a match stands to its stored rows, which another process may have added to. */
export function standing(database: Database, match: SavedMatch): "current" | "behind" | "apart" {
  const { id, moves } = match;
  const stored =
    database.first<MatchRow>("SELECT move_count FROM matches WHERE id = ?", id)?.move_count ?? 0;
  const lastShared = Math.min(stored, moves.length) - 1;
  const theirs = database.first<{ move: string }>(
    "SELECT move FROM moves WHERE match_id = ? AND number = ?",
    ...[id, lastShared],
  );
  // A move carries its time, so two processes do not make the same one.
  if (theirs && theirs.move !== JSON.stringify(moves[lastShared])) return "apart";
  return stored > moves.length ? "behind" : "current";
}

export function readMatch(database: Database, id: string): SavedMatch | null {
  const row = database.first<MatchRow>("SELECT * FROM matches WHERE id = ?", id);
  if (!row) return null;
  const [first, latest = first] = database
    .all<StateRow>("SELECT * FROM states WHERE match_id = ? ORDER BY after_moves", id)
    .map(({ after_moves, state }) => ({ moves: after_moves, state: database.parse<Json>(state) }));
  const moves = database
    .all<{ move: string }>("SELECT move FROM moves WHERE match_id = ? ORDER BY number", id);
  return {
    id,
    plan: { game: row.game, options: database.parse(row.options) },
    seed: row.seed,
    sitters: database.parse(row.sitters),
    ranked: row.ranked === 1,
    first: first.state,
    moves: moves.map(({ move }) => database.parse(move)),
    snapshot: latest,
    elapsedMs: row.elapsed_ms,
    over: row.over === 1,
  };
}

/** The gap widens as a match grows, so that a growing state costs each move about the same. */
function writeSnapshotIfDue(database: Database, { id, snapshot, over }: SavedMatch): void {
  const last = database.first<{ moves: number }>(
    "SELECT max(after_moves) AS moves FROM states WHERE match_id = ?",
    id,
  )?.moves ?? 0;
  const gap = over ? 1 : Math.max(FEWEST_MOVES_BETWEEN_SNAPSHOTS, last / 8);
  if (snapshot.moves - last < gap) return;
  database.run("DELETE FROM states WHERE match_id = ? AND after_moves > 0", id);
  writeState(database, id, snapshot.moves, JSON.stringify(snapshot.state));
}

function writeState(database: Database, match: string, afterMoves: number, state: string): void {
  database.run("INSERT INTO states VALUES (?, ?, ?)", match, afterMoves, state);
}
