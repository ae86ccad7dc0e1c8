// Draws the people at a table, their chat, and the high scores.
import { type ClientState, watchingText } from "../../client/client_state.ts";
import { beside, clip, joined, spread, toHeight, wrap } from "../../core/screen/layout.ts";
import type { Ending, Person, TableMessage } from "../../protocol/messages.ts";
import type { Size } from "../../core/screen/presenter.ts";
import { ACCENT, BOLD, INK, type Line, line, QUIET, span } from "../../core/screen/styled.ts";
import { bestScoresTitle } from "../explanations.ts";

export function peopleLine(table: TableMessage): Line {
  const people = table.players.toSorted((a, b) => b.points - a.points)
    .map((person) => line(nameOf(person), ":", span(` ${person.points}`, ACCENT)));
  const watching = table.spectators ? [line(span(`${table.spectators} watching`, QUIET))] : [];
  return joined([...people, ...watching], span(" · ", QUIET));
}

/** The newest lines that fit. */
export function chatLines({ chat }: ClientState, { width, height }: Size): Line[] {
  const lines = chat.slice(-height).flatMap(({ from, text }) => {
    const [[first], ...rest] = wrap(`${from}: ${text}`, width);
    const name = span(first.text.slice(0, from.length + 1), { ink: INK.teal, bold: true });
    return [line(name, first.text.slice(from.length + 1)), ...rest];
  });
  return toHeight(
    lines.length > 0 ? lines.slice(-height) : [line(span("Press / to chat.", QUIET))],
    height,
  );
}

export function sidebar(known: ClientState, table: TableMessage, { width, height }: Size): Line[] {
  const inner = width - 2;
  const people = table.players.slice(0, Math.floor(height / 2) - 2)
    .map((person) => spread(nameOf(person), line(span(` ${person.points}`, ACCENT)), inner));
  const top = [
    line(span("Players", QUIET)),
    ...people,
    ...wrap(watchingText(table), inner, QUIET).slice(0, 2),
    [],
  ];
  const chat = chatLines(known, { width: inner, height: height - top.length });
  return [...top, ...chat].map((each) => line(span("│ ", QUIET), each));
}

/** With one line of room, the leader alone. */
export function bestScores(ending: Ending, match: string | null, { width, height }: Size): Line[] {
  const rows = ending.best.map((best, at) => {
    const text = `${at + 1}. ${best.name}  ${best.score}  ${best.date}`;
    return line(span(text, best.match === match ? ACCENT : {}));
  });
  if (rows.length === 0) return toHeight([], height);
  if (height === 1) return [line(span("High score: ", QUIET), rows[0])];
  const columns = [rows.slice(0, height - 1), rows.slice(height - 1, 2 * (height - 1))];
  return toHeight([line(span(bestScoresTitle(ending), QUIET)), ...beside(columns, 3)], height)
    .map((each) => clip(each, width));
}

export function nameOf({ name, away }: Person): Line {
  return away ? line(span(`${name} (away)`, QUIET)) : line(span(name, BOLD));
}
