// The part of the map that a view holds: columns from west to east, each from north to south.
import { type Hex, latitude, same } from "./hex.ts";
import type { Kind } from "./legend.ts";
import { isWater, type Tile, tileOf } from "./tiles.ts";
import type { FrostlineView } from "./view_types.ts";

export type Cell = Hex & Tile & { readonly inSight: boolean; readonly frozen: boolean };

const [HALF_WIDTH, HALF_HEIGHT] = [12, 8];
const [COLUMNS, ROWS] = [2 * HALF_WIDTH + 1, 2 * HALF_HEIGHT + 1];

export function windowAround(centre: Hex): Hex[] {
  const hexes = [];
  for (let across = -HALF_WIDTH; across <= HALF_WIDTH; across++) {
    for (let down = -HALF_HEIGHT; down <= HALF_HEIGHT; down++) {
      hexes.push({ q: centre.q + across, r: centre.r + down - (across >> 1) });
    }
  }
  return hexes;
}

/** The place of a hex in the window, or -1. */
export function placeOf(centre: Hex, { q, r }: Hex): number {
  const column = q - centre.q + HALF_WIDTH;
  const row = r - centre.r + (q - centre.q >> 1) + HALF_HEIGHT;
  return column >= 0 && column < COLUMNS && row >= 0 && row < ROWS ? column * ROWS + row : -1;
}

/** The land of a hex in sight is spelled with a capital. */
export function cellAt({ at, map, frost, wolves }: FrostlineView, hex: Hex): Cell | null {
  const place = 2 * placeOf(at, hex);
  const tile = place >= 0 && tileOf(map[place].toLowerCase() + map[place + 1]);
  if (!tile) return null;
  return {
    q: hex.q,
    r: hex.r,
    land: tile.land,
    thing: wolves.some((wolf) => same(wolf, hex)) ? "wolf" : tile.thing,
    inSight: map[place] < "a",
    frozen: frost !== null && latitude(hex) <= frost.row,
  };
}

export function cellsOf(view: FrostlineView): Cell[] {
  return windowAround(view.at).map((hex) => cellAt(view, hex)).filter((cell) => cell !== null);
}

export function groundOf({ land, frozen }: Cell): Kind {
  return frozen && isWater(land) ? "ice" : land;
}

/** What a look at a hex says. */
export function lookAt(view: FrostlineView, hex: Hex): string {
  const cell = cellAt(view, hex);
  if (!cell) return "Fog: you have not seen it.";
  return [cell.thing && view.legend[cell.thing], view.legend[groundOf(cell)]].join(" ").trim();
}
