// Descriptions that every front end words alike.
import { count, listOf } from "../../core/text/wording.ts";
import { crossesEdge, type Direction, NAMES } from "./grid.ts";
import type { DungeonView, Gems, Place } from "./view_types.ts";

const SMELLS = {
  faint: "There is a faint smell: an Otyugh is two steps away.",
  strong: "There is a strong smell: an Otyugh may be one step away.",
};
const GEM_NAMES = [["diamond"], ["ruby", "rubies"], ["sapphire"]] as const;

export function gemCount([diamonds, rubies, sapphires]: Gems): number {
  return diamonds + rubies + sapphires;
}

export function gemList(gems: Gems | undefined): string[] {
  return GEM_NAMES.flatMap(([one, many], kind) => gems?.[kind] ? count(gems[kind], one, many) : []);
}

/** "2 rubies and 1 arrow", or nothing. */
export function lootAt({ gems, arrows }: Pick<Place, "gems" | "arrows">): string {
  return listOf([...gemList(gems), ...arrows ? [count(arrows, "arrow")] : []]);
}

export function describePlayer({ gems, arrows }: DungeonView): string {
  return `You carry ${listOf([count(arrows, "arrow"), ...gemList(gems)])}.`;
}

export function describeExits({ grid, at, here }: DungeonView): string {
  const name = (way: Direction): string =>
    NAMES[way] + (crossesEdge(grid, at, way) ? " (wrapping)" : "");
  return listOf(here.exits.map(name));
}

/** A sentence for each clue and find where the player stands. */
export function describeFinds({ places, at }: DungeonView): string[] {
  const { smell, draft, otyugh } = places[at];
  const loot = lootAt(places[at]);
  return [
    otyugh && `A ${otyugh} Otyugh is here.`,
    smell && SMELLS[smell],
    draft && "You feel a draft: a pit is one step away.",
    loot && `You see ${loot}.`,
  ].flatMap((sentence) => sentence || []);
}

/** Whether the clues here say that the next step could be the last. */
export function isPerilous({ here }: DungeonView): boolean {
  return here.smell === "strong" || here.draft;
}

/** What the log has gained since a view that was told before. With none, its last entry. */
export function newsSince(view: DungeonView, before: DungeonView | null): string[] {
  const lastTold = before?.turn ?? view.turn - 1;
  return view.log.filter(({ turn }) => turn > lastTold).map(({ text }) => text);
}
