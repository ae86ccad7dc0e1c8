import type { DatabaseSync } from "node:sqlite";
import { toVersion2 } from "./version_2.ts";

const VERSION_1 = `
  CREATE TABLE tables (
    id TEXT PRIMARY KEY,
    body TEXT NOT NULL,
    hosted INTEGER NOT NULL,
    updated_at INTEGER NOT NULL
  );
  CREATE TABLE matches (
    id TEXT PRIMARY KEY,
    table_id TEXT NOT NULL,
    game TEXT NOT NULL,
    options TEXT NOT NULL,
    seed TEXT NOT NULL,
    sitters TEXT NOT NULL,
    ranked INTEGER NOT NULL,
    move_count INTEGER NOT NULL,
    elapsed_ms INTEGER NOT NULL,
    over INTEGER NOT NULL,
    updated_at INTEGER NOT NULL
  );
  CREATE INDEX matches_by_game ON matches (game, updated_at);
  CREATE INDEX matches_by_table ON matches (table_id, updated_at);
  CREATE TABLE states (
    match_id TEXT NOT NULL,
    after_moves INTEGER NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (match_id, after_moves)
  );
  CREATE TABLE moves (
    match_id TEXT NOT NULL,
    number INTEGER NOT NULL,
    move TEXT NOT NULL,
    PRIMARY KEY (match_id, number)
  ) WITHOUT ROWID;
  CREATE TABLE records (
    match_id TEXT NOT NULL,
    seat INTEGER NOT NULL,
    game TEXT NOT NULL,
    player TEXT NOT NULL COLLATE NOCASE,
    category TEXT NOT NULL,
    once TEXT,
    first_order REAL,
    second_order REAL,
    ended_at INTEGER NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (match_id, seat),
    UNIQUE (game, player, once)
  );
  CREATE INDEX records_by_rank ON records (game, category, first_order, second_order, ended_at);
  CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
  CREATE TABLE dictionaries (
    id TEXT PRIMARY KEY COLLATE NOCASE,
    title TEXT NOT NULL,
    size INTEGER NOT NULL,
    words TEXT NOT NULL
  );
  CREATE TABLE library_replies (id TEXT PRIMARY KEY, body BLOB NOT NULL);
  `;

/** Step n takes a database from version n to n + 1. A released step is never changed. */
export const MIGRATIONS: readonly ((sqlite: DatabaseSync) => void)[] = [
  (sqlite) => sqlite.exec(VERSION_1),
  toVersion2,
];
