const DAY_MS = 86_400_000;

/** The date on this machine's wall calendar, as in 2026-03-29. */
export function localDate(milliseconds: number): string {
  const date = new Date(milliseconds);
  return [date.getFullYear(), date.getMonth() + 1, date.getDate()]
    .map((part) => String(part).padStart(2, "0")).join("-");
}

/** Bare dates parse as UTC, where no day is shortened by daylight saving. */
export function daysBetween(from: string, to: string): number {
  return (Date.parse(to) - Date.parse(from)) / DAY_MS;
}
