// Turns what a player types into the one spelling that the rules know.
import { type Direction, DIRECTIONS } from "./hex.ts";

const AIMED_VERBS = ["stride", "chop", "bridge", "tunnel"] as const;

const WALKING = /^(go|move|walk|swim|strike|attack)\b ?/;
const SPELLED_APART = /\b(north|south)[ -](east|west)\b/;
const SYNONYMS = new Map([
  ["e", "east"],
  ["w", "west"],
  ["l", "look"],
  ["rest", "wait"],
  ["fire", "camp"],
  ["campfire", "camp"],
  ["cut", "chop"],
  ["dig", "tunnel"],
  ["run", "stride"],
]);

/** "NE" for northeast. */
export function initialsOf(direction: Direction): string {
  return (direction[0] + direction.charAt(5)).toUpperCase();
}

export function directionNamed(word: string | undefined): Direction | undefined {
  return DIRECTIONS.find((each) => each === word || initialsOf(each).toLowerCase() === word);
}

/** "Go NE" becomes "northeast", and "2" becomes "choose 2". */
export function normalized(typed: string): string {
  const text = typed.toLowerCase().trim().replace(/\s+/g, " ");
  return text.replace(WALKING, "").replace(SPELLED_APART, "$1$2").replace(/^\d+$/, "choose $&")
    .split(" ").map((word) => directionNamed(word) ?? SYNONYMS.get(word) ?? word).join(" ");
}

/** What must be asked before a normalized command can be carried out, if anything. */
export function questionAbout(command: string): string | null {
  const side = /^(?:(?:stride|chop|bridge|tunnel|look) )?(east|west)$/.exec(command)?.[1];
  if (side) return `No hex lies due ${side}: northeast or southeast?`.replace(/east/g, side);
  return AIMED_VERBS.some((verb) => verb === command) ? "Which way?" : null;
}
