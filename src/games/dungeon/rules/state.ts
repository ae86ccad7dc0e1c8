import type { Settings } from "../about.ts";
import type { Grid } from "../grid.ts";
import type { Fate, Gems, Knowledge, LogEntry, Place, Shot } from "../view_types.ts";

export type Cell = Pick<Place, "exits" | "gems" | "arrows" | "otyugh" | "pit">;

/** As generated. Play never changes it. */
export type Dungeon = {
  readonly grid: Grid;
  readonly cells: readonly Cell[];
  readonly start: number;
  readonly end: number;
  readonly classic: boolean;
};

/** How far the player has come. */
export type Progress = Knowledge & {
  readonly hurt: Readonly<Record<number, "wounded" | "dead">>;
  readonly gems: Gems;
  readonly fate: Fate | null;
};

export type DungeonState = {
  readonly rules: 1;
  readonly settings: Settings;
  readonly dungeon: Dungeon;
  readonly fair: boolean;
  readonly progress: Progress;
  readonly turn: number;
  readonly log: readonly LogEntry[];
  readonly shot: Shot | null;
};
