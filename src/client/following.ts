// Finds a table again after its host has gone, by knocking where its standby was.
import type { Knocker, Place } from "../protocol/standby.ts";
import { openLine } from "./socket.ts";
import type { TableClient } from "./table_client.ts";

const BETWEEN_KNOCKS_MS = 400;
const LOOK_MS = 3000;
/** This one may wait for a takeover, and a browser delays new sockets after many have failed. */
const KNOCK_MS = 8000;

export const knockOverSocket: Knocker = (url, knock) =>
  new Promise((resolve) => {
    const settle = ({ epoch = 0 }: Partial<Place> = {}): void => {
      clearTimeout(timer);
      line.close();
      resolve(epoch > knock.epoch ? { url, epoch } : null);
    };
    const timer = setTimeout(settle, knock.lostHost ? KNOCK_MS : LOOK_MS);
    const line = openLine<Place, never>(`${url}/knock`, knock, { message: settle, lost: settle });
  });

/** Calls `arrive` once for each move of the table, for as long as the client is open. */
export function follow(
  client: TableClient,
  arrive: (place: Place) => void,
  knock: Knocker = knockOverSocket,
): void {
  let isKnocking = false;
  let foundEpoch = 0;
  const keepKnocking = async (): Promise<void> => {
    const { link, table } = client.known;
    const standby = table?.standby;
    isKnocking = link === "reconnecting" && !!standby;
    if (!standby || !isKnocking) return;
    // A standby that was dropped may lack moves, so it is only asked whether the table has moved.
    const { url, key, epoch, ready } = standby;
    const place = await knock(url, { key, epoch: Math.max(epoch, foundEpoch), lostHost: ready });
    if (place && !client.known.closed) {
      foundEpoch = place.epoch;
      arrive(place);
    }
    client.patience.after(BETWEEN_KNOCKS_MS, keepKnocking);
  };
  client.listen((message) => message === null && !isKnocking && keepKnocking());
}
