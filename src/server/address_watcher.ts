import { createSocket } from "node:dgram";
import { DONE, refuse, type Result } from "../core/result.ts";
import { listOf } from "../core/text/wording.ts";
import { isWildcard, rankAddresses, type Whereabouts, whereabouts } from "./addresses.ts";

const LOOK_EVERY_MS = 2000;
/** A group for use within one site. A datagram to it goes no further than the local network. */
const ECHO_GROUP = "239.255.77.77";
const ECHO_WAIT_MS = 200;

/** Keeps track of where guests should come, as networks come and go. */
export class AddressWatcher {
  readonly #bind: string | null;
  readonly #port: number;
  readonly #listeners: ((where: Whereabouts) => void)[] = [];
  #timer: ReturnType<typeof setInterval> | undefined;
  #chosen: string | null = null;
  #routed: string | null = null;
  #seen = "";
  #where: Whereabouts;

  constructor(bind: string | null, port: number) {
    this.#bind = bind;
    this.#port = port;
    this.#where = whereabouts(bind, port, Deno.networkInterfaces());
  }

  get where(): Whereabouts {
    return this.#where;
  }

  get isLoopbackOnly(): boolean {
    return !isWildcard(this.#bind) && this.#where.onLoopback;
  }

  async start(): Promise<void> {
    if (!isWildcard(this.#bind)) return;
    await this.#look();
    this.#timer = setInterval(() => this.#look(), LOOK_EVERY_MS);
  }

  onChange(listener: (where: Whereabouts) => void): void {
    this.#listeners.push(listener);
  }

  /** Takes an address, or a link with one in it. */
  choose(typed: string): Result<void> {
    const { lanAddresses } = this.#where;
    const address = lanAddresses.find((each) => each === /\d+(\.\d+){3}/.exec(typed)?.[0]);
    if (!address) {
      const choices = lanAddresses.length > 0 ? ` Choose ${listOf(lanAddresses, "or")}.` : "";
      return refuse(`The table cannot be reached at that address.${choices}`);
    }
    this.#chosen = address;
    this.#update();
    return DONE;
  }

  stop(): void {
    clearInterval(this.#timer);
  }

  async #look(): Promise<void> {
    const addresses = rankAddresses(Deno.networkInterfaces()).map(({ address }) => address);
    if (String(addresses) === this.#seen) return;
    this.#seen = String(addresses);
    this.#routed = addresses.length > 1 ? await routedAddress() : null;
    this.#update();
  }

  #update(): void {
    const preferred = { chosen: this.#chosen, routed: this.#routed };
    const where = whereabouts(this.#bind, this.#port, Deno.networkInterfaces(), preferred);
    if (JSON.stringify(where) === JSON.stringify(this.#where)) return;
    this.#where = where;
    for (const listener of this.#listeners) listener(where);
  }
}

/**
 * The address on the default route, if there is one. Parlor may read no routing table and run no
 * program, so it sends itself a multicast datagram and sees which address the system sent it from.
 */
async function routedAddress(): Promise<string | null> {
  const socket = createSocket("udp4");
  const { promise, resolve } = Promise.withResolvers<string | null>();
  const timer = setTimeout(resolve, ECHO_WAIT_MS, null);
  socket.on("error", () => resolve(null)).on("message", (_, { address }) => resolve(address));
  socket.bind(0, () => {
    try {
      socket.addMembership(ECHO_GROUP);
      socket.send("parlor", socket.address().port, ECHO_GROUP, (error) => error && resolve(null));
    } catch {
      resolve(null);
    }
  });
  const address = await promise;
  clearTimeout(timer);
  socket.close();
  return address;
}
