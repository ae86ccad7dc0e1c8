import type { Options } from "../../../src/core/options.ts";
import { lastVisit } from "../entrance/visit.ts";

/** Asks the host for something that only its owner may have. */
export function ownerFetch(path: string, query: Options, body?: Blob | string): Promise<Response> {
  const pairs = Object.entries(query).map(([name, value]) => [name, String(value ?? "")]);
  return fetch(`${path}?${new URLSearchParams(pairs)}`, {
    method: /show|csv/.test(path) ? "GET" : "POST",
    headers: { "Owner-Key": lastVisit().ownerKey ?? "" },
    body,
  });
}

/** A refusal, or no answer, has only what was `said`. */
export function askDictionaries<Reply>(
  action: string,
  query: Options,
  body?: Blob | string,
): Promise<Partial<Reply> & { said?: string }> {
  return ownerFetch(`/dictionaries/${action}`, query, body).then((reply) => reply.json())
    .catch(() => ({
      said: "The host did not take that. Is it running, and the file under 20 MB?",
    }));
}
