/** How long it takes to see that a match has ended. */
const NOTICE_MS = 700;
/** Keys this close together are one run of typing, or one key held down. */
const RUN_MS = 250;

/** Tells the keys that were meant for a match that has just ended from those that answer its end. */
export class StrayKeys {
  readonly #now: () => number;
  #until = -Infinity;

  constructor(now: () => number) {
    this.#now = now;
  }

  expect(): void {
    this.#until = this.#now() + NOTICE_MS;
  }

  /** Call it for every key, since a stray one keeps the run going. */
  isStray(): boolean {
    const now = this.#now();
    if (now >= this.#until) return false;
    this.#until = Math.max(this.#until, now + RUN_MS);
    return true;
  }
}
