// Where things lie on the drawn map, and the outlines of its rock.
import { type Direction, type Grid, isTunnel, neighbour } from "../../../src/games/dungeon/grid.ts";
import { OFFSETS, positionOf, waysOf } from "../../../src/games/dungeon/grid.ts";
import type { Place } from "../../../src/games/dungeon/view_types.ts";

export const CELL = 100;
const CAVE_CORNERS = [0, 1, 2, 3, 4, 5, 6];

export type Point = readonly [x: number, y: number];
export type Frame = { x: number; y: number; width: number; height: number };

export function pointOf(grid: Grid, at: number): Point {
  const { row, col } = positionOf(grid, at);
  return [col * CELL, row * CELL];
}

export function toward(way: Direction, distance: number): Point {
  return [OFFSETS[way][0] * distance, OFFSETS[way][1] * distance];
}

/** The middle and size of a box round the points, with room for rock and the player's panel. */
export function frameAround(points: readonly Point[]): Frame {
  const [[left, right], [top, bottom]] = [0, 1].map((axis) => {
    const values = points.map((point) => point[axis]);
    return [Math.min(...values), Math.max(...values)];
  });
  const [width, height] = [right - left + 1.6 * CELL, (bottom - top + 2.2 * CELL) * 1.08];
  return { x: (left + right) / 2, y: (top + bottom) / 2 - height / 30, width, height };
}

/** The bare bones of a place. Stroked ever thinner, they become boulders, walls and floor. */
export function skeleton(grid: Grid, at: number, { exits }: Place): string {
  const [x, y] = pointOf(grid, at);
  // Rough, yet the same at every drawing.
  const wobble = (nth: number): number => Math.round(4 * Math.sin(at * 7 + nth * nth));
  const passages = waysOf(exits).map((way, nth) => {
    const bend = toward(way, CELL / 4).map((along) => along || 2 * wobble(nth));
    return `M${x},${y}q${bend},${toward(way, CELL / 2)}`;
  }).join("");
  if (isTunnel(exits)) return passages;
  const corners = CAVE_CORNERS.map((corner) => {
    const radius = 28 + wobble(corner);
    const angle = at + corner * 0.9;
    return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)].map(Math.round);
  });
  return `${passages}M${corners}z`;
}

/** Each step is drawn in two halves, so one that wraps leaves one edge and enters the other. */
export function flightPath(grid: Grid, from: number, ways: readonly Direction[]): string {
  let at = from;
  return ways.map((way) => {
    const leaving = `M${pointOf(grid, at)}l${toward(way, CELL / 2)}`;
    at = neighbour(grid, at, way);
    return `${leaving}M${pointOf(grid, at)}m${toward(way, -CELL / 2)}l${toward(way, CELL / 2)}`;
  }).join("");
}
