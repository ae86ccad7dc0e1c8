// The numbers of the game. `deno task bench frostline_balance` shows what a change does.
import type { Land } from "./tiles.ts";

export type Difficulty = "wander" | "easy" | "normal" | "hard";

type Climate = {
  readonly health: number;
  /** The turns that the frost takes over a row, on each leg. */
  readonly pace: readonly number[];
  /** The share of dry hexes with a wolf. */
  readonly wolves: number;
};

export const CLIMATES: Readonly<Record<Difficulty, Climate>> = {
  wander: { health: 8, pace: [], wolves: 0 },
  easy: { health: 10, pace: [4, 4, 4, 3, 3], wolves: 0.005 },
  normal: { health: 8, pace: [3, 3, 2, 2, 2], wolves: 0.011 },
  hard: { health: 7, pace: [3, 2, 2, 2, 2], wolves: 0.018 },
};

export const BEACONS = 5;
export const LEG_ROWS = 18;
export const BEACON = { wood: 4, heals: 2, pushes: 3 } as const;
export const FROST = { starts: 6, trails: 8, halts: 12 } as const;
export const WOOD = { starts: 2, most: 8 } as const;
export const SIGHT = { usual: 4, throughTrees: 2, bonus: 2, start: 5, tower: 8 } as const;
export const HARM = { swim: 2, thorns: 1, bite: 2 } as const;
export const FINDS = { coins: 2, herbs: 2, pelt: 2, escort: 6, heart: 3 } as const;
export const GEAR_PRICE = 8;
export const WAYSTONE_HEXES = 6;

const SLOW_LANDS: Readonly<Partial<Record<Land, number>>> = { forest: 3, hill: 3, river: 2 };

export function turnsToEnter(land: Land): number {
  return SLOW_LANDS[land] ?? 1;
}

export const UPGRADES = {
  stride: "move two hexes at once, over open ground",
  axe: "chop twice as fast",
  carpenter: "bridge for 1 wood in 1 turn, lakes too",
  pickaxe: "tunnel through peaks, and find coins",
  spyglass: `see ${SIGHT.bonus} hexes further, and over trees`,
  furs: "half the harm from frost, none from thorns",
  heart: `raise your full health by ${FINDS.heart}`,
} as const;
export type Upgrade = keyof typeof UPGRADES;
