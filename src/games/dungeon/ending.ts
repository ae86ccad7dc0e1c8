// How a finished match is told, in any front end.
import { count } from "../../core/text/wording.ts";
import { gemCount } from "./reading.ts";
import type { DungeonView } from "./view_types.ts";

export function verdict(
  { fate, score, gems, kills, silentPits }: DungeonView,
  [name]: readonly string[],
): string {
  if (fate === "eaten") return `${name} was eaten by an Otyugh. A strong smell warned of it.`;
  if (fate === "fell") {
    return `${name} fell into a pit.${silentPits ? "" : " A draft warned of it."}`;
  }
  if (fate !== "won") return `${name} left the dungeon unsolved.`;
  const haul = `${count(gemCount(gems), "gem")}, ${count(kills, "kill")}`;
  return `${name} wins! ${count(score, "point")}: ${haul}.`;
}
