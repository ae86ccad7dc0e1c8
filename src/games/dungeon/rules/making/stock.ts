// Fills a maze: its start and end, Otyughs, pits, gems and arrows.
import type { Random } from "../../../../core/random.ts";
import type { DungeonOptions } from "../../about.ts";
import { FIRST_ARROWS, HITS_TO_KILL } from "../expedition.ts";
import { type Exits, type Grid, isTunnel } from "../../grid.ts";
import type { Cell, Dungeon } from "../state.ts";
import { stepsOf, trails } from "../../reasoning/trails.ts";
import type { Gems } from "../../view_types.ts";

export const LEAST_STEPS = 5;

/** Why a maze would not do, and how many of the thing it had room for. */
export type Misfit = {
  readonly lacks: "distance" | "caves" | "floor" | "arrows";
  readonly room: number;
};

/** With `short`, the end is as near as it may be, which leaves a crowded dungeon most room. */
export function stock(
  maze: readonly Exits[],
  { rows, columns, monsters, pits, treasure, classic }: DungeonOptions,
  random: Random,
  short: boolean,
): Dungeon | Misfit {
  const grid = { rows, columns };
  const route = chooseRoute(grid, maze, random, short);
  if (!route) return { lacks: "distance", room: 0 };
  const [start, end] = [route[0], route[route.length - 1]];
  const dens = cavesOf(maze).filter((at) => at !== start && at !== end);
  if (monsters > dens.length + 1) return { lacks: "caves", room: dens.length + 1 };
  const lairs = [end, ...random.shuffle(dens).slice(0, monsters - 1)];
  const taken = new Set([...route, ...lairs]);
  const floor = [...maze.keys()].filter((at) => !taken.has(at));
  if (pits > floor.length) return { lacks: "floor", room: floor.length };

  const cells = withLoot(maze, treasure, random);
  for (const at of lairs) cells[at] = { ...cells[at], otyugh: "healthy" };
  for (const at of random.shuffle(floor).slice(0, pits)) cells[at] = { ...cells[at], pit: true };
  const dungeon = { grid, cells, start, end, classic };
  return hasArrowsFor(dungeon, route) ? dungeon : { lacks: "arrows", room: dens.length + 1 };
}

/** The places on a shortest path between two random caves that are far enough apart. */
export function chooseRoute(
  grid: Grid,
  maze: readonly Exits[],
  random: Random,
  short: boolean,
): number[] | null {
  for (const start of random.shuffle(cavesOf(maze))) {
    const ends = trails(grid, start, (at) => maze[at])
      .filter(({ at, steps }) => steps >= LEAST_STEPS && !isTunnel(maze[at]))
      .take(short ? 1 : maze.length).toArray();
    if (ends.length > 0) return [start, ...stepsOf(random.pick(ends)).map(({ at }) => at)];
  }
  return null;
}

function cavesOf(maze: readonly Exits[]): number[] {
  return [...maze.keys()].filter((at) => !isTunnel(maze[at]));
}

function withLoot(maze: readonly Exits[], share: number, random: Random): Cell[] {
  // In floating point 0.28 × 25 is a hair over 7, and must not round up to 8.
  const shareOf = (places: readonly number[]): number[] =>
    random.shuffle(places).slice(0, Math.ceil(share * places.length - 1e-9));
  const cells = maze.map((exits): Cell => ({ exits }));
  shareOf(cavesOf(maze)).forEach((at, nth, { length }) => {
    // Each kind is promised to one of the first hoards, so every dungeon has all three.
    const some = (kind: number): number =>
      Number(kind % length === nth % 3) + Number(random.fraction() < 0.3);
    const gems: Gems = [some(0), some(1), some(2)];
    cells[at] = { ...cells[at], gems };
  });
  for (const at of shareOf([...maze.keys()])) {
    cells[at] = { ...cells[at], arrows: random.integer(1, 2) };
  }
  return cells;
}

/** Whether a player who knew the map could gather the arrows to kill all that bars the route. */
function hasArrowsFor({ grid, cells, start }: Dungeon, route: readonly number[]): boolean {
  const searched = new Set<number>();
  let arrows = FIRST_ARROWS;
  const gather = (from: number): void => {
    const isOpen = (at: number): boolean =>
      at === from || !(cells[at].otyugh || cells[at].pit || searched.has(at));
    const pocket = trails(grid, from, (at) => isOpen(at) ? cells[at].exits : "").toArray();
    for (const { at } of pocket.filter(({ at }) => isOpen(at))) {
      arrows += cells[at].arrows ?? 0;
      searched.add(at);
    }
  };
  let reached = start;
  for (const lair of route.filter((at) => cells[at].otyugh)) {
    gather(reached);
    arrows -= HITS_TO_KILL;
    if (arrows < 0) return false;
    reached = lair;
  }
  return true;
}
