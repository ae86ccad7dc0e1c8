// The pages that the menu and the slash commands open.
import type { ClientState } from "../../../client/client_state.ts";
import { beside, widest, wrap } from "../../../core/screen/layout.ts";
import type { Invitation } from "../../../protocol/messages.ts";
import type { Hint } from "../../../core/screen/presenter.ts";
import type { Report } from "../../../core/report.ts";
import { BOLD, type Line, line, span } from "../../../core/screen/styled.ts";
import { drawAddresses, drawOwnerLink, drawQr } from "../../invitation_lines.ts";
import { drawReport } from "../../report_lines.ts";
import type { HostNotes, Playing } from "../../shell.ts";
import { commandHints } from "../../typed_commands.ts";
import { Pager } from "./pager.ts";

const SHELL_KEYS: readonly Hint[] = [
  ["/", "chat or command"],
  ["/help", "list the commands"],
  ["Esc", "menu"],
  ["Ctrl-C", "save and quit"],
];

export function helpPage(playing: Playing | null): Pager {
  return new Pager(playing ? `How to play ${playing.about.title}` : "Help", (width) => [
    ...playing?.about.rules.flatMap((rule) => [...wrap(rule, width), []]) ?? [],
    ...inColumns([...playing?.screen.help ?? [], ...SHELL_KEYS], width),
  ]);
}

export function commandsPage(known: ClientState, playing: Playing | null): Pager {
  const hints = commandHints(known, playing);
  return new Pager("Commands", (width) => inColumns(hints, width));
}

export function reportPage(report: Report): Pager {
  return new Pager(report.title, (width) => drawReport(report, width));
}

export function textPage(title: string, lines: readonly string[]): Pager {
  return new Pager(title, (width) => lines.flatMap((text) => wrap(text, width)));
}

export function invitationPage(invitation: Invitation, notes: HostNotes | null): Pager {
  const qr = drawQr(invitation);
  return new Pager("Invite", (width) => [
    ...beside([qr, [[], ...drawAddresses(invitation, notes, width - widest(qr) - 2)]], 2),
    ...drawOwnerLink(notes).flatMap((parts) => parts.map((part) => [part])),
  ]);
}

/** In two columns where they fit. */
function inColumns(hints: readonly Hint[], width: number): Line[] {
  const column = (some: readonly Hint[]): Line[] =>
    beside([some.map(([keys]) => line(span(keys, BOLD))), some.map(([, does]) => line(does))], 2);
  const half = Math.ceil(hints.length / 2);
  const both = beside([column(hints.slice(0, half)), column(hints.slice(half))], 3);
  return widest(both) <= width ? both : column(hints);
}
