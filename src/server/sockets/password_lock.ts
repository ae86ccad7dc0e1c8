import { isSameSecret } from "../../core/secrets.ts";
import type { Dismissal } from "../../protocol/messages.ts";
import { AddressThrottles } from "./address_throttles.ts";

/** More tries than this, waiting from one address, are not even looked at. */
const MOST_WAITING = 2;

export type Verdict = { readonly afterMs: number; readonly objection: Dismissal | null };

/** Checks passwords. An address waits out its wrong tries before it learns of the next. */
export class PasswordLock {
  readonly #password: string;
  readonly #penaltyMs: number;
  readonly #wrongTries: AddressThrottles;

  constructor(password: string, penaltyMs: number) {
    this.#password = password;
    this.#penaltyMs = penaltyMs;
    this.#wrongTries = new AddressThrottles({ perSecond: 1000 / penaltyMs, burst: 1 });
  }

  try(address: string, password: string | undefined, now: number): Verdict {
    if (!password) return turnedAway(0, "This table has a password. Ask its host.");
    const throttle = this.#wrongTries.of(address, now);
    const wait = throttle.waitMs(now);
    if (wait > MOST_WAITING * this.#penaltyMs) {
      return turnedAway(0, "Too many wrong passwords. Wait a few seconds, then try again.");
    }
    if (isSameSecret(password, this.#password)) return { afterMs: wait, objection: null };
    throttle.spend(now);
    return turnedAway(wait + this.#penaltyMs, "That is not the table's password.");
  }
}

function turnedAway(afterMs: number, reason: string): Verdict {
  return { afterMs, objection: { code: "password", reason } };
}
