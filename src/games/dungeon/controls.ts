// The keys that the terminal and the page share, and the three-key shot.
import { type Direction, DIRECTIONS, NAMES } from "./grid.ts";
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

/**
 * `key` is a direction's capital for an arrow key, and otherwise in lower case. The bow is drawn
 * even with no arrows, or the arrow key that follows would walk the player into the Otyugh.
 */
export function readKey(aiming: Aiming, key: string): KeyReading | null {
  const way = DIRECTIONS.find((each) => each === key);
  if (key === "s") return { aiming: aiming ? null : "way" };
  if (!aiming) {
    const command = way ? `move ${NAMES[way]}` : COMMANDS[key];
    return command ? { aiming, command } : null;
  }
  if (key === "escape") return { aiming: null };
  if (way) return { aiming: way };
  if (aiming === "way" || !/^\d$/.test(key)) return null;
  return { aiming: null, command: `shoot ${NAMES[aiming]} ${key}` };
}

export function aimingPrompt({ arrows, here }: DungeonView, aiming: Aiming): string | undefined {
  if (!aiming) return undefined;
  if (arrows === 0) return "You have no arrows.";
  if (aiming === "way") return "Shoot which way?";
  if (!here.exits.includes(aiming)) return "That is a wall. Shoot which way?";
  return `Shoot ${NAMES[aiming]}: how many caves?`;
}
