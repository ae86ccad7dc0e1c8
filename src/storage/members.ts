// A table's members, and a row for each one's receipt, since every move changes one receipt alone.
import type { Member, Receipt, TableState } from "../table/state/state.ts";
import type { Database } from "./database.ts";

type Members = Pick<TableState, "members" | "receipts">;

export function readMembers(database: Database, table: string): Members {
  const saved = database.first<{ body: string }>(
    "SELECT body FROM members WHERE table_id = ?",
    table,
  );
  const receipts = database
    .all<{ member: string; body: string }>("SELECT * FROM receipts WHERE table_id = ?", table)
    .map(({ member, body }) => [member, database.parse<Receipt>(body)]);
  return {
    members: saved ? database.parse<Member[]>(saved.body) : [],
    receipts: Object.fromEntries(receipts),
  };
}

/** `before` is what was last written, if anything was. */
export function writeMembers(
  database: Database,
  table: string,
  { members, receipts }: Members,
  before: Members | null,
): void {
  const isSameCompany = members === before?.members;
  if (!isSameCompany) {
    database.run("REPLACE INTO members VALUES (?, ?)", table, JSON.stringify(members));
    database.run("DELETE FROM receipts WHERE table_id = ?", table);
  }
  for (const member in receipts) {
    if (!isSameCompany || receipts[member] !== before.receipts[member]) {
      const body = JSON.stringify(receipts[member]);
      database.run("REPLACE INTO receipts VALUES (?, ?, ?)", table, member, body);
    }
  }
}
