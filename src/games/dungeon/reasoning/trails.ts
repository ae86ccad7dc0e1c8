import { type Direction, type Exits, type Grid, neighbour, waysOf } from "../grid.ts";

/** A shortest walk to `at`, linked back to where it began. */
export type Trail = {
  readonly at: number;
  readonly steps: number;
  readonly last: { readonly from: Trail; readonly way: Direction } | null;
};

/** A trail to each place within `reach` steps, nearest first. A place with no exits is a dead end. */
export function* trails(
  grid: Grid,
  start: number,
  exitsAt: (at: number) => Exits,
  reach: number = Infinity,
): Generator<Trail> {
  const seen = new Set([start]);
  const queue: Trail[] = [{ at: start, steps: 0, last: null }];
  for (const from of queue) {
    yield from;
    for (const way of from.steps < reach ? waysOf(exitsAt(from.at)) : []) {
      const at = neighbour(grid, from.at, way);
      if (!seen.has(at)) queue.push({ at, steps: from.steps + 1, last: { from, way } });
      seen.add(at);
    }
  }
}

/** Each step of a trail, in order, with the place that it enters. */
export function stepsOf(trail: Trail): { readonly way: Direction; readonly at: number }[] {
  const steps = [];
  for (let end = trail; end.last; end = end.last.from) {
    steps.push({ way: end.last.way, at: end.at });
  }
  return steps.reverse();
}
