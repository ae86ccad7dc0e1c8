const LEAST_GAP_MS = 30;
const MOST_GAP_MS = 250;
/** Rest for this many times as long as the work took. */
const REST = 4;

/** Runs an action soon after it is asked for, but never so often that it crowds out a host's work. */
export class Pacer {
  readonly #action: () => void;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #notBefore = 0;

  constructor(action: () => void) {
    this.#action = action;
  }

  request(): void {
    this.#timer ??= setTimeout(() => this.#run(), Math.max(0, this.#notBefore - performance.now()));
  }

  /** For good: the spent timer stays, so no later request sets another. */
  stop(): void {
    this.request();
    clearTimeout(this.#timer);
  }

  #run(): void {
    const began = performance.now();
    this.#timer = undefined;
    this.#action();
    const ended = performance.now();
    this.#notBefore = ended + Math.max(LEAST_GAP_MS, Math.min(MOST_GAP_MS, REST * (ended - began)));
  }
}
