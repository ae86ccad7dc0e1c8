import type { Direction, Exits, Grid, Position } from "./grid.ts";

/** Diamonds, rubies and sapphires. */
export type Gems = readonly [number, number, number];
export type Smell = "faint" | "strong";
export type Hit = "missed" | "wounded" | "killed";
export type Fate = "won" | "eaten" | "fell" | "stranded" | "quit";

/** What is not there is left out, which keeps ten thousand of these small. */
export type Place = {
  readonly exits: Exits;
  readonly gems?: Gems;
  readonly arrows?: number;
  readonly otyugh?: "healthy" | "wounded" | "dead";
  readonly pit?: true;
  readonly smell?: Smell;
  readonly draft?: true;
  /** Revealed at the end, and never entered. */
  readonly unseen?: true;
};

/** All that the player has learnt, and so all that advice may use. */
export type Knowledge = {
  readonly grid: Grid;
  readonly at: number;
  readonly arrows: number;
  readonly places: Readonly<Record<number, Place>>;
  /** What arrows have shown of unexplored places: no living Otyugh, or perhaps a wounded one. */
  readonly probes: Readonly<Record<number, "clear" | "wounded">>;
  /** There are pits, and no draft warns of them. */
  readonly silentPits: boolean;
};

/** `path` ends where the arrow lands, or at the first place that the player has not seen. */
export type Shot = { readonly path: readonly Direction[]; readonly hit: Hit };
export type LogEntry = { readonly turn: number; readonly text: string };

export type RevealedMap = {
  readonly start: Position;
  readonly end: Position;
  readonly cells: readonly (Position & {
    readonly exits: readonly Direction[];
    readonly otyugh: boolean;
    readonly pit: boolean;
    readonly treasure: number;
    readonly arrows: number;
  })[];
};

export type DungeonView = Knowledge & {
  readonly here: Position & {
    readonly kind: "cave" | "tunnel";
    readonly exits: readonly Direction[];
    readonly smell: Smell | "none";
    readonly draft: boolean;
  };
  readonly gems: Gems;
  readonly kills: number;
  readonly score: number;
  readonly fair: boolean;
  /** What the player is promised about this dungeon, in a sentence. */
  readonly promise: string;
  readonly turn: number;
  readonly log: readonly LogEntry[];
  /** The last move, if it was a shot. */
  readonly shot: Shot | null;
  readonly fate: Fate | null;
  readonly map: RevealedMap | null;
};

export type Mark = "safe" | "suspect";

/** In a descent, a howl tells where the arrow struck. */
export type Clues = Knowledge & { readonly struck: Readonly<Record<number, "wounded" | "dead">> };

/** What the clues showed when the player went wrong: they lie at `clues`, and point to `way`. */
export type Explanation = {
  readonly text: string;
  readonly clues: readonly number[];
  readonly way: number | null;
};

export type DescentView = DungeonView & Clues & {
  readonly level: number;
  readonly levels: number;
  /** Whether `descend` or `leave` is now asked. */
  readonly stairs: boolean;
  /** Null until they are found. */
  readonly stairsAt: number | null;
  /** Gems that glint in the dark, until they are taken. */
  readonly hoard: number | null;
  /** How many live on this level. */
  readonly otyughs: number;
  /** What the arrows in hand add to the score at the stairs. */
  readonly bonus: number;
  readonly marks: Readonly<Record<number, Mark>>;
  readonly explanation: Explanation | null;
};

export function isDescent(view: DungeonView): view is DescentView {
  return "levels" in view;
}
