// Plays a level by reasoning alone, to learn whether it can be cleared and how much thought it takes.
import { DIRECTIONS, neighbour, OPPOSITE } from "../grid.ts";
import { trails } from "../reasoning/trails.ts";
import { Expedition, FIRST_ARROWS } from "../rules/expedition.ts";
import type { Dungeon } from "../rules/state.ts";
import { Deduction } from "./deduce.ts";
import { easiest, isPlainlySafe, type Lead, leadsOf } from "./leads.ts";
import { beyond, frontier, openExits } from "./places.ts";
import { cluesOf } from "./state.ts";

/** A moment when exploring has stopped, and the player must think. */
export type Puzzle = {
  readonly lead: Lead;
  /** Every Otyugh that the clues pin down by now. */
  readonly lairs: readonly number[];
};

export type Trial = { readonly puzzles: readonly Puzzle[]; readonly seen: readonly number[] };

/** The `spared` Otyugh is left alone. */
export function tryOut(dungeon: Dungeon, spared?: number): Trial {
  const expedition = new Expedition(dungeon);
  const puzzles: Puzzle[] = [];
  for (;;) {
    spread(expedition);
    const found = new Deduction(cluesOf(expedition.progress));
    const lead = easiest(leadsOf(found).filter(({ at }) => at !== spared));
    if (!lead) return { puzzles, seen: Object.keys(expedition.progress.places).map(Number) };
    puzzles.push({ lead, lairs: [...found.lairs.keys()] });
    if (lead.verb === "shoot") clear(expedition, lead.at);
    expedition.enter(lead.at);
  }
}

/** Chooses a passage with no draft to shoot down, from a list with the nearest first. */
export type Hunch = (targets: readonly number[]) => number;

/** The arrows spent on the way to the stairs by someone who never weighs a clue. */
export function costOfHunches(dungeon: Dungeon, stairs: number, hunch: Hunch): number {
  const expedition = new Expedition(dungeon);
  const { progress } = expedition;
  while (!progress.places[stairs]) {
    spread(expedition);
    const targets = trails(progress.grid, progress.at, (at) => openExits(progress, at))
      .filter(({ at, last }) => !progress.places[at] && !progress.places[last!.from.at].draft)
      .map(({ at }) => at).toArray();
    if (targets.length === 0) return Infinity;
    const target = hunch(targets);
    clear(expedition, target);
    expedition.enter(target);
  }
  return FIRST_ARROWS - progress.arrows;
}

/** Exploring, without the walks between. */
function spread(expedition: Expedition): void {
  const known = cluesOf(expedition.progress);
  const waiting = frontier(known);
  for (const at of waiting) {
    if (isPlainlySafe(known, at)) {
      expedition.enter(at);
      const near = beyond(known, at);
      // A place with no smell vouches for those two steps off as well.
      const far = known.places[at].smell ? [] : near.filter((each) => each in known.places);
      waiting.push(...near, ...far.flatMap((each) => beyond(known, each)));
    }
  }
}

/** One shot, and another if it hits. */
function clear(expedition: Expedition, lair: number): void {
  const { grid, places } = expedition.progress;
  const side = DIRECTIONS.find((way) =>
    places[neighbour(grid, lair, way)]?.exits.includes(OPPOSITE[way])
  )!;
  expedition.enter(neighbour(grid, lair, side));
  if (expedition.shoot(OPPOSITE[side], 1).hit === "wounded") expedition.shoot(OPPOSITE[side], 1);
}
