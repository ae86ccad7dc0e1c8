// Opens the SQLite file, having first made sure that it is ours to write to.
import { dirname } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { messageOf } from "../core/result.ts";
import { MIGRATIONS } from "./migrations.ts";

/** How long to wait for another Parlor process to finish its write. */
export const BUSY_MS = 5000;
/** Reading a larger file through would slow every start. Its damage is found when it is met. */
const MOST_PAGES_CHECKED = 4096;

/** The data is there but must not be touched. */
export class UnusableData extends Error {}

export function damaged(path: string): UnusableData {
  return new UnusableData(
    `${path} is damaged, and was left as it is. Move it away, or choose another --data-dir.`,
  );
}

export function isDamage(error: unknown): boolean {
  return /not a database|malformed/.test(messageOf(error));
}

export function isBusy(error: unknown): boolean {
  return messageOf(error).includes("locked");
}

/** A Windows share, as in \\server\folder, where a write-ahead log cannot be shared safely. */
export function isNetworkPath(path: string): boolean {
  return /^\\\\(?![?.]\\(?!UNC\\))/i.test(path);
}

export function openFile(path: string): DatabaseSync {
  Deno.mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  return prepared(new DatabaseSync(path), path, (sqlite) => {
    if (versionOf(sqlite) < MIGRATIONS.length) inTransaction(sqlite, () => migrate(sqlite));
    if (!isNetworkPath(path)) useWriteAheadLog(sqlite, Date.now() + BUSY_MS);
  });
}

/** A copy in memory, so that what was saved before is still there when the disk takes no more. */
export function openCopy(path: string): DatabaseSync | null {
  try {
    const copy = new DatabaseSync(":memory:");
    // These two bytes of the header ask for a write-ahead log, which memory cannot have.
    copy.deserialize(Deno.readFileSync(path).fill(1, 18, 20));
    return prepared(copy, path, migrate);
  } catch (error) {
    if (error instanceof UnusableData) throw error;
    return null;
  }
}

export function openMemory(): DatabaseSync {
  return prepared(new DatabaseSync(":memory:"), "memory", migrate);
}

export function inTransaction<Value>(sqlite: DatabaseSync, work: () => Value): Value {
  sqlite.exec("BEGIN IMMEDIATE");
  try {
    const value = work();
    sqlite.exec("COMMIT");
    return value;
  } finally {
    if (sqlite.isTransaction) sqlite.exec("ROLLBACK");
  }
}

/** Inspects the file before anything is written, so that one we refuse stays untouched. */
function prepared(
  sqlite: DatabaseSync,
  path: string,
  prepare: (sqlite: DatabaseSync) => void,
): DatabaseSync {
  try {
    sqlite.exec(`PRAGMA busy_timeout = ${BUSY_MS}`);
    if (versionOf(sqlite) > MIGRATIONS.length) {
      throw new UnusableData(
        `${path} is from a newer Parlor, and was left as it is. Update, or choose another --data-dir.`,
      );
    }
    if (!isSound(sqlite)) throw damaged(path);
    prepare(sqlite);
    return sqlite;
  } catch (error) {
    sqlite.close();
    throw isDamage(error) ? damaged(path) : error;
  }
}

/** Tables without a version are another program's. */
function isSound(sqlite: DatabaseSync): boolean {
  const isForeign = "SELECT 1 FROM sqlite_schema, pragma_user_version WHERE user_version < 1";
  if (valueOf(sqlite, isForeign)) return false;
  return Number(valueOf(sqlite, "PRAGMA page_count")) > MOST_PAGES_CHECKED ||
    valueOf(sqlite, "PRAGMA quick_check(1)") === "ok";
}

/** SQLite does not wait its turn for this change, as two first runs at once need it to. */
function useWriteAheadLog(sqlite: DatabaseSync, deadline: number): void {
  try {
    sqlite.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
  } catch (error) {
    if (!isBusy(error) || Date.now() > deadline) throw error;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
    useWriteAheadLog(sqlite, deadline);
  }
}

/** Reads the version again under the lock: another process may have just migrated. */
function migrate(sqlite: DatabaseSync): void {
  try {
    for (const step of MIGRATIONS.slice(versionOf(sqlite))) step(sqlite);
  } catch (error) {
    // What SQLite itself reports is trouble with the disk. Anything else is in the data.
    throw error instanceof Error && "errcode" in error ? error : new Error("malformed rows");
  }
  sqlite.exec(`PRAGMA user_version = ${MIGRATIONS.length}`);
}

function versionOf(sqlite: DatabaseSync): number {
  return Number(valueOf(sqlite, "PRAGMA user_version"));
}

function valueOf(sqlite: DatabaseSync, sql: string): unknown {
  return Object.values(sqlite.prepare(sql).get() ?? {})[0];
}
