// Real clients, which come back quickly and remember what was acknowledged.
import { dialSocket } from "../../../src/client/socket.ts";
import { TableClient } from "../../../src/client/table_client.ts";
import { until } from "../../support/waiting.ts";

export async function connectGuest({ url }, identity, retryMs = 10) {
  const dial = dialSocket(`${url.replace("http", "ws")}/ws`);
  const client = new TableClient(dial, { role: "player", ...identity }, {
    quietMs: 30_000,
    answerMs: 30_000,
    retryMs,
  });
  client.connect();
  await until(() => client.known.table);
  return client;
}

export function ownerKeyOf({ ownerUrl }) {
  return new URLSearchParams(new URL(ownerUrl).hash.slice(1)).get("owner");
}

/** Plays a command, and files it under "MATCH SEAT" if it is acknowledged. */
export async function playNoting(client, command, acknowledged) {
  const { match, seat } = client.known.state;
  const { ok } = await client.move(command);
  if (ok) acknowledged.getOrInsert(`${match} ${seat}`, []).push(command);
  return ok;
}
