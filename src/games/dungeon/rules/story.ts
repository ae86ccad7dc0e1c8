// The sentences of the message log.
import { count } from "../../../core/text/wording.ts";
import { type Direction, isTunnel, NAMES } from "../grid.ts";
import { lootAt } from "../reading.ts";
import type { Progress } from "./state.ts";
import type { Hit, Knowledge, Place } from "../view_types.ts";

export const SOUNDS: Readonly<Record<Hit, string>> = {
  missed: "The arrow clatters on stone: a miss.",
  wounded: "A howl! You have wounded an Otyugh.",
  killed: "A shriek, then silence. You have killed an Otyugh.",
};

export function tellShot(way: Direction, caves: number, hit: Hit): string {
  return `You shoot ${NAMES[way]}, ${count(caves, "cave")}. ${SOUNDS[hit]}`;
}

export function tellStep(way: Direction, after: Progress): string {
  const place = after.places[after.at];
  const step = `You go ${NAMES[way]}`;
  if (after.fate === "fell") return `${step} and fall into a pit. ${pitWarning(after)}`;
  if (after.fate === "eaten") return `${step}, and an Otyugh eats you. ${otyughWarning(place)}`;
  const escape = place.otyugh === "wounded" ? " You slip past the wounded Otyugh!" : "";
  return `${step}, into a ${isTunnel(place.exits) ? "tunnel" : "cave"}.${escape}`;
}

export function tellExploring(steps: number, stop: Place): string {
  const end = isNews(stop) ? `and find ${newsAt(stop)}` : "until no safe ground is left";
  return `You explore for ${count(steps, "step")}, ${end}.`;
}

export function tellWin(loot: string): string {
  return `Daylight! This is the way out.${loot && ` You collect ${loot}.`}`;
}

export function isNews(place: Place): boolean {
  return newsAt(place) !== "";
}

function newsAt(place: Place): string {
  if (place.smell) return `a ${place.smell} smell`;
  if (place.draft) return "a draft";
  return place.otyugh ? "a dead Otyugh" : lootAt(place);
}

function pitWarning({ silentPits }: Knowledge): string {
  return silentPits
    ? "In a classic dungeon, no draft warns of one."
    : "The draft where you stood was the warning: it means a pit one step away.";
}

function otyughWarning({ otyugh }: Place): string {
  return otyugh === "wounded"
    ? "It was only wounded: the strong smell where you stood meant that it still lived."
    : "The strong smell where you stood was the warning. A shot of 1 would have found it.";
}
