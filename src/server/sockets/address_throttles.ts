import { type Rate, Throttle } from "../../core/throttle.ts";

/** A throttle for each address that has used one lately. */
export class AddressThrottles {
  readonly #rate: Rate;
  readonly #throttles = new Map<string, Throttle>();

  constructor(rate: Rate) {
    this.#rate = rate;
  }

  of(address: string, now: number): Throttle {
    for (const [each, throttle] of this.#throttles) {
      if (throttle.isFull(now)) this.#throttles.delete(each);
    }
    return this.#throttles.getOrInsertComputed(address, () => new Throttle(this.#rate));
  }
}
