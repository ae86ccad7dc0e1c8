import { type ClientState, waitingText, watchingText } from "../../../client/client_state.ts";
import { toHeight, wrap } from "../../../core/screen/layout.ts";
import { LONELY_ADVICE } from "../../../protocol/limits.ts";
import type { TableMessage, YouMessage } from "../../../protocol/messages.ts";
import type { Size } from "../../../core/screen/presenter.ts";
import { BOLD, INK, type Line, line, QUIET, span, textOf } from "../../../core/screen/styled.ts";
import { count } from "../../../core/text/wording.ts";
import { drawInvitation, drawOwnerLink, drawStandby } from "../../invitation_lines.ts";
import type { HostNotes } from "../../shell.ts";
import { ownSeatText } from "../../standing.ts";
import { chatLines, nameOf } from "../company.ts";

const WIDEST = 140;
const CHAT_ROWS = 3;
const NO_BREAK = "\u00a0";

export function drawLobby(
  known: ClientState,
  notes: HostNotes | null,
  lonely: boolean,
  size: Size,
): Line[] {
  const { you, table } = known;
  if (!you || !table) return [line("Connecting…")];
  if (!you.invitation) return [line("No match is being played.")];
  const room = { width: Math.min(WIDEST, size.width - 2), height: size.height };
  const seatText = ownSeatText(known);
  const lines = drawInvitation(you.invitation, notes, room, ({ width, height }) => {
    const foot = [
      ...lonely
        ? wrap(LONELY_ADVICE, width, { ink: INK.gold })
        : wrap(`${planText(table)}${waitingText(table, you.owner)}`, width),
      ...seatText ? wrap(seatText, width, BOLD) : [],
      ...lonely ? [] : drawStandby(known, width),
      ...lonely ? [] : chatLines(known, { width, height: CHAT_ROWS }),
    ];
    return [...guestList(table, you, { width, height: height - foot.length - 2 }), [], ...foot];
  });
  const ownerLink = drawOwnerLink(notes);
  return lines.length < size.height ? [...lines, ...ownerLink] : toHeight(lines, size.height);
}

function planText({ plan: { options: { rounds, teams } } }: TableMessage): string {
  const parts = [rounds && count(Number(rounds), "round"), teams && count(Number(teams), "team")];
  return parts.some(Boolean) ? `${parts.filter(Boolean).join(", ")}. ` : "";
}

function guestList(table: TableMessage, you: YouMessage, { width, height }: Size): Line[] {
  const { players } = table;
  const watching = table.spectators > 0 ? wrap(watchingText(table), width, QUIET).slice(0, 1) : [];
  const rows = Math.max(1, height - 1 - watching.length);
  const people = players.length > rows
    ? newestNames(players.map(({ name }) => name), { width, height: rows })
    : players.map((person) => line(span("● ", { ink: INK.green }), nameOf(person)));
  return [
    line(span(`Players (${players.length})${you.seated ? ` · you are ${you.name}` : ""}`, QUIET)),
    ...people,
    ...watching,
  ];
}

/** The newest come first, so that each person sees their name arrive. */
function newestNames(names: readonly string[], { width, height }: Size): Line[] {
  const unbroken = names.toReversed().map((name) => name.replaceAll(" ", NO_BREAK));
  const lines = wrap(unbroken.join(", "), width)
    .map((row) => line(span(textOf(row).replaceAll(NO_BREAK, " "), BOLD)));
  if (lines.length <= height) return lines;
  return [...lines.slice(0, height - 1), line(span(`… /who lists all ${names.length}`, QUIET))];
}
