// The blocks of text that both modes put around their picture.
import { beside, clip, fit, joined, widest } from "../../../core/screen/layout.ts";
import { ACCENT, BOLD, INK, type Line, line, QUIET, span } from "../../../core/screen/styled.ts";
import type { Span, Style } from "../../../core/screen/styled.ts";
import { alphabetOf, typed } from "../../shared/alphabet.ts";
import { inReadingOrder } from "../../shared/terminal.ts";
import { figures, guessNews, type HangmanScene, isMiss, standing } from "../reading.ts";
import { ROUND_COLUMNS, roundRows } from "../reading.ts";
import type { HangmanView } from "../view_types.ts";
import { BLANK, lettersOf } from "../words.ts";

const NAME_WIDTH = 16;
export const HIT: Style = { ink: INK.green, bold: true };
export const MISS: Style = { ink: INK.red, bold: true };

/** On tiles where they fit. At the end, letters that were never found come in lower case. */
export function wordLines(view: HangmanView, width: number): Line[] {
  const { pattern, answer, guesses } = view;
  const newest = guesses.at(-1)?.found ?? [];
  const spans = [...pattern].map((shown, at): Span => {
    if (shown !== BLANK) return span(shown, newest.includes(at) || answer === pattern ? HIT : BOLD);
    return answer ? span(typed(answer[at], alphabetOf(view)), MISS) : span(BLANK, QUIET);
  });
  const letters = inReadingOrder(spans, view);
  if (letters.length * 5 > width) {
    return [[], joined(letters, letters.length * 2 > width ? "" : " "), []];
  }
  const tiles = letters.map((each) =>
    lettersOf(each.text) ? tile(each) : [[], line(" ", each, " "), []]
  );
  return beside(tiles, 0);
}

/** Five columns by three rows. A label is set into the bottom edge. */
export function tile(letter: Span, label: string = ""): Line[] {
  const edge = { ink: letter.style.ink };
  return [
    [span("╭───╮", edge)],
    [span("│ ", edge), letter, span(" │", edge)],
    [span(`╰─${label.padEnd(2, "─")}╯`, edge)],
  ];
}

export function figureLines(view: HangmanView): Line[] {
  return figures(view).map(([label, value]) => line(span(`${label} `, QUIET), span(value, BOLD)));
}

/** In two columns, so that six players take three lines. None for a player alone. */
export function scoreLines({ view, names }: HangmanScene): Line[] {
  if (view.scores.length === 1) return [];
  const lines = view.scores.map((_, seat) => {
    const mark = view.winners.includes(seat) ? "★ " : view.turn === seat ? "▸ " : "  ";
    const style = mark.trim() ? ACCENT : view.gaveUp.includes(seat) ? QUIET : {};
    const name = clip([span(mark + names[seat], style)], NAME_WIDTH);
    return line(name, span(` ${standing(view, seat)}`, { ...style, bold: true }));
  });
  const half = Math.ceil(lines.length / 2);
  return beside([lines.slice(0, half), lines.slice(half)], 2);
}

export function newsLine(scene: HangmanScene): Line {
  const last = scene.view.guesses.at(-1);
  return last ? [span(guessNews(scene, last), isMiss(last) ? MISS : HIT)] : [];
}

export function roundLines(view: HangmanView, width: number): Line[] {
  const rows = roundRows(view);
  if (rows.length === 0) return [[span("No round has finished yet.", QUIET)]];
  const columns = ROUND_COLUMNS.map((heading, at) => [
    [span(heading, QUIET)],
    ...rows.map((row) => clip(line(row[at]), Math.floor(width / 2) - 4)),
  ]);
  const table = beside(columns, 2);
  return [fit([span("Last rounds", BOLD)], widest(table)), ...table];
}
