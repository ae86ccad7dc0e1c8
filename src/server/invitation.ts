import { encode } from "uqr";
import type { Invitation } from "../protocol/messages.ts";

/** The password goes in the fragment, which a browser never sends or logs. */
export function invitationTo(url: string, password: string | null): Invitation {
  const link = password ? `${url}/#password=${encodeURIComponent(password)}` : url;
  const qr = encode(link, { border: 0 }).data.map((row) => row.map(Number).join(""));
  return { url, qr };
}

export function ownerLink(url: string, ownerKey: string, name?: string): string {
  return `${url}/#${new URLSearchParams({ owner: ownerKey, ...name && { name } })}`;
}
