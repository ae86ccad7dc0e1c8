// Draws what a guest needs in order to join.
import { encode } from "uqr";
import type { ClientState } from "../client/client_state.ts";
import { beside, widest, wrap } from "../core/screen/layout.ts";
import { remembered } from "../core/lazy.ts";
import type { Invitation } from "../protocol/messages.ts";
import { standbyText } from "../protocol/standby_text.ts";
import type { Size } from "../core/screen/presenter.ts";
import { ACCENT, INK, type Line, line, QUIET, span, type Style } from "../core/screen/styled.ts";
import type { HostNotes } from "./shell.ts";

/** The margin that the standard asks for, in modules. */
const QUIET_ZONE = 4;
const CODE: Style = { ink: INK.white, paper: INK.black, picture: true };
const GAP = 2;
const LEAST_TEXT_WIDTH = 34;

/** The code, and beside it the addresses and whatever `more` has for the room that is left. */
export function drawInvitation(
  invitation: Invitation,
  notes: HostNotes | null,
  size: Size,
  more: (room: Size) => Line[],
): Line[] {
  const code = drawQr(invitation, { ...size, width: size.width - GAP - LEAST_TEXT_WIDTH });
  const width = size.width - widest(code) - GAP;
  const lacksPassword = code !== wholeCode(invitation);
  const addresses = [
    ...drawAddresses(invitation, notes, width),
    ...lacksPassword ? wrap("A larger window fits the password in the code.", width, QUIET) : [],
    [],
  ];
  const rest = more({ width, height: size.height - addresses.length });
  return beside([code, [...addresses, ...rest]], GAP);
}

/** A cropped code is of no use, so one that is too large leaves the password for guests to type. */
export function drawQr(invitation: Invitation, { width, height }: Size): Line[] {
  const whole = wholeCode(invitation);
  return whole.length <= height && widest(whole) <= width ? whole : addressCode(invitation);
}

const wholeCode = remembered(({ qr }: Invitation) =>
  drawModules(qr.map((row) => [...row].map((module) => module === "1")))
);
const addressCode = remembered(({ url }: Invitation) =>
  drawModules(encode(url, { border: 0 }).data)
);

/** Two modules to a character. Blocks are the light ones, so a copy in plain text scans when dark. */
function drawModules(dark: readonly (readonly boolean[])[]): Line[] {
  const side = dark.length + 2 * QUIET_ZONE;
  const light = (row: number, column: number): number =>
    Number(!dark[row - QUIET_ZONE]?.[column - QUIET_ZONE]);
  return Array.from({ length: Math.ceil(side / 2) }, (_, half) => {
    const block = (_: unknown, column: number): string =>
      " ▀▄█"[light(2 * half, column) + 2 * light(2 * half + 1, column)];
    return line(span(Array.from({ length: side }, block).join(""), CODE));
  });
}

export function drawAddresses({ url }: Invitation, notes: HostNotes | null, width: number): Line[] {
  return [
    line("Scan the code, or open"),
    ...wrap(url, width, ACCENT),
    ...wrap(`Terminal: parlor --join ${new URL(url).host}`, width, QUIET),
    ...wrap(`Big screen: ${new URL(url).host}/?screen`, width, QUIET),
    ...notes?.otherUrls.flatMap((other) => wrap(`Also at ${other}`, width, QUIET)) ?? [],
    ...notes?.otherUrls.length ? wrap("/address ADDRESS puts one in the code.", width, QUIET) : [],
  ];
}

export function drawOwnerLink(notes: HostNotes | null): Line[] {
  return notes ? [line(span("Private owner link: ", QUIET), notes.ownerLink)] : [];
}

/** For the owner alone. */
export function drawStandby({ you, table }: ClientState, width: number): Line[] {
  return you?.owner && you.invitation && table ? wrap(standbyText(table), width, QUIET) : [];
}
