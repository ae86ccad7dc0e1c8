// The keys that the terminal and the page share, and the three-key shot.
import { type Direction, NAMES } from "./grid.ts";
import type { DungeonView } from "./view_types.ts";

/** Not at all, waiting for a direction, or pointing one way and waiting for a distance. */
export type Aiming = null | "way" | Direction;
export type KeyReading = { readonly aiming: Aiming; readonly command?: string };

const COMMANDS: Readonly<Record<string, string>> = {
  t: "pickup treasure",
  a: "pickup arrows",
  p: "pickup",
  x: "explore",
};

/** `key` is a direction's capital for an arrow key, and otherwise in lower case. */
export function readKey(view: DungeonView, aiming: Aiming, key: string): KeyReading | null {
  const way = key in NAMES ? key as Direction : null;
  if (!aiming) {
    if (key === "s") return view.arrows > 0 ? { aiming: "way" } : { aiming, command: "shoot" };
    const command = way ? `move ${NAMES[way]}` : COMMANDS[key];
    return command ? { aiming, command } : null;
  }
  if (key === "escape" || key === "s") return { aiming: null };
  // A wall or a wrong distance is sent all the same, for the refusal. The bow stays drawn, so
  // that the next arrow key cannot walk into the Otyugh.
  if (way) return view.here.exits.includes(way) ? { aiming: way } : { aiming, command: `s ${way}` };
  if (aiming === "way" || !/^\d$/.test(key)) return null;
  return { aiming: /[1-5]/.test(key) ? null : aiming, command: `shoot ${NAMES[aiming]} ${key}` };
}

export function aimingPrompt(aiming: NonNullable<Aiming>): string {
  return aiming === "way" ? "Shoot which way?" : `Shoot ${NAMES[aiming]}: how many caves?`;
}
