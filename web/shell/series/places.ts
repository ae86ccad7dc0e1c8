import { count, listOf } from "../../../src/core/text/wording.ts";
import type { StandingsRow } from "../../../src/protocol/messages.ts";
import type { AtTable } from "../context.ts";

const BRIEF_ROWS = 5;
const STEPS = 3;

/** The leaders, and further down your own row under the one before it. */
export function inBrief(rows: readonly StandingsRow[], name: string): readonly StandingsRow[] {
  const own = rows.findIndex((row) => row.name === name);
  if (own < BRIEF_ROWS) return rows.slice(0, BRIEF_ROWS);
  return [...rows.slice(0, BRIEF_ROWS - 2), rows[own - 1], rows[own]];
}

/** Who is just ahead, or for a leader just behind. */
export function chaseText(rows: readonly StandingsRow[], own: StandingsRow): string {
  const ahead = rows.filter(({ score }) => score > own.score).pop();
  if (ahead) return `${ahead.name} is ${count(ahead.score - own.score, "point")} ahead.`;
  const next = rows.find((row) => row !== own);
  if (!next) return "";
  if (next.score === own.score) return `You are level with ${next.name}.`;
  return `You are ${count(own.score - next.score, "point")} ahead of ${next.name}.`;
}

/** A game's own verdict tells of one player, and of points that are not the series'. */
export function raceVerdict(known: AtTable): string | null {
  const { lanes, players, winners } = known.state;
  if (!lanes || lanes.length < 2) return null;
  const finished = lanes.filter((lane) => lane.finished).length;
  if (finished === 0) return "Nobody finished.";
  const first = few(winners.map((seat) => players[seat]).filter(hasSeat(known)));
  return `${first && `${first} came first.\n`}${finished} of ${lanes.length} finished.`;
}

/** Someone who is removed stays in their match, but the room is not shown their name. */
export function hasSeat({ table }: AtTable): (name: string) => boolean {
  const names = new Set(table.players.map(({ name }) => name));
  return (name) => names.has(name);
}

export function few(names: readonly string[], most: number = 3): string {
  return names.length > most ? count(names.length, "player") : listOf(names);
}

/** Nobody stands on the podium for no points. */
export function onPodium(rows: readonly StandingsRow[]): readonly StandingsRow[] {
  return rows.slice(0, STEPS).filter(({ score }) => score > 0);
}
