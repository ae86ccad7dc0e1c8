// Draws people in order, in as many columns as fit, with one's own row always among them.
import { beside, fit, spaces, widest } from "../../../core/screen/layout.ts";
import type { Size } from "../../../core/screen/presenter.ts";
import { ACCENT, type Line, line, QUIET, span, widthOf } from "../../../core/screen/styled.ts";
import type { Style } from "../../../core/screen/styled.ts";
import { withOwnRow } from "../../standing.ts";

export type Entry = {
  readonly name: string;
  readonly place: number | null;
  /** How much of its bar is filled, from 0 to 1. */
  readonly share: number;
  readonly bar: Style;
  /** What follows the bar. Every entry's is of one width. */
  readonly figures: Line;
};

const GAP = 2;
/** Long names are cut to this where it makes room for another column of a crowd. */
const CLIPPED_NAME = 12;
const LONGEST_BAR = 24;
/** The marker and the place. */
const LEAD = 5;

export function drawRanking(
  entries: readonly Entry[],
  ownName: string | undefined,
  { width, height }: Size,
  leastBar: number,
): Line[] {
  const fixed = LEAD + 1 + widthOf(entries[0]?.figures ?? []);
  const longest = widest(entries.map(({ name }) => name));
  const narrowest = fixed + Math.min(longest, CLIPPED_NAME) + leastBar;
  const most = Math.max(1, Math.floor((width + GAP) / (narrowest + GAP)));
  const columns = Math.min(most, Math.ceil(entries.length / height));
  const room = Math.floor((width + GAP) / columns) - GAP - fixed;
  const nameWidth = Math.min(longest, room - (columns > 1 ? leastBar : 0));
  const spare = room - nameWidth;
  const barWidth = spare < 4 ? 0 : Math.min(LONGEST_BAR, spare - 1);
  const fits = entries.length <= columns * height;
  const shown = withOwnRow(entries, ownName, columns * height - Number(!fits && height > 1));
  const rows = shown.map((entry) => drawRow(entry, entry.name === ownName, nameWidth, barWidth));
  if (!fits && height > 1) {
    rows.push(line(span(`${spaces(LEAD)}and ${entries.length - shown.length} more`, QUIET)));
  }
  const tall = Math.ceil(rows.length / columns);
  const column = (_: unknown, at: number): Line[] => rows.slice(at * tall, (at + 1) * tall);
  return beside(Array.from({ length: columns }, column), GAP);
}

function drawRow(entry: Entry, isOwn: boolean, nameWidth: number, barWidth: number): Line {
  const filled = Math.round(entry.share * barWidth);
  return line(
    span(`${isOwn ? "▸" : " "}${String(entry.place ?? "").padStart(3)} `, isOwn ? ACCENT : QUIET),
    fit(line(span(entry.name, isOwn ? ACCENT : {})), nameWidth),
    barWidth > 0 ? " " : "",
    span("━".repeat(filled), entry.bar),
    span("·".repeat(barWidth - filled), QUIET),
    " ",
    entry.figures,
  );
}
