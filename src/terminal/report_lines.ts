// Draws a report in a terminal.
import { beside, fit, joined, spaces, widest, wrap } from "../core/screen/layout.ts";
import { type Bar, type Block, type Figure, KEYBOARD_ROWS, type Report } from "../core/report.ts";
import { ACCENT, BOLD, INK, type Line, line, QUIET, span } from "../core/screen/styled.ts";
import { columns, printStyled } from "./io/output.ts";

/** From unused to most used. */
const HEAT_PAPERS = [253, 223, 216, 209, 202];
const LONGEST_BAR = 40;

export function printReport(report: Report): void {
  printStyled([line(span(report.title, BOLD)), [], ...drawReport(report, columns())]);
}

export function drawReport({ blocks }: Report, width: number): Line[] {
  return blocks.flatMap((block, at) => {
    const followsHeading = at === 0 || blocks[at - 1].kind === "heading";
    return [...followsHeading ? [] : [[]], ...drawBlock(block, width)];
  });
}

function drawBlock(block: Block, width: number): Line[] {
  switch (block.kind) {
    case "heading":
      return wrap(block.text, width, ACCENT);
    case "text":
      return wrap(block.text, width);
    case "figures":
      return [joined(block.figures.map(drawFigure), spaces(3))];
    case "bars":
      return drawBars(block.bars, width);
    case "keyboard":
      return drawHeatMap(block.heat, block.rows ?? KEYBOARD_ROWS);
    case "table":
      return drawTable(block.columns, block.rows);
  }
}

function drawTable(titles: readonly string[], rows: readonly (readonly string[])[]): Line[] {
  const cells = (at: number): Line[] => rows.map((row) => line(row[at]));
  return beside(titles.map((title, at) => [line(span(title, QUIET)), ...cells(at)]), 2);
}

function drawFigure({ label, value }: Figure): Line {
  return line(span(`${label} `, QUIET), span(value, BOLD));
}

function drawBars(bars: readonly Bar[], width: number): Line[] {
  const labelWidth = widest(bars.map(({ label }) => label));
  const room = Math.min(LONGEST_BAR, width - labelWidth - 16);
  const most = Math.max(1, ...bars.map(({ value }) => value));
  return bars.map(({ label, value, note }) => {
    const bar = "■".repeat(Math.ceil(room * value / most)) || "·";
    const ink = value ? INK.green : INK.grey;
    return line(fit(line(label), labelWidth + 1), span(bar, { ink }), ` ${note ?? value}`);
  });
}

/** Each key carries its count, so the map reads without colour too. */
function drawHeatMap(heat: Readonly<Record<string, number>>, rows: readonly string[]): Line[] {
  const most = Math.max(1, ...Object.values(heat));
  const key = (letter: string): Line => {
    const uses = heat[letter] ?? 0;
    const paper = HEAT_PAPERS[Math.ceil((HEAT_PAPERS.length - 1) * uses / most)];
    return line(span(` ${letter} ${uses}`.padEnd(6), { paper, ink: INK.black }));
  };
  const gap = rows.some((row) => row.length > 10) ? "" : " ";
  return rows.map((row, at) => line(spaces(3 * at), joined([...row].map(key), gap)));
}
