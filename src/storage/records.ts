import type { HighScore, PlayerRecord } from "../core/records.ts";
import type { Result } from "../core/result.ts";
import type { RecordStore } from "../table/ports.ts";
import type { Database } from "./database.ts";

/** Gives 0 for a record that is already there, or a second go at a once-only puzzle. */
export function insertRecord(database: Database, record: PlayerRecord): number {
  const { match, seat, game, player, category, once, score, endedAt } = record;
  return database.run(
    "INSERT OR IGNORE INTO records VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
    match,
    seat,
    game,
    player,
    category,
    once,
    ...score?.order ?? [null, null],
    endedAt,
    JSON.stringify(record),
  );
}

export class Records implements RecordStore {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  categories(game: string): string[] {
    return this.#database.all<{ category: string }>(
      `SELECT category FROM records WHERE game = ? AND first_order IS NOT NULL
       GROUP BY category ORDER BY count(*) DESC, category`,
      game,
    ).map(({ category }) => category);
  }

  best(game: string, category: string, most: number): HighScore[] {
    return this.#select(
      `WHERE game = ? AND category = ? AND first_order IS NOT NULL
       ORDER BY first_order, second_order, ended_at LIMIT ?`,
      game,
      category,
      most,
    ).map(({ player, score, date, match }) => ({
      name: player,
      score: score?.label ?? "",
      date,
      match,
    }));
  }

  hasPlayed(game: string, player: string, once: string): boolean {
    const found = this.#select("WHERE game = ? AND player = ? AND once = ?", game, player, once);
    return found.length > 0;
  }

  of(game: string, player: string): PlayerRecord[] {
    return this.#select("WHERE game = ? AND player = ? ORDER BY ended_at, rowid", game, player);
  }

  dailies(game: string, player: string): PlayerRecord[] {
    return this.#select("WHERE game = ? AND player = ? AND once IS NOT NULL", game, player);
  }

  players(): string[] {
    return this.#database
      .all<{ player: string }>("SELECT player FROM records GROUP BY player ORDER BY count(*) DESC")
      .map(({ player }) => player);
  }

  all(): PlayerRecord[] {
    return this.#select("ORDER BY ended_at, rowid");
  }

  /** Gives the number that were new. */
  merge(records: readonly PlayerRecord[]): Result<number> {
    return this.#database.write(() =>
      records.reduce((added, record) => added + insertRecord(this.#database, record), 0)
    );
  }

  #select(clauses: string, ...values: (string | number)[]): PlayerRecord[] {
    return this.#database.all<{ body: string }>(`SELECT body FROM records ${clauses}`, ...values)
      .map(({ body }) => this.#database.parse(body));
  }
}
