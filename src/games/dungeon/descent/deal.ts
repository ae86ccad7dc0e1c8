// Deals the levels. Hazards are added and then moved one at a time, and a change stands only if
// reasoning still finds every Otyugh, so a level is fair whenever the attempts run out.
import { least } from "../../../core/least.ts";
import type { Random } from "../../../core/random.ts";
import { type Exits, type Grid, isTunnel } from "../grid.ts";
import { trails } from "../reasoning/trails.ts";
import { carve } from "../rules/making/maze.ts";
import type { Cell, Dungeon } from "../rules/state.ts";
import type { Gems } from "../view_types.ts";
import { asDungeon, type Level, quiverFor } from "./state.ts";
import { costOfHunches, type Hunch, type Trial, tryOut } from "./trial.ts";

/** The largest still fits a phone and 80 by 24 whole, since clues must be seen side by side. */
export const PLANS = [
  { rows: 5, columns: 5, loops: 7, otyughs: 4, pits: 2, crossings: 2, attempts: 160 },
  { rows: 6, columns: 6, loops: 11, otyughs: 6, pits: 3, crossings: 3, attempts: 70 },
  { rows: 6, columns: 8, loops: 15, otyughs: 8, pits: 4, crossings: 4, attempts: 35 },
  { rows: 7, columns: 9, loops: 21, otyughs: 11, pits: 5, crossings: 5, attempts: 35 },
  { rows: 8, columns: 9, loops: 25, otyughs: 13, pits: 6, crossings: 6, attempts: 30 },
] as const;
type Plan = typeof PLANS[number];

/** How many changes may be tried while hazards are still missing, before a new maze is carved. */
const MOST_ADDITIONS = 40;
/** An empty maze takes several hazards at once: this fraction of those missing. */
const BATCH = 1 / 5;
const MOST_MAZES = 40;
/** The share of a level that reasoning must reach. */
const LEAST_SEEN = 0.7;
const HOARD_CHOICES = 3;
const GEM_SHARE = 0.3;
const STAIRS_GEMS: Gems = [1, 1, 1];
const HOARD_GEMS: Gems = [3, 3, 2];

type Maze = { readonly grid: Grid; readonly exits: readonly Exits[]; readonly start: number };
/** The places of the Otyughs, and after them those of the pits. */
type Hazards = readonly number[];
type Draft = { readonly hazards: Hazards; readonly dungeon: Dungeon; readonly trial: Trial };

/** Null if no maze would hold a level's hazards. */
export function dealLevels(random: Random): Level[] | null {
  const levels = PLANS.map((plan) => dealLevel(plan, random));
  return levels.every((level) => level !== null) ? levels : null;
}

function dealLevel(plan: Plan, random: Random): Level | null {
  const grid = { rows: plan.rows, columns: plan.columns };
  for (let mazes = 0; mazes < MOST_MAZES; mazes++) {
    const exits = carve({ ...grid, wrap: false, interconnectivity: plan.loops }, random);
    const maze = { grid, exits, start: random.integer(0, exits.length - 1) };
    const draft = populated(maze, plan, random);
    const level = draft && furnished(sharpened(draft, maze, plan, random), random);
    if (level) return level;
  }
  return null;
}

function populated(maze: Maze, plan: Plan, random: Random): Draft | null {
  let draft: Draft | null = null;
  for (let attempt = 0; attempt < MOST_ADDITIONS; attempt++) {
    const hazards: Hazards = draft?.hazards ?? [];
    const missing = plan.otyughs + plan.pits - hazards.length;
    let more = hazards;
    for (let added = 0; added < missing * BATCH; added++) {
      more = placed(maze, plan, { hazards: more, nth: more.length }, random);
    }
    draft = ifFair(maze, plan, more) ?? draft;
    if (draft?.hazards.length === plan.otyughs + plan.pits) return draft;
  }
  return null;
}

function sharpened(first: Draft, maze: Maze, plan: Plan, random: Random): Draft {
  let [draft, lack] = [first, shortfall(first, plan, random)];
  for (let attempt = 0; attempt < plan.attempts && lack > 0; attempt++) {
    const { hazards } = draft;
    const nth = random.integer(0, hazards.length - 1);
    const other = ifFair(maze, plan, placed(maze, plan, { hazards, nth }, random));
    const otherLack = other ? shortfall(other, plan, random) : Infinity;
    if (other && otherLack <= lack) [draft, lack] = [other, otherLack];
  }
  return draft;
}

