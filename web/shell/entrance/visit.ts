// Who this browser is at the table, kept so that a refresh gets the seat back.
import type { Identity } from "../../../src/client/table_client.ts";
import { recall, remember } from "../memory.ts";

type Visit = Identity & { readonly staying: boolean };

export function lastVisit(): Partial<Visit> {
  return recall("visit");
}

export function rememberVisit(changes: Partial<Visit>): void {
  remember("visit", changes);
}

export function keepInThisTab(place: Pick<Identity, "name" | "token">): void {
  history.replaceState({ ...history.state, place }, "");
}

export function identityFor(name: string, role: Identity["role"]): Identity {
  const { token, ownerKey, password } = lastVisit();
  return { name, role, token, ownerKey, password };
}

export const NAMELESS = "Spectator";

export function cameToWatch(): boolean {
  return new URLSearchParams(location.search).has("watch");
}

/** Borrows no seat from another tab of this browser. */
export function spectatorIdentity(name: string): Identity {
  return { name: name.trim() || NAMELESS, role: "spectator", password: lastVisit().password };
}

/** Whoever can come straight in, with no form. */
export function arrivingIdentity(): Identity | null {
  const isOwnersLink = location.hash.includes("owner=");
  const linkedName = takeSecretsFromLink();
  const { name, role, staying, ownerKey } = lastVisit();
  if (cameToWatch()) {
    return { ...spectatorIdentity(""), ...history.state?.place, ...isOwnersLink && { ownerKey } };
  }
  if (linkedName) return identityFor(linkedName, "player");
  return staying && name && role ? identityFor(name, role) : null;
}

/** Takes them out of the address bar, which a room may be looking at. Gives the link's name. */
function takeSecretsFromLink(): string | null {
  const link = new URLSearchParams(location.hash.slice(1));
  const [ownerKey, password] = [link.get("owner"), link.get("password")];
  rememberVisit({ ...ownerKey && { ownerKey }, ...password && { password } });
  history.replaceState(history.state, "", location.pathname + location.search);
  return link.get("name");
}
