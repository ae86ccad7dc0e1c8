// Reads typed commands, whole or in part. Any beginning of a word will do.
import { ok, refuse, type Result } from "../../core/result.ts";
import { LONGEST_SHOT } from "./flight.ts";
import { type Direction, DIRECTIONS, NAMES } from "./grid.ts";

export type Loot = "treasure" | "arrows" | "both";

/** A part that has not been typed yet is undefined. */
export type Command =
  | { readonly verb: "move"; readonly way?: Direction }
  | { readonly verb: "pickup"; readonly loot?: Loot }
  | { readonly verb: "shoot"; readonly way?: Direction; readonly caves?: number }
  | { readonly verb: "explore" };

const USAGE = 'Type "move north", "pickup", "shoot north 2" or "explore". First letters do.';
const SYNONYMS: ReadonlyMap<string, string> = new Map([
  ["go", "move"],
  ["take", "pickup"],
  ["x", "explore"],
  ["all", "both"],
  ["gems", "treasure"],
]);

export function parseCommand(typed: string): Result<Command> {
  const [first, ...rest] = typed.trim().toLowerCase().replace("pick up", "pickup").split(/\s+/);
  const verb = wordFor(first, ["move", "pickup", "shoot", "explore"] as const);
  if (verb === "shoot") return parseShot(rest);
  if (verb === "explore" && rest.length === 0) return ok({ verb });
  if (verb === "move" && rest.length <= 1) return parseMove(rest[0]);
  if (verb === "pickup" && rest.length <= 1) return parsePickup(rest[0]);
  const isBareDirection = rest.length === 0 && Object.values<string>(NAMES).includes(first);
  return isBareDirection ? parseMove(first) : refuse(`That is not a command. ${USAGE}`);
}

function parseMove(word: string | undefined): Result<Command> {
  const way = wayFor(word);
  return way || !word ? ok({ verb: "move", way }) : refuse("Move north, east, south or west.");
}

function parsePickup(word: string | undefined): Result<Command> {
  const loot = wordFor(word, ["treasure", "arrows", "both"] as const);
  return loot || !word ? ok({ verb: "pickup", loot }) : refuse("Pick up treasure, arrows or both.");
}

/** The direction and the distance may come in either order. */
function parseShot(words: readonly string[]): Result<Command> {
  const way = words.map(wayFor).find(Boolean);
  const caves = words.filter((word) => /^\d+$/.test(word)).map(Number)
    .find((number) => number >= 1 && number <= LONGEST_SHOT);
  if ([way, caves].filter(Boolean).length === words.length) {
    return ok({ verb: "shoot", way, caves });
  }
  return refuse(
    `Shoot north, east, south or west, for 1 to ${LONGEST_SHOT} caves, as in "shoot north 2".`,
  );
}

function wayFor(word: string | undefined): Direction | undefined {
  return DIRECTIONS.find((way) => word && NAMES[way].startsWith(word));
}

function wordFor<Word extends string>(
  typed: string | undefined,
  words: readonly Word[],
): Word | undefined {
  return words.find((word) => typed && word.startsWith(SYNONYMS.get(typed) ?? typed));
}
