// Fetches Open Library's records over HTTP.
import { setTimeout as sleep } from "node:timers/promises";
import { ok, refuse, type Result } from "../../core/result.ts";
import { count } from "../../core/text/wording.ts";
import { readUpTo } from "../read_up_to.ts";

const LARGEST_REPLY = 2 * 1024 * 1024;
const LONGEST_WAIT_SECONDS = 10;
const TIMEOUT_MS = 10_000;
const MOST_REDIRECTS = 5;
const CONTACT = "PARLOR_CONTACT";

export const REDIRECT_LOOP = "Open Library redirects this book in a loop. Try another id for it.";

export type LibraryOptions = {
  readonly url?: string;
  readonly timeoutMs?: number;
  readonly progress?: (step: string) => void;
};

/** One visit to Open Library, in which a request to wait is honoured once. */
export class LibraryClient {
  readonly #url: string;
  readonly #timeoutMs: number;
  readonly #progress: (step: string) => void;
  #hasWaited = false;

  constructor({ url, timeoutMs = TIMEOUT_MS, progress = () => {} }: LibraryOptions) {
    const chosen = url || Deno.env.get("PARLOR_OPEN_LIBRARY_URL") || "https://openlibrary.org";
    this.#url = chosen.replace(/\/+$/, "");
    this.#timeoutMs = timeoutMs;
    this.#progress = progress;
  }

  /** The body of a 2xx reply, as it was received. */
  async fetch(id: string): Promise<Result<Uint8Array>> {
    const url = URL.parse(`${this.#url}/works/${id}.json`);
    if (!url?.protocol.startsWith("http")) {
      return refuse(`PARLOR_OPEN_LIBRARY_URL must begin with http:// or https://.`);
    }
    this.#progress(`Fetching ${id} from Open Library…`);
    try {
      return await this.#get(url, id, 0);
    } catch (error) {
      return refuse(
        error instanceof DOMException && error.name === "TimeoutError"
          ? `Open Library timed out: no answer in ${
            this.#timeoutMs / 1000
          } seconds. Try again later.`
          : `Cannot reach Open Library at ${url.host}. Check your network connection. ` +
            "The built-in dictionaries work without one.",
      );
    }
  }

  async #get(url: URL, id: string, redirects: number): Promise<Result<Uint8Array>> {
    const signal = AbortSignal.timeout(this.#timeoutMs);
    const reply = await fetch(url, { headers: headers(), redirect: "manual", signal });
    if (reply.ok) return await bodyOf(reply);
    await reply.body?.cancel();
    const location = reply.status < 400 && reply.headers.get("Location");
    if (location) return await this.#follow(url, location, id, redirects + 1);
    const wait = secondsToWait(reply);
    if (wait === null || wait > LONGEST_WAIT_SECONDS || this.#hasWaited) {
      return refuse(explain(reply.status, id, wait));
    }
    this.#hasWaited = true;
    this.#progress(`Open Library is busy. Trying again in ${count(wait, "second")}…`);
    await sleep(wait * 1000);
    return await this.#get(url, id, redirects);
  }

  async #follow(from: URL, to: string, id: string, redirects: number): Promise<Result<Uint8Array>> {
    if (redirects > MOST_REDIRECTS) return refuse(REDIRECT_LOOP);
    const url = URL.parse(to, from);
    if (url?.hostname === from.hostname) return await this.#get(url, id, redirects);
    return refuse(
      "The request was redirected away from Open Library. Does this Wi-Fi need a login?",
    );
  }
}

/** Open Library asks each client to name itself, and to give a way to reach whoever runs it. */
function headers(): HeadersInit {
  const contact = Deno.env.get(CONTACT)?.replace(/[^ -~]|[()]/g, "").trim();
  return {
    "User-Agent": `Parlor (a word game${contact ? `; ${contact}` : ""})`,
    "Accept": "application/json",
  };
}

async function bodyOf(reply: Response): Promise<Result<Uint8Array>> {
  const body = await readUpTo(reply.body, LARGEST_REPLY);
  return body
    ? ok(body)
    : refuse("Open Library's reply is too large: over 2 MB. Try another book.");
}

/** Retry-After holds seconds or a date. */
function secondsToWait({ status, headers }: Response): number | null {
  const text = (status === 429 || status === 503) && headers.get("Retry-After");
  if (!text) return null;
  const seconds = /^\d+$/.test(text) ? Number(text) : (Date.parse(text) - Date.now()) / 1000;
  return Number.isNaN(seconds) ? null : Math.max(0, Math.ceil(seconds));
}

function explain(status: number, id: string, wait: number | null): string {
  const again = `Try again ${wait ? `in ${count(wait, "second")}` : "later"}.`;
  if (status === 404) return `${id} was not found on Open Library. Check it in the book's address.`;
  if (status === 403) {
    return `Open Library has blocked this client (403), so trying again will not help. Set ${CONTACT} ` +
      "to your e-mail address, as its policy asks, or use another network.";
  }
  if (status === 429) return `Open Library has had too many requests (429). ${again}`;
  return `Open Library answered with an error (${status}). ${again}`;
}
