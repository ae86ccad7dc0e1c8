// Version 2 keeps a table as one state, with its deadlines and series, and tokens only as digests.
import type { DatabaseSync } from "node:sqlite";
import { digestOf } from "../core/secrets.ts";

const SCHEMA = `
  CREATE TABLE members (table_id TEXT PRIMARY KEY, body TEXT NOT NULL);
  CREATE TABLE receipts (
    table_id TEXT NOT NULL,
    member TEXT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (table_id, member)
  ) WITHOUT ROWID;
  CREATE TABLE series (
    id TEXT PRIMARY KEY,
    table_id TEXT NOT NULL,
    played INTEGER NOT NULL,
    updated_at INTEGER NOT NULL,
    body TEXT NOT NULL
  );
  ALTER TABLE dictionaries ADD entries TEXT;
  ALTER TABLE dictionaries ADD language TEXT NOT NULL DEFAULT '';
  ALTER TABLE dictionaries ADD accents INTEGER NOT NULL DEFAULT 0;
  DROP INDEX matches_by_game;
  DROP INDEX matches_by_table;
  CREATE INDEX matches_by_game ON matches (game);
  CREATE INDEX matches_by_table ON matches (table_id);
  CREATE INDEX records_by_player ON records (game, player, ended_at);
`;

type OldMember = {
  id: string;
  token: string;
  local: boolean;
  name: string;
  owner: boolean;
  lastRequest: number;
  refusals?: object[];
  window?: string;
  lastRound: number;
  left: boolean;
};
type OldTable = { id: string; members: OldMember[]; rules: object; match: string | null };
type OldMatch = { sitters: string; elapsed_ms: number; over: number };
type OldMove = { kind: string; seat?: number; at: number };

export function toVersion2(sqlite: DatabaseSync): void {
  sqlite.exec(SCHEMA);
  for (const row of sqlite.prepare("SELECT id, body FROM tables").all()) {
    const { members, ...old }: OldTable = JSON.parse(String(row.body));
    const { now, match } = matchOf(sqlite, old.match);
    for (const { id, lastRequest: last, refusals = [] } of members) {
      const receipt = JSON.stringify({ last, refusals });
      sqlite.prepare("INSERT INTO receipts VALUES (?, ?, ?)").run(row.id, id, receipt);
    }
    const body = {
      ...old,
      now,
      match,
      rules: { ...old.rules, locked: false, screenNames: true },
      revision: 0,
      epoch: 0,
      paused: false,
      shown: [],
      series: null,
      deadlines: [],
    };
    sqlite.prepare("UPDATE tables SET body = ? WHERE id = ?").run(JSON.stringify(body), row.id);
    sqlite.prepare("INSERT INTO members VALUES (?, ?)").run(
      row.id,
      JSON.stringify(members.map(memberOf)),
    );
  }
}

function memberOf({ id, token, local, name, owner, window, lastRound, left }: OldMember): object {
  return {
    id,
    name,
    tokenHash: digestOf(token),
    owner,
    local,
    window: window ?? null,
    device: null,
    seated: true,
    awaySince: 0,
    left,
    removed: false,
    lastRound,
    satOut: false,
  };
}

/** Table time starts with the match. */
function matchOf(sqlite: DatabaseSync, id: string | null): { now: number; match: object | null } {
  const row = sqlite.prepare("SELECT * FROM matches WHERE id = ?").get(id) as OldMatch | undefined;
  if (!row) return { now: 0, match: null };
  const moves = sqlite.prepare("SELECT move FROM moves WHERE match_id = ? ORDER BY number").all(id)
    .map(({ move }): OldMove => JSON.parse(String(move)));
  const sitters: object[] = JSON.parse(row.sitters);
  const own = sitters.map((_, seat) => moves.filter((move) => move.seat === seat));
  const match = {
    id,
    moves: moves.length,
    unrankedSeats: [],
    repeat: false,
    plays: own.map((made) => made.filter(({ kind }) => kind === "play").length),
    actedAt: own.map((made) => made.at(-1)?.at ?? null),
    startedAt: 0,
    endedAt: row.over ? row.elapsed_ms : null,
  };
  return { now: row.elapsed_ms, match };
}
