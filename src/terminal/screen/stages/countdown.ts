// Draws what the next round is, and how soon.
import { type ClientState, nextRoundInMs, showsPlaces } from "../../../client/client_state.ts";
import { wrap } from "../../../core/screen/layout.ts";
import { ACCENT, BOLD, type Line, line, QUIET, span } from "../../../core/screen/styled.ts";
import { stopwatch } from "../../../core/text/wording.ts";
import type { SeriesInfo } from "../../../protocol/messages.ts";
import { LESSON_OVER } from "../../explanations.ts";
import { ownTeam, standingsNow } from "../../standing.ts";
import { answerLines, centred, ownLines, scoringLines, teamStyle } from "./standings.ts";

export type NextRound = {
  readonly known: ClientState;
  readonly series: SeriesInfo;
  /** Of the game. */
  readonly title: string;
  readonly now: number;
};

/** From 1 up. */
const NUMERALS = [
  ["  ▄██ ", "   ██ ", "   ██ ", "  ▄██▄"],
  ["▄█▀▀█▄", "   ▄█▀", " ▄█▀  ", "██▄▄▄▄"],
  ["▄█▀▀█▄", "  ▄▄█▀", "    ██", "▀█▄▄█▀"],
  ["██  ██", "██▄▄██", "    ██", "    ██"],
];
const PAUSED = ["██  ██", "██  ██", "██  ██", "██  ██"];

export function drawCountdown(next: NextRound, width: number): Line[] {
  const { known, series, title } = next;
  const numeral = known.table?.paused ? PAUSED : NUMERALS[secondsTo(next) - 1] ?? NUMERALS[0];
  const [team, standings] = [ownTeam(known), standingsNow(known)];
  const limit = series.playing?.seconds ? ` · ${stopwatch(series.playing.seconds * 1000)}` : "";
  const scoring = showsPlaces(known) ? scoringLines(width) : [];
  return centred([
    line(span(`Round ${series.round} of ${series.rounds}${limit}`, QUIET)),
    line(span(title, BOLD)),
    [],
    ...numeral.map((row) => line(span(row, ACCENT))),
    [],
    ...wrap(series.playing?.how ?? "", width),
    [],
    ...team ? [line("You are in the ", span(team, { ...teamStyle(known, team), bold: true }))] : [],
    ...standings ? ownLines(known, standings, width) : scoring,
  ], width);
}

/** The same in brief, under the standings. */
export function nextRoundLines(next: NextRound, width: number): Line[] {
  const when = next.known.table?.paused ? "paused" : `in ${secondsTo(next)}`;
  return [
    line(span(`Next: ${next.title}`, BOLD), span(` ${when}`, ACCENT)),
    ...wrap(next.series.playing?.how ?? "", width),
  ];
}

/** All that there is between the rounds of a lesson that keeps no scores. */
export function drawAnswer(next: NextRound, width: number): Line[] {
  const after = next.series.playing ? nextRoundLines(next, width) : [line(LESSON_OVER)];
  return centred([...answerLines(next.known.state?.ending ?? null, width), [], ...after], width);
}

function secondsTo({ known, now }: NextRound): number {
  return Math.max(1, Math.ceil((nextRoundInMs(known, now) ?? 0) / 1000));
}
