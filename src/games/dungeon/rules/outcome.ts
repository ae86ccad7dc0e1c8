import type { Json } from "../../../core/json.ts";
import type { Outcome } from "../../../core/records.ts";
import { count, percent } from "../../../core/text/wording.ts";
import { gemCount } from "../reading.ts";
import type { DungeonState, Progress } from "./state.ts";
import type { DungeonDetail } from "./statistics.ts";

const POINTS_A_GEM = 10;
const POINTS_A_KILL = 50;

export function killsOf({ hurt }: Progress): number {
  return Object.values(hurt).filter((harm) => harm === "dead").length;
}

/** What a win is worth, or would be now. A loss scores nothing. */
export function scoreOf(progress: Progress): number {
  if (progress.fate && progress.fate !== "won") return 0;
  return POINTS_A_GEM * gemCount(progress.gems) + POINTS_A_KILL * killsOf(progress);
}

export function outcome(state: DungeonState): Outcome<DungeonDetail> {
  const { progress, turn } = state;
  const points = scoreOf(progress);
  const label = `${count(points, "point")}, ${count(turn, "move")}`;
  return {
    category: category(state),
    score: progress.fate === "won" ? { label, order: [0 - points, turn] } : null,
    once: null,
    detail: { fate: progress.fate, gems: gemCount(progress.gems), kills: killsOf(progress) },
  };
}

/** Progress is the ground covered. The distance to the way out would give it away. */
export const racing = {
  progress: ({ progress, dungeon }: DungeonState): number =>
    (Object.keys(progress.places).length - 1) / dungeon.cells.length,
  score: ({ progress }: DungeonState): number => scoreOf(progress),
  glance: ({ progress }: DungeonState): Json => ({
    fate: progress.fate,
    gems: gemCount(progress.gems),
    kills: killsOf(progress),
  }),
};

function category({ settings, dungeon }: DungeonState): string {
  const { rows, columns, wrap, interconnectivity, treasure, monsters, pits } = settings;
  return [
    `${rows}×${columns}${wrap ? " wrapping" : ""}`,
    count(interconnectivity, "loop"),
    `${percent(treasure)} treasure`,
    count(monsters, "Otyugh"),
    count(pits, "pit"),
    ...dungeon.classic ? ["classic"] : [],
  ].join(", ");
}
