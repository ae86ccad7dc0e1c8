import type { Result } from "../core/result.ts";
import type { Database } from "./database.ts";

export type Listing = { readonly id: string; readonly title: string; readonly size: number };

/** `lines` are packed entries. One that the first release saved has none, and its `words` alone. */
export type SavedDictionary = Listing & {
  readonly language: string;
  readonly accents: boolean;
  readonly lines: string | null;
};

/** The user's own dictionaries, and Open Library's replies. Ids match in any letter case. */
export class SavedDictionaries {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  list(): Listing[] {
    return this.#database.all<Listing>("SELECT id, title, size FROM dictionaries ORDER BY id");
  }

  find(id: string): (SavedDictionary & { readonly words: string }) | undefined {
    const row = this.#database.first<SavedDictionary & { words: string }>(
      "SELECT id, title, size, words, entries AS lines, language, accents FROM dictionaries WHERE id = ?",
      id,
    );
    return row && { ...row, accents: Boolean(row.accents) };
  }

  save({ id, title, size, lines, language, accents }: SavedDictionary): Result<number> {
    const row = [id, title, size, lines, language, Number(accents)];
    return this.#change("REPLACE INTO dictionaries VALUES (?, ?, ?, '', ?, ?, ?)", ...row);
  }

  remove(id: string): Result<number> {
    return this.#change("DELETE FROM dictionaries WHERE id = ?", id);
  }

  keepReply(id: string, body: Uint8Array): Result<number> {
    return this.#change("REPLACE INTO library_replies VALUES (?, ?)", id, body);
  }

  #change(sql: string, ...values: (string | number | null | Uint8Array)[]): Result<number> {
    return this.#database.write(() => this.#database.run(sql, ...values));
  }
}
