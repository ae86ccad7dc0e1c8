// Announces a table on the local network by mDNS, and finds the tables that others announce.
import { Bonjour, type Service, type ServiceConfig } from "bonjour-service";
import * as v from "valibot";
import { firstCharacters, plainText } from "../core/text/plain_text.ts";
import { randomHex } from "../core/random.ts";

const SERVICE_TYPE = "parlor";
const REFRESH_MS = 500;
/** Wi-Fi loses multicast packets, so a search asks again. */
const ASK_AFTER_MS = [300, 700];
const SEARCH_MS = 1200;
/** A TXT entry holds 255 bytes, and a character may take four. */
const MOST_CHARACTERS = 60;

export type Advert = {
  readonly game: string;
  readonly owner: string;
  readonly players: number;
  /** The players' names, as one line. */
  readonly names: string;
  readonly locked: boolean;
};

export type FoundTable = Advert & { readonly host: string };

/** Anyone on the network can write these, and they go to a terminal. */
const Text = v.pipe(v.fallback(v.string(), ""), v.transform((text) => shortened(plainText(text))));
const AdvertSchema = v.object({
  game: Text,
  owner: Text,
  players: v.pipe(v.string(), v.regex(/^\d{1,3}$/), v.transform(Number)),
  names: v.optional(Text, ""),
  locked: v.pipe(v.string(), v.transform((text) => text === "true")),
});

/** Keeps a table's announcement up to date, on the network of each address. */
export class Announcer {
  readonly #name = `parlor-${randomHex(4)}`;
  readonly #port: number;
  readonly #describe: () => Advert;
  readonly #responders: readonly Bonjour[];
  readonly #timer = setInterval(() => this.#refresh(), REFRESH_MS);
  #announced = "";

  constructor(addresses: readonly string[], port: number, describe: () => Advert) {
    this.#port = port;
    this.#describe = describe;
    this.#responders = addresses.map(bonjourOn);
    this.#refresh();
  }

  async stop(): Promise<void> {
    clearInterval(this.#timer);
    await Promise.all(this.#responders.map(async (responder) => {
      await new Promise((done) => responder.unpublishAll(done));
      responder.destroy();
    }));
  }

  #refresh(): void {
    const advert = this.#describe();
    if (JSON.stringify(advert) === this.#announced) return;
    this.#announced = JSON.stringify(advert);
    const entries = Object.entries(advert).map(([key, value]) => [key, shortened(String(value))]);
    const names = { name: this.#name, host: `${this.#name}.local`, type: SERVICE_TYPE };
    const txt = Object.fromEntries(entries);
    for (const responder of this.#responders) {
      responder.unpublishAll();
      responder.publish({ ...names, txt, port: this.#port, probe: false, disableIPv6: true });
    }
  }
}

/** Looks on the network of each address. Where multicast is blocked, it finds nothing. */
export async function findTables(addresses: readonly string[]): Promise<FoundTable[]> {
  const searchers = addresses.map(bonjourOn);
  const browsers = searchers.map((searcher) => searcher.find({ type: SERVICE_TYPE }));
  for (const delay of ASK_AFTER_MS) {
    setTimeout(() => browsers.forEach((browser) => browser.update()), delay);
  }
  await new Promise((resolve) => setTimeout(resolve, SEARCH_MS));
  const services = browsers.flatMap((browser) => browser.services);
  for (const searcher of searchers) searcher.destroy();
  return Map.groupBy(services, ({ name }) => name).values().toArray()
    .flatMap(([service]) => tableOf(service))
    .sort((a, b) => a.host.localeCompare(b.host));
}

/** The address that the answer came from is one that reaches this machine. */
function tableOf({ txt, referer, port }: Service): FoundTable[] {
  const advert = v.safeParse(AdvertSchema, txt);
  return advert.success && referer
    ? [{ ...advert.output, host: `${referer.address}:${port}` }]
    : [];
}

/** Discovery is a convenience: when it fails, play goes on and guests type the address. */
function bonjourOn(address: string): Bonjour {
  // The library hands these to multicast-dns, though its types do not say so.
  const options = { interface: address, bind: "0.0.0.0" } as Partial<ServiceConfig>;
  const bonjour = new Bonjour(options, () => {});
  bonjour["server"].mdns.on("error", () => {});
  return bonjour;
}

function shortened(text: string): string {
  const kept = firstCharacters(text, MOST_CHARACTERS);
  return kept === text ? text : `${firstCharacters(kept, MOST_CHARACTERS - 1)}…`;
}
