import { type ClientState, waitingText, watchingText } from "../../client/client_state.ts";
import { beside, joined, toHeight, widest, wrap } from "../../core/screen/layout.ts";
import { LONELY_ADVICE } from "../../protocol/limits.ts";
import type { TableMessage } from "../../protocol/messages.ts";
import type { Size } from "../../core/screen/presenter.ts";
import { BOLD, INK, type Line, line, QUIET, span } from "../../core/screen/styled.ts";
import { drawAddresses, drawOwnerLink, drawQr } from "../invitation_lines.ts";
import type { HostNotes } from "../shell.ts";
import { nameOf } from "./company.ts";

const WIDEST_TEXT = 52;
const LISTED_ONE_A_LINE = 6;

export function drawLobby(
  known: ClientState,
  notes: HostNotes | null,
  lonely: boolean,
  size: Size,
): Line[] {
  const { you, table } = known;
  if (!you?.invitation || !table) return [line("Connecting…")];
  const qr = drawQr(you.invitation);
  const width = Math.min(WIDEST_TEXT, size.width - widest(qr) - 4);
  const text = [
    ...drawAddresses(you.invitation, notes, width),
    [],
    ...guestList(table, width),
    [],
    ...lonely
      ? wrap(LONELY_ADVICE, width, { ink: INK.gold })
      : wrap(waitingText(table, you.owner), width),
  ];
  const ownerLink = drawOwnerLink(notes);
  const height = Math.min(size.height - ownerLink.length, Math.max(qr.length + 1, text.length));
  return [...toHeight(beside([qr, text], 3), height), ...ownerLink];
}

function guestList(table: TableMessage, width: number): Line[] {
  const { players, spectators } = table;
  const people = players.length > LISTED_ONE_A_LINE
    ? wrap(players.map(({ name }) => name).join(", "), width, BOLD)
    : players.map((person) => joined([span("●", { ink: INK.green }), nameOf(person)], " "));
  const watching = spectators > 0 ? wrap(watchingText(table), width, QUIET).slice(0, 2) : [];
  return [line(span(`Players (${players.length})`, QUIET)), ...people, ...watching];
}
