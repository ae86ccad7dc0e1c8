import { setImmediate } from "node:timers";
import type { Clock } from "./ports.ts";

const PULSE_MS = 250;
/** A longer gap between two looks at the clock means that the computer slept, or was stopped. */
const LONGEST_GAP_MS = 1500;

/** Gives the time that `read` has run for, without its gaps. It must be looked at every pulse. */
export function awakeTime(read: () => number): () => number {
  let [lastRead, awake] = [read(), 0];
  return () => {
    const gap = read() - lastRead;
    lastRead += gap;
    awake += gap > LONGEST_GAP_MS ? PULSE_MS : gap;
    return Math.floor(awake);
  };
}

export function systemClock(): Clock {
  const now = awakeTime(() => performance.now());
  Deno.unrefTimer(setInterval(now, PULSE_MS));
  return {
    now,
    date: () => Date.now(),
    soon: (action) => void setImmediate(action),
    after(milliseconds, action) {
      const timer = setTimeout(action, milliseconds);
      return () => clearTimeout(timer);
    },
  };
}
