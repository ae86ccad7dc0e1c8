import type { Dictionary } from "../games/shared/lexicon.ts";
import type { Result } from "../core/result.ts";
import type { Database } from "./database.ts";

export type Listing = { readonly id: string; readonly title: string; readonly size: number };

/** The user's own dictionaries, and Open Library's replies. Ids match in any letter case. */
export class SavedDictionaries {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  list(): Listing[] {
    return this.#database.all<Listing>("SELECT id, title, size FROM dictionaries ORDER BY id");
  }

  find(id: string): Dictionary | undefined {
    const row = this.#database.first<{ id: string; title: string; words: string }>(
      "SELECT id, title, words FROM dictionaries WHERE id = ?",
      id,
    );
    return row && { id: row.id, title: row.title, words: row.words.split(" ") };
  }

  save({ id, title, words }: Dictionary): Result<number> {
    const row = [id, title, words.length, words.join(" ")];
    return this.#change("REPLACE INTO dictionaries VALUES (?, ?, ?, ?)", ...row);
  }

  remove(id: string): Result<number> {
    return this.#change("DELETE FROM dictionaries WHERE id = ?", id);
  }

  keepReply(id: string, body: Uint8Array): Result<number> {
    return this.#change("REPLACE INTO library_replies VALUES (?, ?)", id, body);
  }

  #change(sql: string, ...values: (string | number | Uint8Array)[]): Result<number> {
    return this.#database.write(() => this.#database.run(sql, ...values));
  }
}
