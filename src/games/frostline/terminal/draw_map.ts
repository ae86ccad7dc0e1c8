// The map in a terminal. A hex is four columns by two rows, and shares its edges.
import type { Size } from "../../../core/screen/presenter.ts";
import { type Line, QUIET, type Span, span, type Style } from "../../../core/screen/styled.ts";
import { distance, type Hex, latitude, same } from "../hex.ts";
import type { Kind } from "../legend.ts";
import type { FrostlineView } from "../view_types.ts";
import { type Cell, cellsOf, groundOf } from "../window.ts";

type Look = readonly [glyph: string, ink: number, paper: number];

export const LOOKS: Readonly<Record<Kind, Look>> = {
  plain: [" . ", 101, 150],
  stumps: [". ,", 94, 150],
  forest: ["&&&", 22, 71],
  hill: ["n n", 94, 180],
  river: ["~~~", 231, 74],
  lake: ["≈≈≈", 153, 25],
  ice: ["---", 31, 159],
  peak: ["^^^", 231, 245],
  bridge: ["|=|", 230, 130],
  tunnel: ["( )", 16, 248],
  coins: [" $ ", 16, 220],
  herbs: [" + ", 231, 28],
  thorns: ["xxx", 231, 95],
  watchtower: [" I ", 231, 60],
  waystone: [" O ", 231, 92],
  ruin: [" R ", 231, 60],
  trader: [" T ", 231, 127],
  ferryman: [" F ", 231, 127],
  traveller: [" L ", 231, 127],
  beacon: ["[B]", 231, 166],
  blaze: ["\\B/", 16, 214],
  campfire: [" c ", 16, 214],
  wolf: [" W ", 231, 124],
};
const EDGE_INK = 236;
const FROSTED = { ink: 67, paper: 195 };
const MARKED = { ink: 231, paper: 160, bold: true };
const PLAYER = { ink: 231, paper: 16, bold: true };
const REMEMBERED: Readonly<Partial<Record<Kind, number>>> = {
  forest: 71,
  hill: 137,
  river: 74,
  lake: 68,
  bridge: 130,
};
const ARROWS = "↑↗→↘↓↙←↖";

export function arrowTo(degrees: number): string {
  return ARROWS[Math.round(degrees / 45) % ARROWS.length];
}

export function drawMap(view: FrostlineView, cursor: Hex | undefined, size: Size): Line[] {
  const blankRow = (): Span[] => Array(size.width).fill(span(" "));
  const canvas = Array.from({ length: size.height }, blankRow);
  const centre = cursor && distance(cursor, view.at) > 3 ? cursor : view.at;
  const put = (hex: Hex, across: number, down: number, text: string, style: Style): void => {
    const x = (size.width >> 1) + 4 * (hex.q - centre.q) + across;
    const y = (size.height >> 1) - 2 * (latitude(hex) - latitude(centre)) + down;
    [...text].forEach((one, at) => canvas[y]?.[x + at] && (canvas[y][x + at] = span(one, style)));
  };
  const cells = cellsOf(view);
  for (const cell of cells) put(cell, -1, -1, "___", QUIET);
  for (const cell of cells) {
    const ground = groundStyle(cell);
    const edge = cell.inSight && !cell.frozen ? { ...ground, ink: EDGE_INK } : ground;
    put(cell, -2, 0, "/   \\", edge);
    put(cell, -2, 1, cell.frozen ? "\\_*_/" : "\\___/", edge);
    put(cell, -1, 0, ...faceOf(view, cell));
  }
  if (cursor) [-2, 2].forEach((side) => put(cursor, side, 0, side < 0 ? "▶" : "◀", PLAYER));
  return canvas.map(inRuns);
}

/** Joins cells of one style, which spares the layout from measuring each. */
function inRuns(cells: readonly Span[]): Line {
  const runs: Span[] = [];
  for (const { text, style } of cells) {
    const joins = runs.at(-1)?.style === style;
    runs.push(span((joins ? runs.pop()?.text : "") + text, style));
  }
  return runs;
}

function faceOf(view: FrostlineView, cell: Cell): [string, Style] {
  const isPlayer = same(cell, view.at);
  const [glyph, ink, paper] = LOOKS[cell.thing ?? groundOf(cell)];
  if (view.marks.some((mark) => same(mark, cell))) {
    return [`!${isPlayer ? "@" : glyph[1]}!`, MARKED];
  }
  if (isPlayer) return [view.escorting ? " @L" : " @ ", PLAYER];
  return [glyph, cell.thing ? { ink, paper, bold: cell.inSight } : groundStyle(cell)];
}

/** Land that is only remembered has no colour of its own. */
function groundStyle(cell: Cell): Style {
  const ground = groundOf(cell);
  const [, ink, paper] = LOOKS[ground];
  if (cell.frozen) return { ...ground === "ice" ? { ink, paper } : FROSTED, dim: !cell.inSight };
  return cell.inSight ? { ink, paper } : { ink: REMEMBERED[ground] ?? 246, dim: true };
}
