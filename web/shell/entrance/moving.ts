// When the table moves to another computer, the page goes there too, and takes its place along.
import type { Identity, TableClient } from "../../../src/client/table_client.ts";
import { recall, remember } from "../memory.ts";
import { keepInThisTab, rememberVisit } from "./visit.ts";

const MARK = "#moved=";

/** A browser keeps each address's storage apart, so all that matters rides in the fragment. */
export function moveTo(url: string, client: TableClient, { password, ownerKey }: Identity): void {
  const { name, token, seated } = client.known.you ?? {};
  const place = { name, token, role: seated ? "player" : "spectator", password, ownerKey };
  const looks = Object.fromEntries(client.known.games.map(({ id }) => [id, recall(`look ${id}`)]));
  const belongings = { place, carried: client.outbox.moves, looks };
  location.replace(
    `${url}/${location.search}${MARK}${encodeURIComponent(JSON.stringify(belongings))}`,
  );
}

/** Puts it all where the page would look after a reload. A damaged link is only dropped. */
export function restoreAfterMove(): void {
  if (!location.hash.startsWith(MARK)) return;
  const text = location.hash.slice(MARK.length);
  history.replaceState(null, "", location.pathname + location.search);
  try {
    const { place, carried, looks } = JSON.parse(decodeURIComponent(text));
    const { name, token, password } = place;
    if (typeof name !== "string" || typeof token !== "string") return;
    history.replaceState({ password, carried: [...carried].filter((move) => move?.id > 0) }, "");
    for (const id in looks) remember(`look ${id}`, looks[id]);
    rememberVisit(location.search ? { password } : { ...place, staying: true });
    if (location.search) keepInThisTab({ name, token });
  } catch { /* The person is asked for their name, as any newcomer is. */ }
}

/** The moves that came along, once. */
export function takeCarried(): Identity["carried"] {
  const { carried, ...rest } = history.state ?? {};
  if (carried) history.replaceState(rest, "");
  return carried;
}
