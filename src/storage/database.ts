import { join } from "node:path";
import type { DatabaseSync, SQLInputValue, StatementSync } from "node:sqlite";
import { messageOf, ok, refuse, type Result } from "../core/result.ts";
import {
  damaged,
  inTransaction,
  isDamage,
  openCopy,
  openFile,
  openMemory,
  UnusableData,
} from "./opening.ts";

export { UnusableData } from "./opening.ts";

const FILE_NAME = "parlor.db";

/** One SQLite file, or a stand-in in memory when the disk will not have it. */
export class Database {
  readonly #sqlite: DatabaseSync;
  readonly #path: string;
  #unsavedBecause: string | null;
  readonly #statements = new Map<string, StatementSync>();

  private constructor(sqlite: DatabaseSync, path: string, unsavedBecause: string | null) {
    this.#sqlite = sqlite;
    this.#path = path;
    this.#unsavedBecause = unsavedBecause;
  }

  static open(folder: string): Database {
    const path = join(folder, FILE_NAME);
    try {
      Deno.mkdirSync(folder, { recursive: true, mode: 0o700 });
      return new Database(openFile(path), path, null);
    } catch (error) {
      if (error instanceof UnusableData) throw error;
      return new Database(openCopy(path) ?? openMemory(), path, messageOf(error));
    }
  }

  static inMemory(): Database {
    return new Database(openMemory(), "memory", null);
  }

  /** `Row` is the caller's word for what its query selects. */
  all<Row>(sql: string, ...values: SQLInputValue[]): Row[] {
    try {
      return this.#statement(sql).all(...values) as Row[];
    } catch (error) {
      throw isDamage(error) ? damaged(this.#path) : error;
    }
  }

  first<Row>(sql: string, ...values: SQLInputValue[]): Row | undefined {
    return this.all<Row>(sql, ...values)[0];
  }

  /** Reads a column that holds JSON. */
  parse<Value>(text: string): Value {
    try {
      return JSON.parse(text);
    } catch {
      throw damaged(this.#path);
    }
  }

  /** Gives the number of rows changed. Call it inside `write`. */
  run(sql: string, ...values: SQLInputValue[]): number {
    return Number(this.#statement(sql).run(...values).changes);
  }

  /** Commits all of the work or none of it. */
  write<Value>(work: () => Value): Result<Value> {
    try {
      const value = inTransaction(this.#sqlite, work);
      return this.#unsavedBecause === null ? ok(value) : this.#unsaved(this.#unsavedBecause);
    } catch (error) {
      if (isDamage(error) || error instanceof UnusableData) this.#stopWriting();
      return this.#unsaved(this.#unsavedBecause ?? messageOf(error));
    }
  }

  close(): void {
    if (this.#sqlite.isOpen) this.#sqlite.close();
  }

  #stopWriting(): void {
    this.#sqlite.exec("PRAGMA query_only = ON");
    this.#unsavedBecause = "it is damaged";
  }

  #unsaved(cause: string): Result<never> {
    return refuse(`Cannot save to ${this.#path} (${cause}).`);
  }

  #statement(sql: string): StatementSync {
    return this.#statements.getOrInsertComputed(sql, () => this.#sqlite.prepare(sql));
  }
}
