// A view in sentences, for line mode and the look command.
import { retold } from "../../core/text/retold.ts";
import { capitalized, count, listOf } from "../../core/text/wording.ts";
import { directionNamed } from "./commands.ts";
import { bearing, type Direction, DIRECTIONS, distance, type Hex, same, step } from "./hex.ts";
import type { Kind } from "./legend.ts";
import type { FrostlineView, Offer, Verb } from "./view_types.ts";
import { cellAt, cellsOf, groundOf, lookAt } from "./window.ts";

const POINTS = "north northeast east southeast south southwest west northwest".split(" ");
const MOST_NEARBY = 5;

export function compassPoint(degrees: number): string {
  return POINTS[Math.round(degrees / 45) % POINTS.length];
}

/** Null unless the command is "look", or "look" and a direction. */
export function lookReport(view: FrostlineView, command: string): string[] | null {
  if (command === "look") {
    return [standing(view), `Here: ${lookAt(view, view.at)}`, ...surroundings(view, Infinity)];
  }
  const direction = directionNamed(/^look (\w+)$/.exec(command)?.[1]);
  return direction
    ? [`${capitalized(direction)}: ${lookAt(view, step(view.at, direction))}`]
    : null;
}

export function standing(view: FrostlineView): string {
  const { turn, health, maxHealth, wood, coins, beacon, lit, beacons, frost } = view;
  const which = `Beacon ${lit + 1}${beacons ? ` of ${beacons}` : ""}`;
  const cold = frost && frost.gap > 0
    ? `The frost is ${count(frost.gap, "row")} behind, and moves in ${count(frost.due, "turn")}.`
    : frost && "You are in the frost!";
  return [
    `Turn ${turn}. Health ${health} of ${maxHealth}, ${wood} wood, ${count(coins, "coin")}.`,
    `${which} is ${count(beacon.distance, "hex", "hexes")} ${beacon.bearing}.`,
    cold,
    view.marks.some((mark) => same(mark, view.at)) && "A wolf has marked your hex.",
    view.upgrades.length > 0 && `You have ${listOf(view.upgrades.map(capitalized))}.`,
    view.escorting && "The traveller is with you.",
  ].filter(Boolean).join(" ");
}

export function surroundings(view: FrostlineView, most: number = MOST_NEARBY): string[] {
  const away = (hex: Hex): number => distance(view.at, hex);
  const nearby = cellsOf(view)
    .filter((cell) => cell.thing && cell.inSight && away(cell) > 1 && cell.thing !== "thorns")
    .sort((a, b) => Number(b.thing === "wolf") - Number(a.thing === "wolf") || away(a) - away(b))
    .slice(0, most)
    .map((cell) =>
      `${thingName(cell.thing)} ${away(cell)} ${compassPoint(bearing(view.at, cell))}`
    );
  return [...exits(view), ...nearby.length > 0 ? [`Nearby: ${nearby.join(", ")}.`] : []];
}

export function exits(view: FrostlineView): string[] {
  return view.offers.length > 0 ? DIRECTIONS.map((each) => exit(view, each)) : [];
}

export function terms({ cost, fatal }: Offer): string {
  return fatal ? `${cost}, FATAL` : cost || "free";
}

function exit(view: FrostlineView, direction: Direction): string {
  const hex = step(view.at, direction);
  const cell = cellAt(view, hex);
  const features = [
    cell && groundOf(cell),
    cell?.thing && thingName(cell.thing),
    cell?.frozen && "frost",
    view.marks.some((mark) => same(mark, hex)) && "marked by a wolf",
  ];
  const ways = view.offers.filter((offer) => offer.direction === direction && !offer.barred)
    .map((offer) => `${deedOf(view, offer)} ${terms(offer)}`);
  const place = features.filter(Boolean).join(", ");
  return `${capitalized(direction)}: ${place} (${ways.join("; ") || "no way through"}).`;
}

/** A stride lands beyond the hex that is being described, so it says where. */
function deedOf(view: FrostlineView, { label, at }: Offer<Verb>): string {
  const landing = label === "Stride" && cellAt(view, at);
  return landing
    ? `stride to ${thingName(landing.thing ?? groundOf(landing))},`
    : label.toLowerCase();
}

function thingName(kind: Kind | null): string {
  return kind === "blaze" ? "lit beacon" : kind ?? "";
}

/** A spectator hears the news told of someone else. What people say to the player stands. */
export function toldTo(seat: number | null, view: FrostlineView): FrostlineView {
  const tell = (text: string): string => retold(text, seat);
  return {
    ...view,
    news: view.news.map(tell),
    log: view.log.map(tell),
    summary: tell(view.summary),
  };
}