/** Puts the `nth` hazard in a new place, where there is one. */
function placed(
  { grid, exits, start }: Maze,
  plan: Plan,
  { hazards: before, nth }: { hazards: Hazards; nth: number },
  random: Random,
): Hazards {
  const taken = [...before, ...trails(grid, start, (at) => exits[at], 1).map(({ at }) => at)];
  const free = [...exits.keys()]
    .filter((at) => !taken.includes(at) && (nth >= plan.otyughs || !isTunnel(exits[at])));
  return free.length > 0 ? before.toSpliced(nth, 1, random.pick(free)) : before;
}

function ifFair({ grid, exits, start }: Maze, plan: Plan, hazards: Hazards): Draft | null {
  const [lairs, pits] = [hazards.slice(0, plan.otyughs), hazards.slice(plan.otyughs)];
  const cells = exits.map((letters, at): Cell => ({
    exits: letters,
    ...lairs.includes(at) && { otyugh: "healthy" },
    ...pits.includes(at) && { pit: true },
  }));
  const dungeon = asDungeon({ grid, cells, start });
  const trial = tryOut(dungeon);
  const isFair = killsOf(trial).length === lairs.length &&
    trial.seen.length >= LEAST_SEEN * cells.length;
  return isFair ? { hazards, dungeon, trial } : null;
}

function killsOf({ puzzles }: Trial): number[] {
  return puzzles.flatMap(({ lead }) => lead.verb === "shoot" ? lead.at : []);
}

/** The stairs lie under the Otyugh that reasoning comes to last. */
function stairsOf(trial: Trial): number {
  return killsOf(trial).at(-1)!;
}

/** How far a level is from needing clues crossed, and from leaving those who guess out of arrows. */
function shortfall({ trial, dungeon }: Draft, plan: Plan, random: Random): number {
  const stairs = stairsOf(trial);
  const found = trial.puzzles.findIndex(({ lairs }) => lairs.includes(stairs));
  const crossings = trial.puzzles.slice(0, found + 1).filter(({ lead }) => lead.clues.length > 1);
  const hunches: Hunch[] = [([nearest]) => nearest, random.pick, random.pick];
  const leftOver = hunches.map((hunch) =>
    Math.max(0, quiverFor(plan.otyughs) + 1 - costOfHunches(dungeon, stairs, hunch))
  );
  return leftOver.reduce((sum, each) => sum + each, Math.max(0, plan.crossings - crossings.length));
}

/** Null where every Otyugh must be fought, which leaves no place for a hoard. */
function furnished({ dungeon, trial }: Draft, random: Random): Level | null {
  const { grid, start } = dungeon;
  const [stairs, hoard] = [stairsOf(trial), hoardOf(dungeon, trial)];
  if (hoard === null) return null;
  const cells = dungeon.cells.map((cell, at): Cell => {
    if (at === stairs || at === hoard) {
      return { ...cell, gems: at === stairs ? STAIRS_GEMS : HOARD_GEMS };
    }
    const isBare = at === start || isTunnel(cell.exits) || !trial.seen.includes(at);
    if (isBare || random.fraction() >= GEM_SHARE) return cell;
    return { ...cell, gems: random.pick<Gems>([[1, 0, 0], [0, 1, 0], [0, 0, 1]]) };
  });
  return { grid, cells, start, stairs, hoard, otyughs: killsOf(trial).length };
}

/** A cave that is out of reach when one Otyugh is spared, though the stairs are not. */
function hoardOf(dungeon: Dungeon, trial: Trial): number | null {
  const { cells } = dungeon;
  const pockets = killsOf(trial).slice(0, -1).reverse().values()
    .map((lair) => tryOut(dungeon, lair).seen)
    .filter((seen) => seen.includes(stairsOf(trial))).take(HOARD_CHOICES).toArray()
    .flatMap((seen) => trial.seen.filter((at) => !seen.includes(at) && !isTunnel(cells[at].exits)));
  // Best is a dead end beyond the lair, and the lair itself will do.
  return least(pockets, (at) => cells[at].exits.length + (cells[at].otyugh ? 4 : 0)) ?? null;
}
