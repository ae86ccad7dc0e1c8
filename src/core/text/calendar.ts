const DAY_MS = 86_400_000;
const DAY_ZERO = "2025-12-31";

/** The date on this machine's wall calendar, as in 2026-03-29. */
export function localDate(milliseconds: number): string {
  const date = new Date(milliseconds);
  return [date.getFullYear(), date.getMonth() + 1, date.getDate()]
    .map((part) => String(part).padStart(2, "0")).join("-");
}

/** Numbers the daily puzzles. Bare dates parse as UTC, where no day is shortened by daylight saving. */
export function dayNumber(date: string): number {
  return (Date.parse(date) - Date.parse(DAY_ZERO)) / DAY_MS;
}
