// Arranges styled lines into columns, boxes and paragraphs.
import type { Size } from "./presenter.ts";
import {
  BOLD,
  graphemes,
  type Line,
  line,
  QUIET,
  type Span,
  span,
  type Style,
  widthOf,
} from "./styled.ts";

export function spaces(width: number): string {
  return " ".repeat(Math.max(0, width));
}

function blankLines(height: number): Line[] {
  return Array.from({ length: Math.max(0, height) }, () => []);
}

export function widest(lines: readonly (Line | string)[]): number {
  return lines.reduce((most, each) => Math.max(most, widthOf(each)), 0);
}

/** Ends a line that is too wide with an ellipsis. */
export function clip(spans: Line, width: number): Line {
  if (widthOf(spans) <= width) return spans;
  const cells = spans.flatMap(({ text, style }) => graphemes(text).map((one) => span(one, style)));
  let used = 0;
  const kept = cells.filter(({ text }) => (used += widthOf(text)) < width);
  return width > 0 ? [...kept, span("…", kept.at(-1)?.style)] : [];
}

/** Exactly `width` wide, clipped or padded on the right. */
export function fit(spans: Line, width: number): Line {
  const clipped = clip(spans, width);
  return line(clipped, spaces(width - widthOf(clipped)));
}

export function centre(spans: Line, width: number): Line {
  return fit(line(spaces(Math.floor((width - widthOf(spans)) / 2)), spans), width);
}

/** One line with something at each end. The left gives way when they meet. */
export function spread(left: Line, right: Line, width: number): Line {
  return line(fit(left, width - widthOf(right)), right);
}

/** Exactly `height` lines, cut or padded at the bottom. */
export function toHeight(lines: readonly Line[], height: number): Line[] {
  return [...lines.slice(0, height), ...blankLines(height - lines.length)];
}

/** The block, kept together, in the middle of an area. */
export function centreBlock(lines: readonly Line[], { width, height }: Size): Line[] {
  const margin = spaces(Math.floor((width - widest(lines)) / 2));
  const above = blankLines(Math.floor((height - lines.length) / 2));
  return toHeight([...above, ...lines], height).map((each) => fit(line(margin, each), width));
}

/** Blocks side by side, level at the top. */
export function beside(blocks: readonly (readonly Line[])[], gap: number): Line[] {
  const widths = blocks.map(widest);
  const height = Math.max(0, ...blocks.map((block) => block.length));
  return blankLines(height).map((_, row) =>
    joined(blocks.map((block, at) => fit(block[row] ?? [], widths[at])), spaces(gap))
  );
}

export function joined(parts: readonly (Line | Span)[], between: string | Span): Line {
  return parts.flatMap((part, at) => at === 0 ? part : line(between, part));
}

/** A rounded frame, `width` wide in all. */
export function box(title: string, lines: readonly Line[], width: number): Line[] {
  const heading = clip(line(span(title && ` ${title} `, BOLD)), width - 4);
  const rule = (length: number): string => "─".repeat(length);
  return [
    line(span("╭─", QUIET), heading, span(`${rule(width - 3 - widthOf(heading))}╮`, QUIET)),
    ...lines.map((each) => line(span("│ ", QUIET), fit(each, width - 4), span(" │", QUIET))),
    line(span(`╰${rule(width - 2)}╯`, QUIET)),
  ];
}

/** Breaks at spaces, and inside a word only when it is wider than a line. */
export function wrap(text: string, width: number, style: Style = {}): Line[] {
  const rows = [""];
  const pieces = text.split(/(?<= )/)
    .flatMap((word) => widthOf(word.trimEnd()) > width ? graphemes(word) : word);
  for (const piece of pieces) {
    if (widthOf(rows.at(-1) + piece.trimEnd()) > width) rows.push(piece);
    else rows[rows.length - 1] += piece;
  }
  return rows.map((row) => [span(row.trimEnd(), style)]);
}

/** Where a window of `shown` items starts, to keep the focus near its middle. */
export function windowStart(focus: number, shown: number, total: number): number {
  return Math.max(0, Math.min(total - shown, focus - Math.floor(shown / 2)));
}
