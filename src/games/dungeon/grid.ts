// Places are numbered in reading order, from 0 in the north-west corner.
export const DIRECTIONS = ["N", "E", "S", "W"] as const;
export type Direction = typeof DIRECTIONS[number];

export type Grid = { readonly rows: number; readonly columns: number };
export type Position = { readonly row: number; readonly col: number };

/** The letters of a place's exits in the order of DIRECTIONS, as in "NW". */
export type Exits = string;

export const NAMES = { N: "north", E: "east", S: "south", W: "west" } as const;
export const OPPOSITE = { N: "S", E: "W", S: "N", W: "E" } as const;
/** Rightwards, then downwards. */
export const OFFSETS = { N: [0, -1], E: [1, 0], S: [0, 1], W: [-1, 0] } as const;

export function waysOf(exits: Exits): Direction[] {
  return DIRECTIONS.filter((way) => exits.includes(way));
}

export function isTunnel(exits: Exits): boolean {
  return exits.length === 2;
}

export function positionOf({ columns }: Grid, at: number): Position {
  return { row: Math.floor(at / columns), col: at % columns };
}

/** Past an edge lies the opposite one. Only a wrapping dungeon has exits that lead there. */
export function placeAt({ rows, columns }: Grid, row: number, col: number): number {
  return (row + rows) % rows * columns + (col + columns) % columns;
}

/** Dealing asks this very often, so it is plain arithmetic. */
export function neighbour({ rows, columns }: Grid, at: number, way: Direction): number {
  if (way === "N") return at < columns ? at + (rows - 1) * columns : at - columns;
  if (way === "S") return (at + columns) % (rows * columns);
  if (way === "E") return (at + 1) % columns === 0 ? at + 1 - columns : at + 1;
  return at % columns === 0 ? at + columns - 1 : at - 1;
}

/** The places that these exits lead to. */
export function neighbours(grid: Grid, at: number, exits: Exits): number[] {
  const near = [];
  for (let nth = 0; nth < exits.length; nth++) {
    near.push(neighbour(grid, at, exits[nth] as Direction));
  }
  return near;
}

export function crossesEdge(grid: Grid, at: number, way: Direction): boolean {
  const [across, down] = OFFSETS[way];
  return neighbour(grid, at, way) !== at + across + down * grid.columns;
}
