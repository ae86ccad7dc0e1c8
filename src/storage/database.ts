import { join } from "node:path";
import type { DatabaseSync, SQLInputValue, StatementSync } from "node:sqlite";
import { messageOf, ok, refuse, type Result } from "../core/result.ts";
import {
  BUSY_MS,
  damaged,
  inTransaction,
  isBusy,
  isDamage,
  isNetworkPath,
  openCopy,
  openFile,
  openMemory,
  UnusableData,
} from "./opening.ts";

export const FILE_NAME = "parlor.db";
const ON_A_SHARE =
  "Parlor may not open a network path: give the share a drive letter, or choose another --data-dir";

/** One SQLite file. While the disk will not have it, a copy in memory stands in, for reading alone. */
export class Database {
  /** Null for a database that was only ever meant for memory. */
  readonly folder: string | null;
  readonly #path: string;
  readonly #statements = new Map<string, StatementSync>();
  #sqlite: DatabaseSync;
  #standsIn = false;
  #isDamaged = false;

  private constructor(folder: string | null) {
    this.folder = folder;
    this.#path = folder === null ? "memory" : join(folder, FILE_NAME);
    try {
      this.#sqlite = folder === null ? openMemory() : openFile(this.#path);
    } catch (error) {
      if (error instanceof UnusableData) throw error;
      this.#sqlite = openCopy(this.#path) ?? openMemory();
      this.#standsIn = true;
    }
  }

  static open(folder: string): Database {
    return new Database(folder);
  }

  static inMemory(): Database {
    return new Database(null);
  }

  /** Whether another thread would read the same from the folder. */
  get isOnDisk(): boolean {
    return this.folder !== null && !this.#standsIn;
  }

  /** Nothing checks that the query selects a `Row`. */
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
      return ok(this.#commit(work));
    } catch (error) {
      return this.#failure(error);
    }
  }

  /** The same, but it does not hold up this thread while another process writes. */
  tryWrite<Value>(work: () => Value): Result<Value> | "busy" {
    try {
      this.#sqlite.exec("PRAGMA busy_timeout = 0");
      return ok(this.#commit(work));
    } catch (error) {
      return isBusy(error) ? "busy" : this.#failure(error);
    } finally {
      if (this.#sqlite.isOpen) this.#sqlite.exec(`PRAGMA busy_timeout = ${BUSY_MS}`);
    }
  }

  /** The whole database as one file, with what is still in the write-ahead log. */
  copy(): Uint8Array {
    return this.#sqlite.serialize();
  }

  close(): void {
    if (this.#sqlite.isOpen) this.#sqlite.close();
  }

  #commit<Value>(work: () => Value): Value {
    if (this.#isDamaged) throw damaged(this.#path);
    if (this.#standsIn) {
      const file = openFile(this.#path);
      this.#sqlite.close();
      this.#statements.clear();
      this.#sqlite = file;
      this.#standsIn = false;
    }
    return inTransaction(this.#sqlite, work);
  }

  #failure(error: unknown): Result<never> {
    this.#isDamaged ||= isDamage(error) || error instanceof UnusableData;
    const isShare = error instanceof Deno.errors.NotCapable && isNetworkPath(this.#path);
    const cause = this.#isDamaged ? "it is damaged" : isShare ? ON_A_SHARE : messageOf(error);
    return refuse(`Cannot save to ${this.#path} (${cause}).`);
  }

  #statement(sql: string): StatementSync {
    return this.#statements.getOrInsertComputed(sql, () => this.#sqlite.prepare(sql));
  }
}
