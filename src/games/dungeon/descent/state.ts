import { HITS_TO_KILL } from "../rules/expedition.ts";
import type { Dungeon, Progress } from "../rules/state.ts";
import type { Clues, Explanation, LogEntry, Mark, Shot } from "../view_types.ts";

const SPARE_ARROWS = 1;

export type Level = Omit<Dungeon, "end" | "classic"> & {
  readonly stairs: number;
  readonly hoard: number | null;
  readonly otyughs: number;
};

/** An explanation, and the map as it then was: smells lift when an Otyugh dies. */
export type Slip = Explanation & Pick<Clues, "places">;

export type DescentState = {
  readonly rules: 1;
  readonly levels: readonly Level[];
  /** How many levels lie above this one. */
  readonly depth: number;
  /** On this level. */
  readonly progress: Progress;
  readonly marks: Readonly<Record<number, Mark>>;
  /** The last time on this level that the player went against the clues. */
  readonly slip: Slip | null;
  /** What each level above came to. */
  readonly cleared: readonly Haul[];
  readonly turn: number;
  readonly log: readonly LogEntry[];
  readonly shot: Shot | null;
};

export type Haul = Pick<Progress, "gems" | "arrows"> & { readonly kills: number };

/** With no end, since the stairs ask a question where the way out simply wins. */
export function asDungeon({ grid, cells, start }: Omit<Dungeon, "end" | "classic">): Dungeon {
  return { grid, cells, start, end: -1, classic: false };
}

export function cluesOf(progress: Progress): Clues {
  return { ...progress, struck: progress.hurt };
}

export function quiverFor(otyughs: number): number {
  return HITS_TO_KILL * otyughs + SPARE_ARROWS;
}
