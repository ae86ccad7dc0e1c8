// Draws one seat's board at any of four sizes.
import { beside, centre, fit, joined } from "../../../core/screen/layout.ts";
import type { Scene } from "../../../core/screen/scene.ts";
import { ACCENT, BOLD, type Line, line, QUIET, span } from "../../../core/screen/styled.ts";
import { inReadingOrder } from "../../shared/terminal.ts";
import type { Mark } from "../marks.ts";
import { boardResult } from "../reading.ts";
import { largeTile, PALETTES, smallTile, type Tile, tinyTile } from "./tiles.ts";
import type { Palette } from "./tiles.ts";
import type { WordleView } from "../view_types.ts";

export type Sketch = Scene<WordleView> & { readonly typed: string };
/** How much room a tile takes, and how a row of them is drawn. */
export type Scale = {
  readonly columns: number;
  readonly rows: number;
  readonly drawRow: (tiles: readonly Tile[], palette: Palette) => Line[];
};

export const LARGE: Scale = {
  columns: 5,
  rows: 3,
  drawRow: (tiles, palette) => beside(tiles.map((tile) => largeTile(tile, palette)), 0),
};
export const MEDIUM: Scale = {
  columns: 4,
  rows: 2,
  drawRow: (tiles, palette) => [[], joined(tiles.map((tile) => smallTile(tile, palette)), " ")],
};
export const SMALL: Scale = {
  columns: 3,
  rows: 1,
  drawRow: (tiles, palette) => [tiles.map((tile) => smallTile(tile, palette))],
};
export const TINY: Scale = {
  columns: 1,
  rows: 1,
  drawRow: (tiles, palette) => [tiles.map((tile) => tinyTile(tile, palette))],
};

export function paletteOf({ preferences }: Scene<WordleView>): Palette {
  return PALETTES[String(preferences.theme)] ?? PALETTES.classic;
}

/** At most `height` lines. A board too tall for that follows the row being played. */
export function drawBoard(sketch: Sketch, seat: number, scale: Scale, height: number): Line[] {
  const { boards, tries } = sketch.view;
  const palette = paletteOf(sketch);
  const shown = Math.min(tries, Math.floor(height / scale.rows));
  const first = Math.max(0, Math.min(boards[seat].rows.length + 1, tries) - shown);
  return Array.from({ length: shown }, (_, row) => tilesOf(sketch, seat, first + row))
    .flatMap((tiles) => scale.drawRow(inReadingOrder(tiles, sketch.view), palette));
}

/** A board between its player's name and their result. */
export function drawCard(sketch: Sketch, seat: number, scale: Scale, height: number): Line[] {
  const { view, names, over } = sketch;
  const width = cardWidth(view, scale);
  const marker = view.winner === seat ? "★ " : view.turn === seat && !over ? "▸ " : "";
  return [
    line(span(marker + names[seat], marker ? ACCENT : BOLD)),
    ...drawBoard(sketch, seat, scale, height - 2),
    line(span(boardResult(view.boards[seat], view.tries), QUIET)),
  ].map((each) => scale === TINY ? fit(each, width) : centre(each, width));
}

export function cardWidth(view: WordleView, scale: Scale): number {
  return Math.max(8, view.length * scale.columns);
}

function tilesOf({ view, seat: mine, canMove, typed }: Sketch, seat: number, row: number): Tile[] {
  const { rows } = view.boards[seat];
  const typing = canMove && seat === mine && row === rows.length;
  return Array.from({ length: view.length }, (_, at): Tile => {
    if (rows[row]) {
      return { letter: rows[row].word?.[at] ?? " ", face: rows[row].marks[at] as Mark };
    }
    if (typing && at < typed.length) return { letter: typed[at], face: "typed" };
    return { letter: " ", face: typing && at === typed.length ? "next" : "empty" };
  });
}
