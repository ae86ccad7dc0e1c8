/** How many seconds' worth of messages may come at once, as they do after a hiccup in the Wi-Fi. */
const BURST_SECONDS = 2;
/** A sender this many seconds ahead has ignored its refusals. */
const FLOOD_SECONDS = 10;

/** Measures how far ahead of its allowance a sender is. */
export class Pace {
  readonly #perSecond: number;
  /** When the messages so far would have been within the allowance. */
  #clearAt = 0;

  constructor(perSecond: number) {
    this.#perSecond = perSecond;
  }

  count(now: number): "fine" | "too fast" | "flood" {
    this.#clearAt = Math.max(this.#clearAt, now) + 1000 / this.#perSecond;
    const secondsAhead = (this.#clearAt - now) / 1000;
    if (secondsAhead > FLOOD_SECONDS) return "flood";
    return secondsAhead > BURST_SECONDS ? "too fast" : "fine";
  }
}
