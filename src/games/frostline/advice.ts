import { least } from "../../core/least.ts";
import type { Advice } from "../../core/game.ts";
import { ok, refuse, type Result } from "../../core/result.ts";
import { count } from "../../core/text/wording.ts";
import { distance } from "./hex.ts";
import { Route, TURNS_PER_HEALTH } from "./route.ts";
import { BEACON } from "./tuning.ts";
import type { FrostlineView, Offer, Verb } from "./view_types.ts";
import { cellAt } from "./window.ts";

const BEST_GIFTS = ["stride", "axe", "carpenter", "heart", "furs", "pickaxe", "spyglass"];
/** The beacon's wood, and a bridge on the way. */
const WOOD_WANTED = BEACON.wood + 2;

export function advise(view: FrostlineView): Result<Advice> {
  const possible = view.offers.filter(({ barred }) => !barred);
  const safe = possible.filter(({ fatal }) => !fatal);
  const advice = deal(view) ?? travel(view, safe.length > 0 ? safe : possible);
  return advice ? ok(advice) : refuse("There is nothing left to do.");
}

function deal(view: FrostlineView): Advice | undefined {
  const open = view.talk?.choices.filter(({ barred, fatal }) => !barred && !fatal) ?? [];
  const gift = BEST_GIFTS.flatMap((name) => open.filter(({ command }) => command.endsWith(name)));
  if (gift.length > 0) return { command: gift[0].command, why: "It is the best gear on offer." };
  const wishes: [string, boolean, string][] = [
    ["buy broth", view.maxHealth - view.health >= 2, "Broth heals, and takes no time."],
    ["buy wood", view.wood < WOOD_WANTED, "Buying wood is quicker than chopping it."],
    ["escort", true, "She pays well at the next beacon, and heals you."],
    ["pay coins", view.beacon.distance > 6, "The ferry saves a bridge and a walk."],
  ];
  const isOpen = (name: string): boolean => open.some(({ command }) => command === name);
  const [command, , why = ""] = wishes.find(([name, wanted]) => wanted && isOpen(name)) ?? [];
  return command ? { command, why } : undefined;
}

function travel(view: FrostlineView, offers: readonly Offer<Verb>[]): Advice | undefined {
  const route = new Route(view);
  const perHealth = TURNS_PER_HEALTH * (view.health <= 3 ? 2 : 1);
  const reckon = (offer: Offer<Verb>): number =>
    offer.turns + Math.max(0, -offer.health) * perHealth + turnsAfter(view, route, offer);
  const best = least(offers, reckon);
  return best && { command: best.command, why: reason(view, best) };
}

/** The turns to the beacon once the offer is taken, less the worth of what it brings. */
function turnsAfter(view: FrostlineView, route: Route, offer: Offer<Verb>): number {
  const [here, there] = [route.turnsFrom(view.at), route.turnsFrom(offer.at)];
  const isCalm = (view.frost?.gap ?? Infinity) > 3;
  const isShort = view.wood < (view.beacon.distance > 4 && isCalm ? WOOD_WANTED : BEACON.wood);
  switch (offer.label) {
    case "Chop":
      return Math.min(here, there + 1) - (isShort ? 9 : 0);
    case "Bridge":
      return there + (view.upgrades.includes("carpenter") ? 2 : 3);
    case "Tunnel":
      return there + 1;
    case "Strike":
      return here - 3;
    case "Camp":
      return here - (isCalm && view.health <= view.maxHealth / 2 ? 7 : 0) + 2;
    case "Wait":
    case "Dismiss":
      return here + 10;
    default:
      return there;
  }
}

function reason(view: FrostlineView, { label, at }: Offer<Verb>): string {
  const { beacon } = view;
  const reasons: Partial<Record<Verb, string>> = {
    Chop: view.wood < WOOD_WANTED ? "You need wood for beacons and bridges." : "It clears the way.",
    Bridge: "A bridge is the cheapest way over.",
    Tunnel: "Through is quicker than round.",
    Swim: "Swimming hurts, but any other way costs more.",
    Strike: "The wolf is off its guard.",
    Camp: "You are hurt, and there is time for a fire.",
  };
  if (reasons[label]) return reasons[label];
  if (view.marks.length > 0) return "It is the best answer to the wolf's lunge.";
  const thing = cellAt(view, at)?.thing;
  if (thing && ["herbs", "coins", "waystone"].includes(thing)) return `Go for the ${thing}.`;
  if (view.wood < BEACON.wood) return "It leads to a forest, and the beacon needs wood.";
  const left = distance(at, beacon.at);
  if (left === 0) return "You have the wood to light it.";
  return `It is the quickest way in sight, and leaves ${count(left, "hex", "hexes")} to go.`;
}
