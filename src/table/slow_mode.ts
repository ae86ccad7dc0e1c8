import { refuse, type Result } from "../core/result.ts";
import type { Clock } from "./ports.ts";
import type { Member } from "./saved.ts";

/** Slow mode sets in once such requests have taken this share of the host's time, for a while. */
const SHARE = 1 / 5;
const WHILE_MS = 1000;
const GAP_MS = 3000;

/**
 * For requests that anyone may repeat and everyone must be told of, such as chat. When they begin
 * to crowd out the match, each person gets one every few seconds.
 */
export class SlowMode {
  readonly #clock: Clock;
  readonly #lastAt = new WeakMap<Member, number>();
  /** When the time spent so far will have been within the share. */
  #clearAt = 0;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  allow(member: Member, carryOut: () => Result<void>): Result<void> {
    const now = this.#clock.now();
    const isTooSoon = now - (this.#lastAt.get(member) ?? -Infinity) < GAP_MS;
    if (isTooSoon && this.#clearAt - now > WHILE_MS) {
      return refuse("The table is very busy. Try that again in a few seconds.");
    }
    const result = carryOut();
    this.#lastAt.set(member, now);
    this.#clearAt = Math.max(this.#clearAt, now) + (this.#clock.now() - now) / SHARE;
    return result;
  }
}
