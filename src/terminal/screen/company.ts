// Draws the people at a table, their chat, and the high scores.
import { type ClientState, watchingText } from "../../client/client_state.ts";
import { remembered } from "../../core/lazy.ts";
import { beside, clip, joined, spread, toHeight, wrap } from "../../core/screen/layout.ts";
import type { ChatMessage, Ending, Person, TableMessage } from "../../protocol/messages.ts";
import type { Size } from "../../core/screen/presenter.ts";
import { ACCENT, BOLD, INK, type Line, line, QUIET, span } from "../../core/screen/styled.ts";
import { bestScoresTitle } from "../explanations.ts";
import { FEW, racersOf, withOwnRow } from "../standing.ts";
import { drawRacers } from "./stages/race.ts";

/** Those with the most wins, and oneself. */
function leaders({ players }: TableMessage, ownName: string | undefined, most: number): Person[] {
  return withOwnRow(players.toSorted((a, b) => b.points - a.points), ownName, most);
}

export function peopleLine({ you }: ClientState, table: TableMessage): Line {
  const { players, spectators } = table;
  const shown = leaders(table, you?.name, players.length > FEW ? FEW / 2 : FEW);
  const counts = [
    players.length > shown.length ? `${players.length - shown.length} more` : "",
    spectators ? `${spectators} watching` : "",
  ];
  return joined([
    ...shown.map((person) => line(nameOf(person), ":", span(` ${person.points}`, ACCENT))),
    ...counts.filter(Boolean).map((text) => span(text, QUIET)),
  ], span(" · ", QUIET));
}

export function mayChat({ you, table }: ClientState): boolean {
  const chat = table?.rules.chat;
  if (!you?.invitation) return false;
  return you.owner || chat === "everyone" || (chat === "players" && you.seated);
}

const wrapped = remembered(({ from, text }: ChatMessage, width: number): Line[] => {
  const [[first], ...rest] = wrap(`${from}: ${text}`, width);
  const name = span(first.text.slice(0, from.length + 1), { ink: INK.teal, bold: true });
  return [line(name, first.text.slice(from.length + 1)), ...rest];
});

/** The newest lines that fit. Only those are wrapped, however fast a crowd talks. */
export function chatLines(known: ClientState, { width, height }: Size): Line[] {
  const isOff = !mayChat(known) || known.table?.rules.chat === "nobody";
  const note = line(span(isOff ? "Chat is off." : "Press / to chat.", QUIET));
  const lines = known.chat.slice(-height).reduceRight<Line[]>(
    (later, message) => later.length < height ? [...wrapped(message, width), ...later] : later,
    isOff || known.chat.length === 0 ? [note] : [],
  );
  return toHeight(lines.slice(-height), height);
}

export function sidebar(known: ClientState, table: TableMessage, { width, height }: Size): Line[] {
  const inner = width - 2;
  const top = [
    ...sidebarPeople(known, table, { width: inner, height: Math.floor(height * 0.6) - 3 }),
    ...wrap(watchingText(table), inner, QUIET).slice(0, 2),
    [],
  ];
  const chat = chatLines(known, { width: inner, height: height - top.length });
  return [...top, ...chat].map((each) => line(span("│ ", QUIET), each));
}

function sidebarPeople(known: ClientState, table: TableMessage, size: Size): Line[] {
  if (racersOf(known).length > 0) {
    return [line(span("This race", QUIET)), ...drawRacers(known, size)];
  }
  const row = (person: Person): Line =>
    spread(nameOf(person), line(span(` ${person.points}`, ACCENT)), size.width);
  const title = line(span(`Players (${table.players.length})`, QUIET));
  const head = spread(title, line(span("wins", QUIET)), size.width);
  return [head, ...leaders(table, known.you?.name, size.height).map(row)];
}

/** With one line of room, the leader alone. */
export function bestScores(ending: Ending, match: string | null, { width, height }: Size): Line[] {
  const rows = ending.best.map((best, at) => {
    const text = `${at + 1}. ${best.name}  ${best.score}  ${best.date}`;
    return line(span(text, best.match === match ? ACCENT : {}));
  });
  if (rows.length === 0) return toHeight([], height);
  if (height === 1) return [line(span("Best of all time: ", QUIET), rows[0])];
  const columns = [rows.slice(0, height - 1), rows.slice(height - 1, 2 * (height - 1))];
  return toHeight([line(span(bestScoresTitle(ending), QUIET)), ...beside(columns, 3)], height)
    .map((each) => clip(each, width));
}

export function nameOf({ name, away }: Person): Line {
  return away ? line(span(`${name} (away)`, QUIET)) : line(span(name, BOLD));
}
