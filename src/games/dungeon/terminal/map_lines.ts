// The window onto the map, which follows the player.
import { windowStart } from "../../../core/screen/layout.ts";
import type { Size } from "../../../core/screen/presenter.ts";
import type { Line } from "../../../core/screen/styled.ts";
import { placeAt, type Position } from "../grid.ts";
import { LOW, ROOMY, type Scale, tileAt, TINY } from "./tiles.ts";
import type { DungeonView } from "../view_types.ts";

export type Camera = {
  /** The other way from usual: out during play, and in at the end. */
  readonly zoomed: boolean;
  /** Null follows the player. */
  readonly centre: Position | null;
};

const PAN_STEP = 3;

export function panned(
  { grid, here }: DungeonView,
  { centre }: Camera,
  [across, down]: readonly [number, number],
): Position {
  const { row, col } = centre ?? here;
  return {
    row: clamp(row + down * PAN_STEP, grid.rows - 1),
    col: clamp(col + across * PAN_STEP, grid.columns - 1),
  };
}

export function drawMap(view: DungeonView, { zoomed, centre }: Camera, room: Size): Line[] {
  const { grid, here, map } = view;
  const fits = ({ width, height }: Scale): boolean =>
    grid.columns * width <= room.width && grid.rows * height <= room.height;
  const whole = [...map ? [ROOMY] : [], LOW].find(fits) ?? TINY;
  const showsWhole = map ? !zoomed : zoomed;
  const scale = showsWhole ? whole : ROOMY;
  const { row, col } = centre ?? here;
  const columns = windowOn(col, grid.columns, room.width / scale.width);
  return windowOn(row, grid.rows, room.height / scale.height).flatMap((row) => {
    const tiles = columns.map((col) => scale.draw(tileAt(view, placeAt(grid, row, col))));
    return tiles[0].map((_, part) => tiles.flatMap((tile) => tile[part]));
  });
}

/** As many of `total` numbers as there is room for, around `middle`. */
function windowOn(middle: number, total: number, room: number): number[] {
  const length = Math.min(total, Math.floor(room));
  const first = windowStart(middle, length, total);
  return Array.from({ length }, (_, offset) => first + offset);
}

function clamp(value: number, most: number): number {
  return Math.max(0, Math.min(most, value));
}
