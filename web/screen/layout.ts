// Sizes here are in rem. The stage is 96 by 54 on any display, so 1 rem is 20 px at 1080p.
import { least } from "../../src/core/least.ts";

export type Size = { readonly width: number; readonly height: number };
export type Grid = Size & { readonly columns: number; readonly rows: number };

export const STAGE_WIDTH = 92;
export const GAP = 0.6;
/** Past this many players, a list shows its leaders and the rest in brief. */
export const MOST_NAMED = 36;

/** Fonts differ from one computer to the next, so text is measured. */
const RULER = document.createElement("canvas").getContext("2d")!;
RULER.font = "bold 100px system-ui, sans-serif";

/** In units of its font size. */
export function widthOf(text: string): number {
  return RULER.measureText(text).width / 96;
}

/** Its width and height are those of one cell. */
function gridOf(count: number, columns: number, area: Size): Grid {
  const rows = Math.ceil(count / columns);
  const share = (whole: number, parts: number): number => (whole + GAP) / parts - GAP;
  return { columns, rows, width: share(area.width, columns), height: share(area.height, rows) };
}

/** The grid whose cells have the most `merit`. */
export function bestGrid(count: number, area: Size, merit: (cell: Grid) => number): Grid {
  const grids = Array.from({ length: count || 1 }, (_, at) => gridOf(count || 1, at + 1, area));
  return least(grids, (grid) => -merit(grid))!;
}

/** The largest font, up to `most`, that puts `text` in `width`. Under 1 rem it wraps instead. */
export function fontFor(text: string, width: number, most: number): { fontSize: string } {
  return { fontSize: rem(Math.max(1, Math.min(most, width / widthOf(text)))) };
}

export function translation(cell: Size, column: number, row: number): string {
  return `translate(${rem(column * (cell.width + GAP))},${rem(row * (cell.height + GAP))})`;
}

export function sized({ width, height }: Size): { width: string; height: string } {
  return { width: rem(width), height: rem(height) };
}

export function rem(length: number): string {
  return `${length.toFixed(2)}rem`;
}
