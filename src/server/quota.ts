import type { Socket } from "node:net";
import { DONE, refuse, type Result } from "../core/result.ts";
import type { Limits } from "./limits.ts";

/** Counts connections, in all and from each address. */
export class Quota {
  readonly #limits: Limits;
  readonly #spare: number;
  readonly #byAddress = new Map<string, number>();
  #total = 0;

  /** `spare` is how far beyond the limits this quota goes. */
  constructor(limits: Limits, spare: number = 0) {
    this.#limits = limits;
    this.#spare = spare;
  }

  /** Counts a connection until it closes, if there is room for it. */
  admit(stream: Socket): Result<void> {
    const { connections, connectionsPerAddress, isExempt } = this.#limits;
    const address = stream.remoteAddress ?? "";
    const fromThere = this.#byAddress.get(address) ?? 0;
    if (this.#total >= connections + this.#spare) {
      return refuse(`This table is full, with ${connections} connections. Try again later.`);
    }
    if (fromThere >= connectionsPerAddress + this.#spare && !isExempt(address)) {
      return refuse(`Your device has ${connectionsPerAddress} connections here. Close some.`);
    }
    this.#count(address, 1);
    stream.once("close", () => this.#count(address, -1));
    return DONE;
  }

  #count(address: string, change: number): void {
    const count = (this.#byAddress.get(address) ?? 0) + change;
    this.#total += change;
    if (count === 0) this.#byAddress.delete(address);
    else this.#byAddress.set(address, count);
  }
}
