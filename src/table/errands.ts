import type { Cancel, Clock } from "./ports.ts";

/** After an errand the table rests this many times as long, so errands get a fifth of its time. */
const REST_PER_WORK = 4;

/** Work that can wait, done in turn and spaced out so that it never crowds out the match. */
export class Errands {
  readonly #clock: Clock;
  readonly #waiting: (() => void)[] = [];
  #cancelRest: Cancel | null = null;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /** Runs it at once, unless the table is resting. */
  add(errand: () => void): void {
    this.#waiting.push(errand);
    this.#work();
  }

  stop(): void {
    this.#cancelRest?.();
    this.#cancelRest = null;
    this.#waiting.length = 0;
  }

  #work(): void {
    while (!this.#cancelRest && this.#waiting.length > 0) {
      const startedAt = this.#clock.now();
      this.#waiting.shift()?.();
      const spent = this.#clock.now() - startedAt;
      if (spent > 0) this.#rest(spent * REST_PER_WORK);
    }
  }

  #rest(milliseconds: number): void {
    this.#cancelRest = this.#clock.after(milliseconds, () => {
      this.#cancelRest = null;
      this.#work();
    });
  }
}
