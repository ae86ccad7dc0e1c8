import { type Direction, type Hex, latitude } from "../hex.ts";
import { type Memory, recall, remember } from "./memory.ts";
import type { Tile } from "../tiles.ts";
import { BEACONS, type Difficulty, type Upgrade } from "../tuning.ts";
import type { Ending } from "../view_types.ts";

export type Wolf = {
  readonly at: Hex;
  /** The hexes it will lunge through after the next move. Empty unless it is crouching. */
  readonly marks: readonly Hex[];
  readonly lunges: number;
};

export type FrostlineState = {
  readonly rules: 1;
  /** Secret: the whole world follows from it. */
  readonly seed: string;
  readonly difficulty: Difficulty;
  readonly memory: Memory;
  readonly turn: number;
  readonly at: Hex;
  readonly heading: Direction;
  readonly health: number;
  readonly maxHealth: number;
  readonly wood: number;
  readonly coins: number;
  readonly upgrades: readonly Upgrade[];
  /** The upgrades to choose among, after a beacon is lit. */
  readonly gifts: readonly Upgrade[];
  readonly escorting: boolean;
  readonly lit: number;
  /** How many to light, where that is not the usual number. */
  readonly beacons?: number;
  readonly beacon: Hex;
  /** Everything at latitude `row` or south of it is frozen. It advances in `due` turns. */
  readonly frost: { readonly row: number; readonly due: number } | null;
  readonly wolves: readonly Wolf[];
  /** What the last move brought, and the lines before that. */
  readonly news: readonly string[];
  readonly log: readonly string[];
  readonly ending: Ending | null;
};

/** Null when there is no end to them. */
export function beaconsToLight(
  { difficulty, beacons }: Pick<FrostlineState, "difficulty" | "beacons">,
): number | null {
  return difficulty === "wander" ? null : beacons ?? BEACONS;
}

/** For the player's own hex and those beside it, which have always been seen. */
export function tileNear({ memory }: FrostlineState, hex: Hex): Tile {
  const tile = recall(memory, hex);
  if (!tile) throw new Error(`The hex ${hex.q},${hex.r} has not been seen.`);
  return tile;
}

export function withTile(state: FrostlineState, hex: Hex, change: Partial<Tile>): FrostlineState {
  return { ...state, memory: remember(state.memory, hex, { ...tileNear(state, hex), ...change }) };
}

export function isFrozen({ frost }: FrostlineState, hex: Hex): boolean {
  return frost !== null && latitude(hex) <= frost.row;
}

export function has({ upgrades }: FrostlineState, upgrade: Upgrade): boolean {
  return upgrades.includes(upgrade);
}

export function told(state: FrostlineState, text: string): FrostlineState {
  return { ...state, news: [...state.news, text] };
}

export function healed(state: FrostlineState, amount: number): FrostlineState {
  if (amount < 0 && state.difficulty === "wander") return state;
  return { ...state, health: Math.min(state.maxHealth, state.health + amount) };
}

/** `text` is a sentence without its end, as in "Thorns tear at you". */
export function hurt(state: FrostlineState, amount: number, text: string): FrostlineState {
  const after = healed(state, -amount);
  return after.health < state.health ? told(after, `${text}: -${amount} health.`) : state;
}
