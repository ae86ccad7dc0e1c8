import { daysBetween } from "../../../core/text/calendar.ts";

const DAY_ZERO = "2025-12-31";

/** The number in a daily word's share text, and its place in the calendar of words. */
export function dayNumber(date: string): number {
  return daysBetween(DAY_ZERO, date);
}
