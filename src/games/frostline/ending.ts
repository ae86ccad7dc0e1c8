// How a finished match is told, in any front end.
import { count } from "../../core/text/wording.ts";
import type { FrostlineView } from "./view_types.ts";

export function verdict({ ending, lit, turn }: FrostlineView, [name]: readonly string[]): string {
  if (ending === "won") {
    return `${name} wins! Spring comes, with ${count(lit, "beacon")} lit in ${turn} turns.`;
  }
  const progress = `on turn ${turn}, with ${count(lit, "beacon")} lit.`;
  if (ending === "frozen") return `The frost took ${name} ${progress}`;
  return `${name} ${ending === "fallen" ? "fell" : "turned for home"} ${progress}`;
}

export function share({ lit, beacons, turn, difficulty }: FrostlineView): string {
  const fires = beacons ? "🔥".repeat(lit) + "🧊".repeat(beacons - lit) : `🔥×${lit}`;
  return `Parlor Frostline (${difficulty})\n${fires} ${count(turn, "turn")}`;
}
