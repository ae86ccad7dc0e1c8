// The pages that the menu and the slash commands open.
import type { ClientState } from "../../../client/client_state.ts";
import { beside, widest, wrap } from "../../../core/screen/layout.ts";
import type { Invitation, StandingsMessage } from "../../../protocol/messages.ts";
import type { Hint, Size } from "../../../core/screen/presenter.ts";
import type { Report } from "../../../core/report.ts";
import { BOLD, type Line, line, span } from "../../../core/screen/styled.ts";
import { capitalized } from "../../../core/text/wording.ts";
import { explanation, standingsTitle } from "../../explanations.ts";
import { drawInvitation, drawOwnerLink, drawStandby } from "../../invitation_lines.ts";
import { drawReport } from "../../report_lines.ts";
import type { HostNotes, Playing } from "../../shell.ts";
import { commandHints, type Topic } from "../../typed_commands.ts";
import { drawRows, ownLines, scoringLines, teamLines } from "../stages/standings.ts";
import type { Overlay } from "./overlay.ts";
import { Pager } from "./pager.ts";

const SHELL_KEYS: readonly Hint[] = [
  ["/", "chat or command"],
  ["/help", "list the commands"],
  ["Esc", "menu"],
  ["Ctrl-C", "save and quit"],
];

const SERIES_KEYS: readonly Hint[] = [
  ["Ctrl-N", "end or start a round"],
  ["Ctrl-P", "pause, go on"],
];

export function helpPage({ you, table }: ClientState, playing: Playing | null): Pager {
  const steering = you?.owner && table?.series?.playing ? SERIES_KEYS : [];
  return new Pager(playing ? `How to play ${playing.about.title}` : "Help", (width) => [
    ...playing?.about.rules.flatMap((rule) => [...wrap(rule, width), []]) ?? [],
    ...inColumns([...playing?.screen.help ?? [], ...steering, ...SHELL_KEYS], width),
  ]);
}

function commandsPage(known: ClientState, playing: Playing | null): Pager {
  const hints = commandHints(known, playing);
  return new Pager("Commands", (width) => inColumns(hints, width));
}

export function reportPage(report: Report): Pager {
  return new Pager(report.title, (width) => drawReport(report, width));
}

export function textPage(title: string, lines: readonly string[]): Pager {
  return new Pager(title, (width) => lines.flatMap((text) => wrap(text, width)));
}

function standingsPage(known: ClientState, standings: StandingsMessage): Pager {
  const { rows } = standings;
  return new Pager(standingsTitle(standings), (width) => [
    ...ownLines(known, standings, width),
    ...teamLines(known, standings, width),
    [],
    ...drawRows(known, rows, { width, height: rows.length }),
    [],
    ...scoringLines(width),
  ]);
}

export function topicPage(topic: Topic, known: ClientState, playing: Playing | null): Pager {
  if (topic === "help") return commandsPage(known, playing);
  if (topic === "standings" && known.standings?.rows.length) {
    return standingsPage(known, known.standings);
  }
  return textPage(capitalized(topic), explanation(topic, known, playing));
}

/** It has no frame, to leave the code all the room there is. */
export function invitationPage(
  invitation: Invitation,
  notes: HostNotes | null,
  known: ClientState,
): Overlay {
  const ownerLink = (width: number): Line[] =>
    drawOwnerLink(notes).flat().flatMap(({ text, style }) => wrap(text, width, style));
  const besideCode = ({ width }: Size): Line[] =>
    drawStandby(known, width).concat([[]], ownerLink(width));
  const page: Overlay = {
    keys: [["Esc", "back"]],
    press: (key) => key === "escape" || key === "enter" ? null : page,
    draw: (size) => drawInvitation(invitation, notes, size, besideCode),
  };
  return page;
}

/** In two columns where they fit. */
function inColumns(hints: readonly Hint[], width: number): Line[] {
  const column = (some: readonly Hint[]): Line[] =>
    beside([some.map(([keys]) => line(span(keys, BOLD))), some.map(([, does]) => line(does))], 2);
  const half = Math.ceil(hints.length / 2);
  const both = beside([column(hints.slice(0, half)), column(hints.slice(half))], 3);
  return widest(both) <= width ? both : column(hints);
}
