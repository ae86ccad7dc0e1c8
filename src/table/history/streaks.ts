import type { PlayerRecord } from "../../core/records.ts";

export function dayOf({ once }: Pick<PlayerRecord, "once">): number | null {
  const [, day] = /^daily (-?\d+)/.exec(once ?? "") ?? [];
  return day === undefined ? null : Number(day);
}

/** A skipped day ends a streak, as a loss does. Today is not skipped until it is over. */
export function dailyStreaks(
  records: readonly PlayerRecord[],
  today: number,
): { current: number; best: number } | null {
  const played = records.flatMap((record) => dayOf(record) ?? []);
  if (played.length === 0) return null;
  const solved = new Set(records.flatMap((record) => record.won ? dayOf(record) ?? [] : []));
  const runs = new Map<number, number>();
  for (const day of [...solved].sort((a, b) => a - b)) runs.set(day, (runs.get(day - 1) ?? 0) + 1);
  return {
    current: runs.get(played.includes(today) ? today : today - 1) ?? 0,
    best: runs.values().reduce((best, run) => Math.max(best, run), 0),
  };
}
