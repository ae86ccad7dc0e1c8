// Pictures made of overlapping pieces.
import type { Size } from "../../../core/screen/presenter.ts";
import { type Line, span, type Style } from "../../../core/screen/styled.ts";

export type Point = { readonly x: number; readonly y: number };

/** Rows of characters with their top left corner. A space lets what is behind show through. */
export type Stamp = Point & { readonly rows: readonly string[]; readonly style: Style };

const BRAILLE = 0x2800;
/** A braille character is two dots across and four down. These are the dots' bits. */
const DOTS = [[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]];

/** Later stamps cover earlier ones. */
export function paint(stamps: readonly Stamp[], size: Size): Line[] {
  const cells = grid(size, span(" "));
  for (const { x, y, rows, style } of stamps) {
    rows.forEach((row, down) =>
      [...row].forEach((character, across) => {
        const shows = character !== " " && cells[y + down]?.[x + across];
        if (shows) cells[y + down][x + across] = span(character, style);
      })
    );
  }
  return cells;
}

/** Fine lines from each start down to one end, which may lie part of the way into a cell. */
export function threads(starts: readonly Point[], end: Point, size: Size, style: Style): Stamp {
  const bits = grid(size, 0);
  for (const start of starts) {
    const steps = Math.ceil(Math.max(2 * Math.abs(end.x - start.x), 4 * (end.y - start.y)));
    for (let step = 0; step < steps; step++) {
      const x = Math.floor(2 * (start.x + (end.x - start.x) * step / steps));
      const y = Math.floor(4 * (start.y + (end.y - start.y) * step / steps));
      bits[y >> 2][x >> 1] |= DOTS[y % 4][x % 2];
    }
  }
  const glyph = (dots: number): string => dots ? String.fromCharCode(BRAILLE + dots) : " ";
  return { x: 0, y: 0, rows: bits.map((row) => row.map(glyph).join("")), style };
}

function grid<Cell>({ width, height }: Size, cell: Cell): Cell[][] {
  return Array.from({ length: height }, () => Array<Cell>(width).fill(cell));
}
