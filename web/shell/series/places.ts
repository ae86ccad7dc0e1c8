import { count } from "../../../src/core/text/wording.ts";
import type { StandingsRow } from "../../../src/protocol/messages.ts";

const BRIEF_ROWS = 5;

/** The leaders, and further down your own row under the one before it. */
export function inBrief(rows: readonly StandingsRow[], name: string): readonly StandingsRow[] {
  const own = rows.findIndex((row) => row.name === name);
  if (own < BRIEF_ROWS) return rows.slice(0, BRIEF_ROWS);
  return [...rows.slice(0, BRIEF_ROWS - 2), rows[own - 1], rows[own]];
}

/** Who is just ahead, or for a leader just behind. */
export function chaseText(rows: readonly StandingsRow[], own: StandingsRow): string {
  const ahead = rows.filter(({ score }) => score > own.score).pop();
  if (ahead) return `${ahead.name} is ${count(ahead.score - own.score, "point")} ahead of you.`;
  const next = rows.find((row) => row !== own);
  if (!next) return "";
  if (next.score === own.score) return `You are level with ${next.name}.`;
  return `You are ${count(own.score - next.score, "point")} ahead of ${next.name}.`;
}
