import { ok, type Result } from "../core/result.ts";
import type { Database } from "./database.ts";

/** Small things remembered between runs, such as the last name used. */
export class Settings {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  get(name: string): string | undefined {
    const sql = "SELECT value FROM settings WHERE name = ?";
    return this.#database.first<{ value: string }>(sql, name)?.value;
  }

  /** Setting what is there already waits for no other process. */
  set(name: string, value: string): Result<number> {
    if (this.get(name) === value) return ok(0);
    return this.#database.write(() =>
      this.#database.run("REPLACE INTO settings VALUES (?, ?)", name, value)
    );
  }
}
