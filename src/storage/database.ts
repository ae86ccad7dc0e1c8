import { DatabaseSync, type SQLInputValue, type StatementSync } from "node:sqlite";
import { messageOf, ok, refuse, type Result } from "../core/result.ts";
import { MIGRATIONS } from "./migrations.ts";

const FILE_NAME = "parlor.db";
/** How long to wait for another Parlor process to finish its write. */
const BUSY_MS = 5000;
const DAMAGE = /not a database|malformed|already exists/;

/** The data is there but must not be touched. */
export class UnusableData extends Error {}

/** One SQLite file, or a stand-in in memory when the disk will not have it. */
export class Database {
  readonly #sqlite: DatabaseSync;
  readonly #path: string;
  readonly #unsavedBecause: string | null;
  readonly #statements = new Map<string, StatementSync>();

  private constructor(sqlite: DatabaseSync, path: string, unsavedBecause: string | null) {
    this.#sqlite = sqlite;
    this.#path = path;
    this.#unsavedBecause = unsavedBecause;
  }

  static open(folder: string): Database {
    const path = `${folder.replace(/[\\/]$/, "")}${
      Deno.build.os === "windows" ? "\\" : "/"
    }${FILE_NAME}`;
    try {
      Deno.mkdirSync(folder, { recursive: true, mode: 0o700 });
      return new Database(prepared(new DatabaseSync(path), path), path, null);
    } catch (error) {
      if (error instanceof UnusableData) throw error;
      if (DAMAGE.test(messageOf(error))) throw damaged(path);
      return new Database(prepared(new DatabaseSync(":memory:"), path), path, messageOf(error));
    }
  }

  static inMemory(): Database {
    return new Database(prepared(new DatabaseSync(":memory:"), "memory"), "memory", null);
  }

  /** `Row` is the caller's word for what its query selects. */
  all<Row>(sql: string, ...values: SQLInputValue[]): Row[] {
    try {
      return this.#statement(sql).all(...values) as Row[];
    } catch (error) {
      throw DAMAGE.test(messageOf(error)) ? damaged(this.#path) : error;
    }
  }

  first<Row>(sql: string, ...values: SQLInputValue[]): Row | undefined {
    return this.all<Row>(sql, ...values)[0];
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
      return this.#unsaved(messageOf(error));
    }
  }

  close(): void {
    if (this.#sqlite.isOpen) this.#sqlite.close();
  }

  #unsaved(cause: string): Result<never> {
    return refuse(`Cannot save to ${this.#path} (${cause}).`);
  }

  #statement(sql: string): StatementSync {
    return this.#statements.getOrInsertComputed(sql, () => this.#sqlite.prepare(sql));
  }
}

function damaged(path: string): UnusableData {
  return new UnusableData(
    `${path} is damaged, and was left as it is. Move it away, or choose another --data-dir.`,
  );
}

/** Reads the version before anything is written, so that a file we refuse stays untouched. */
function prepared(sqlite: DatabaseSync, path: string): DatabaseSync {
  try {
    sqlite.exec(`PRAGMA busy_timeout = ${BUSY_MS}`);
    if (versionOf(sqlite) > MIGRATIONS.length) {
      throw new UnusableData(
        `${path} is from a newer Parlor, and was left as it is. Update, or choose another --data-dir.`,
      );
    }
    if (versionOf(sqlite) < MIGRATIONS.length) inTransaction(sqlite, () => migrate(sqlite));
    sqlite.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
    return sqlite;
  } catch (error) {
    sqlite.close();
    throw error;
  }
}

function versionOf(sqlite: DatabaseSync): number {
  return Number(sqlite.prepare("PRAGMA user_version").get()?.user_version);
}

/** Reads the version again under the lock: another process may have just migrated. */
function migrate(sqlite: DatabaseSync): void {
  for (const step of MIGRATIONS.slice(versionOf(sqlite))) sqlite.exec(step);
  sqlite.exec(`PRAGMA user_version = ${MIGRATIONS.length}`);
}

function inTransaction<Value>(sqlite: DatabaseSync, work: () => Value): Value {
  sqlite.exec("BEGIN IMMEDIATE");
  try {
    const value = work();
    sqlite.exec("COMMIT");
    return value;
  } finally {
    if (sqlite.isTransaction) sqlite.exec("ROLLBACK");
  }
}
