// The places of a level as a player speaks of them and finds the way between them.
import { type Direction, type Exits, type Grid, neighbours, positionOf } from "../grid.ts";
import { stepsOf, trails } from "../reasoning/trails.ts";
import type { Clues, Knowledge } from "../view_types.ts";

export const COLUMN_LETTERS = "ABCDEFGHI";

/** A column's letter and a row's number, as in C4. */
export function nameOf(grid: Grid, at: number): string {
  const { row, col } = positionOf(grid, at);
  return `${COLUMN_LETTERS[col]}${row + 1}`;
}

export function placeNamed({ rows, columns }: Grid, name: string): number | null {
  const [row, col] = [Number(name.slice(1)) - 1, COLUMN_LETTERS.indexOf(name[0].toUpperCase())];
  return row >= 0 && row < rows && col >= 0 && col < columns ? row * columns + col : null;
}

/** Where the exits of an explored place lead. */
export function beyond({ grid, places }: Knowledge, at: number): number[] {
  return neighbours(grid, at, places[at].exits);
}

/** The unexplored places that a known passage leads to, in reading order. */
export function frontier(known: Knowledge): number[] {
  const edge = new Set<number>();
  for (const at in known.places) {
    for (const near of beyond(known, Number(at))) if (!known.places[near]) edge.add(near);
  }
  return [...edge].sort((a, b) => a - b);
}

/** The frontier, and the lairs beyond it that an arrow found along a tunnel. */
export function heardOf(known: Clues): number[] {
  const lairs = Object.keys(known.struck).map(Number).filter((at) => !known.places[at]);
  return [...new Set([...frontier(known), ...lairs])];
}

/** The exits that a journey may use. A cave is no passage while its Otyugh lives. */
export function openExits({ places, at: player }: Knowledge, at: number): Exits {
  const place = places[at];
  return place && (place.otyugh !== "wounded" || at === player) ? place.exits : "";
}

/** The shortest way over known ground. Only its last step can be into the unknown. */
export function routeTo(known: Knowledge, goal: number): Direction[] | null {
  for (const trail of trails(known.grid, known.at, (at) => openExits(known, at))) {
    if (trail.at === goal) return stepsOf(trail).map(({ way }) => way);
  }
  return null;
}

export function woundedPlaces({ struck }: Clues): number[] {
  return Object.keys(struck).map(Number).filter((at) => struck[at] === "wounded");
}

/** Leaving smells aside: it has been neither entered nor cleared by an arrow. */
export function mayHoldOtyugh({ places, probes, struck }: Clues, at: number): boolean {
  return struck[at] ? struck[at] === "wounded" : !places[at] && !probes[at];
}

/** The unexplored places that known passages put two steps from an explored one. */
export function twoStepsFrom(known: Knowledge, at: number): number[] {
  const far = beyond(known, at).flatMap((near) => known.places[near] ? beyond(known, near) : []);
  return [...new Set(far.filter((each) => !known.places[each]))];
}
