// Draws the standings of a series, and the screen between two rounds.
import type { ClientState } from "../../../client/client_state.ts";
import { centre, joined, wrap } from "../../../core/screen/layout.ts";
import type { Size } from "../../../core/screen/presenter.ts";
import { ACCENT, BOLD, INK, type Line, line, QUIET, span } from "../../../core/screen/styled.ts";
import { type Style, widthOf } from "../../../core/screen/styled.ts";
import { grouped } from "../../../core/text/wording.ts";
import type { Ending, StandingsMessage, StandingsRow } from "../../../protocol/messages.ts";
import { SCORING } from "../../../protocol/scoring.ts";
import { standingsTitle } from "../../explanations.ts";
import { ownStandingText } from "../../standing.ts";
import { drawRanking, type Entry } from "./ranking.ts";

/** `next` says which round follows. */
export function drawBetweenRounds(
  known: ClientState,
  standings: StandingsMessage,
  next: readonly Line[],
  { width, height }: Size,
): Line[] {
  const head = [
    ...answerLines(known.state?.ending ?? null, width),
    line(span(standingsTitle(standings), BOLD)),
    ...teamLines(known, standings, width),
    [],
  ];
  const foot = [
    [],
    ...ownLines(known, standings, width),
    ...scoringLines(width),
    [],
    ...next,
  ];
  const room = { width, height: Math.max(2, height - head.length - foot.length) };
  return centred([...head, ...drawRows(known, standings.rows, room), ...foot], width);
}

export function drawRows(known: ClientState, rows: readonly StandingsRow[], size: Size): Line[] {
  const best = Math.max(1, known.standings?.rows[0]?.score ?? 0);
  const teamWidth = Math.max(0, ...rows.map(({ team }) => team ? team.length + 1 : 0));
  const entries = rows.map(({ name, place, score, gained, team }): Entry => {
    const bar = teamStyle(known, team);
    const gain = known.standings?.final ? "" : ` +${gained}`.padEnd(5);
    const figures = line(
      span(grouped(score).padStart(grouped(best).length), BOLD),
      span(gain, gained ? { ink: INK.green } : QUIET),
      span((team ? ` ${team}` : "").padEnd(teamWidth), bar),
    );
    return { name, place, share: score / best, bar, figures };
  });
  return drawRanking(entries, known.you?.name, size, 0);
}

export function teamLines(known: ClientState, { teams }: StandingsMessage, width: number): Line[] {
  const parts = teams.map(({ place, name, score }) =>
    line(span(`${place}. ${name}`, { ...teamStyle(known, name), bold: true }), ` ${grouped(score)}`)
  );
  const half = widthOf(joined(parts, "   ")) > width ? Math.ceil(parts.length / 2) : parts.length;
  return [parts.slice(0, half), parts.slice(half)].filter((some) => some.length > 0)
    .map((some) => joined(some, "   "));
}

export function ownLines({ you }: ClientState, standings: StandingsMessage, width: number): Line[] {
  const text = ownStandingText(standings, you?.name);
  return text ? wrap(text, width, ACCENT) : [];
}

/** Where it needs two lines, it breaks between its clauses. */
export function scoringLines(width: number): Line[] {
  const clauses = widthOf(SCORING) <= width ? [SCORING] : SCORING.split(/(?<=;) /);
  return clauses.flatMap((clause) => wrap(clause, width, QUIET));
}

export function answerLines(ending: Ending | null, width: number): Line[] {
  if (!ending?.answer) return [];
  const answer = line(
    span("The answer was ", QUIET),
    span(ending.answer, { ink: INK.green, bold: true }),
  );
  const together = line(answer, ending.clue ? ` · ${ending.clue}` : "");
  if (widthOf(together) <= width) return [together];
  return [answer, ...wrap(ending.clue ?? "", width).slice(0, 2)];
}

export function centred(lines: readonly Line[], width: number): Line[] {
  return lines.map((each) => centre(each, width));
}

/** The team's colour, as near as the palette's cube of six levels comes. */
export function teamStyle({ table }: ClientState, team: string | null): Style {
  const colour = table?.series?.teams.find(({ name }) => name === team)?.colour;
  if (!colour) return { ink: INK.blue };
  const level = (at: number): number =>
    Math.max(0, Math.round((parseInt(colour.slice(at, at + 2), 16) - 35) / 40));
  return { ink: 16 + 36 * level(1) + 6 * level(3) + level(5) };
}
