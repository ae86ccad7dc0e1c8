// How a finished match is told, in any front end.
import { count } from "../../core/text/wording.ts";
import { gemCount } from "./reading.ts";
import { type DescentView, type DungeonView, isDescent } from "./view_types.ts";

const LOSSES = {
  eaten: "was eaten",
  fell: "fell into a pit",
  stranded: "ran out of arrows",
  quit: "stopped",
};

export function verdict(view: DungeonView, [name]: readonly string[]): string {
  if (isDescent(view)) return descentVerdict(view, name);
  const { fate, score, gems, kills, silentPits } = view;
  if (fate === "eaten") return `${name} was eaten by an Otyugh. A strong smell warned of it.`;
  if (fate === "fell") {
    return `${name} fell into a pit.${silentPits ? "" : " A draft warned of it."}`;
  }
  if (fate !== "won") return `${name} left the dungeon unsolved.`;
  const haul = `${count(gemCount(gems), "gem")}, ${count(kills, "kill")}`;
  return `${name} wins! ${count(score, "point")}: ${haul}.`;
}

function descentVerdict({ fate, score, level, levels }: DescentView, name: string): string {
  const points = count(score, "point");
  if (fate !== "won") {
    const half = score > 0 ? `, and keeps half: ${points}` : "";
    return `${name} ${LOSSES[fate ?? "quit"]} on level ${level}${half}.`;
  }
  return level === levels
    ? `${name} wins! All ${levels} levels, and ${points}.`
    : `${name} left after level ${level} of ${levels}, with ${points}.`;
}

/** A square for each level, which says how far the player came and nothing of the map. */
export function share(view: DungeonView): string | null {
  if (!isDescent(view)) return null;
  const { level, levels } = view;
  const last = view.fate === "won" ? "🟩" : "🟥";
  const squares = "🟩".repeat(level - 1) + last + "⬛".repeat(levels - level);
  return `Parlor Dungeon\n${squares} ${count(view.score, "point")}`;
}
