export type Rate = { readonly perSecond: number; readonly burst: number };

/** A token bucket, which serves every rate limit. Times are milliseconds on a clock that never jumps. */
export class Throttle {
  readonly #msPerToken: number;
  readonly #burstMs: number;
  /** When all that was spent will have been earned back. */
  #fullAt = -Infinity;

  constructor({ perSecond, burst }: Rate) {
    this.#msPerToken = 1000 / perSecond;
    this.#burstMs = burst * this.#msPerToken;
  }

  /** How long until `cost` tokens are there. */
  waitMs(now: number, cost: number = 1): number {
    return Math.max(0, Math.max(0, this.#fullAt - now) + cost * this.#msPerToken - this.#burstMs);
  }

  /** Spends them whether they are there or not. */
  spend(now: number, cost: number = 1): void {
    this.#fullAt = Math.max(this.#fullAt, now) + cost * this.#msPerToken;
  }

  /** Spends them only if they are there. */
  take(now: number, cost: number = 1): boolean {
    const allowed = this.waitMs(now, cost) === 0;
    if (allowed) this.spend(now, cost);
    return allowed;
  }

  isFull(now: number): boolean {
    return this.#fullAt <= now;
  }
}
