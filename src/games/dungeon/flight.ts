import { type Direction, type Exits, type Grid, isTunnel, neighbour, OPPOSITE } from "./grid.ts";
import { waysOf } from "./grid.ts";

export const LONGEST_SHOT = 5;

export type Flight = {
  readonly path: readonly Direction[];
  readonly at: number;
  /** How many more caves it was meant to reach. It can hit only when this is 0. */
  readonly cavesLeft: number;
};

/** Follows an arrow until it lands, meets a wall, or enters a place whose exits are not given. */
export function fly(
  grid: Grid,
  exitsAt: (at: number) => Exits | undefined,
  shot: { readonly from: number; readonly way: Direction; readonly caves: number },
): Flight {
  const path: Direction[] = [];
  let { from: at, caves: cavesLeft } = shot;
  let way: Direction | undefined = shot.way;
  while (way && cavesLeft > 0) {
    path.push(way);
    at = neighbour(grid, at, way);
    const exits = exitsAt(at);
    if (exits && !isTunnel(exits)) cavesLeft--;
    way = exits ? onward(exits, way) : undefined;
  }
  return { path, at, cavesLeft };
}

function onward(exits: Exits, heading: Direction): Direction | undefined {
  return waysOf(exits).find((way) => isTunnel(exits) ? way !== OPPOSITE[heading] : way === heading);
}
