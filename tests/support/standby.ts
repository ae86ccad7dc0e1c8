// Standbys as real processes, and guests that follow a table as a terminal does.
import { follow } from "../../src/client/following.ts";
import { dialSocket } from "../../src/client/socket.ts";
import { TableClient } from "../../src/client/table_client.ts";
import { startParlor } from "./cli.ts";
import { until } from "./waiting.ts";

/** Neither side is given up for being slow. A killed one is still noticed at once. */
export const PATIENT = { env: { PARLOR_STANDBY_PATIENCE_MS: "120000" } };

export function startStandby(link, args = [], options = {}) {
  return startParlor([
    "--join",
    link,
    "--standby",
    "--bind",
    "127.0.0.1",
    "--port",
    "0",
    "--json",
    ...args,
  ], options);
}

export const isReady = ({ type, ready }) => type === "standby" && ready;
export const isListening = ({ type }) => type === "listening";

export function ownerKeyOf(ownerUrl) {
  return new URLSearchParams(new URL(ownerUrl).hash.slice(1)).get("owner");
}

/** Declare it with `using`. Give it `{}` for the patience of a real guest. */
export async function followingGuest(start, name, identity = {}, patience = { answerMs: 120_000 }) {
  let url = start;
  const dial = (hello, receiver) => dialSocket(`${url}/ws`)(hello, receiver);
  const client = new TableClient(dial, { name, role: "player", ...identity }, patience);
  follow(client, (place) => (url = place.url, client.connect()));
  client.connect();
  const isAt = (wanted) => client.known.link === "open" && url === wanted;
  await until(() => isAt(start) && client.known.table);
  return Object.assign(client, { isAt, [Symbol.dispose]: () => client.close() });
}
