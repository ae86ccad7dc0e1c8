// Draws what a guest needs in order to join.
import { wrap } from "../core/screen/layout.ts";
import type { Invitation } from "../protocol/messages.ts";
import { ACCENT, INK, type Line, line, QUIET, span } from "../core/screen/styled.ts";
import type { HostNotes } from "./shell.ts";

const QUIET_ZONE = 2;

/** Two modules to a character. Blocks are the light ones, so it scans on a dark, plain screen too. */
export function drawQr({ qr }: Invitation): Line[] {
  const side = qr.length + 2 * QUIET_ZONE;
  const light = (row: number, column: number): number =>
    Number(qr[row - QUIET_ZONE]?.[column - QUIET_ZONE] !== "1");
  return Array.from({ length: Math.ceil(side / 2) }, (_, half) => {
    const block = (_: unknown, column: number): string =>
      " ▀▄█"[light(2 * half, column) + 2 * light(2 * half + 1, column)];
    return line(
      span(Array.from({ length: side }, block).join(""), { ink: INK.white, paper: INK.black }),
    );
  });
}

export function drawAddresses({ url }: Invitation, notes: HostNotes | null, width: number): Line[] {
  return [
    line("Scan the code, or open"),
    line(span(url, ACCENT)),
    ...wrap(`In a terminal: parlor --join ${new URL(url).host}`, width, QUIET),
    ...notes?.otherUrls.flatMap((other) => wrap(`Also at ${other}`, width, QUIET)) ?? [],
  ];
}

export function drawOwnerLink(notes: HostNotes | null): Line[] {
  return notes ? [line(span("Private owner link: ", QUIET), notes.ownerLink)] : [];
}
