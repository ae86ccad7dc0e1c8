import type { Direction, Hex } from "./hex.ts";
import type { Kind } from "./legend.ts";
import type { Difficulty, Upgrade } from "./tuning.ts";

export type Ending = "won" | "frozen" | "fallen" | "left";

export type Verb =
  | ("Walk" | "Swim" | "Stride" | "Strike")
  | ("Chop" | "Bridge" | "Tunnel")
  | ("Camp" | "Wait" | "Dismiss");

/** Something the player might do now, and exactly what would come of it. */
export type Offer<Label extends string = string> = {
  readonly command: string;
  readonly label: Label;
  readonly direction: Direction | null;
  /** The hex that it enters or works on. */
  readonly at: Hex;
  /** As in "2 turns, -2 wood". */
  readonly cost: string;
  readonly turns: number;
  /** The change in health, with frost and bites counted. */
  readonly health: number;
  readonly fatal: boolean;
  /** Why it cannot be done, if it cannot. */
  readonly barred: string | null;
};

export type Talk = {
  readonly title: string;
  readonly text: string;
  readonly choices: readonly Offer[];
};

export type FrostlineView = {
  readonly difficulty: Difficulty;
  readonly turn: number;
  readonly at: Hex;
  readonly health: number;
  readonly maxHealth: number;
  readonly wood: number;
  readonly maxWood: number;
  readonly coins: number;
  readonly upgrades: readonly Upgrade[];
  readonly escorting: boolean;
  readonly lit: number;
  /** Null when there is no end to them. */
  readonly beacons: number | null;
  readonly beacon: {
    readonly at: Hex;
    readonly distance: number;
    readonly degrees: number;
    readonly bearing: string;
  };
  /** It lies `gap` rows behind, covers latitude `row` and below, and advances in `due` turns. */
  readonly frost: { readonly row: number; readonly gap: number; readonly due: number } | null;
  /** The window round the player. `cellsOf` reads it. */
  readonly map: string;
  readonly legend: Readonly<Partial<Record<Kind, string>>>;
  readonly wolves: readonly Hex[];
  /** Where the wolves will lunge after the next move. */
  readonly marks: readonly Hex[];
  readonly offers: readonly Offer<Verb>[];
  readonly talk: Talk | null;
  /** How the player stands and what lies each way, for a screen reader. */
  readonly summary: string;
  readonly news: readonly string[];
  /** The lines before `news`, oldest first. */
  readonly log: readonly string[];
  readonly ending: Ending | null;
};
