// The keys, which the terminal and the page share.
import type { Press } from "../../core/screen/presenter.ts";
import { type Direction, DIRECTIONS, type Hex, step } from "./hex.ts";
import type { FrostlineView, Offer } from "./view_types.ts";
import { placeOf } from "./window.ts";

/** What is not yet a move. At most one field is set. */
export type Draft = {
  /** Waits for a direction. */
  readonly verb?: string;
  /** Left or right was pressed, and waits for up or down. */
  readonly side?: string;
  /** The hex being looked at. */
  readonly cursor?: Hex;
  /** A fatal command, waiting for a yes. */
  readonly risk?: string;
};

/** In the order of `DIRECTIONS`. */
export const LETTERS = "wedsaq";
const DIGITS = "893217";
const NAMED = ["up", "pageup", "pagedown", "down", "end", "home"];

const VERBS: Readonly<Record<string, string>> = {
  c: "chop",
  b: "bridge",
  t: "tunnel",
  r: "stride",
};
const COMMANDS: Readonly<Record<string, string>> = {
  f: "camp",
  z: "wait",
  5: "wait",
  center: "wait",
  p: "dismiss",
};
const SIDES: Readonly<Record<string, string>> = {
  left: "west",
  4: "west",
  right: "east",
  6: "east",
};

export function press(draft: Draft, typed: string, view: FrostlineView): Press<Draft> | null {
  const key = typed.toLowerCase();
  if (draft.risk) return { draft: {}, command: key === "y" ? draft.risk : undefined };
  const choice = !draft.cursor && !draft.verb && view.talk?.choices[Number(key) - 1];
  if (choice) return attempt(view, choice.command);
  const direction = directionOf(key, draft.side);
  if (direction) return aim(draft, direction, typed.length === 1 && key !== typed, view);
  if (SIDES[key]) return { draft: { ...draft, side: SIDES[key] } };
  if (VERBS[key]) return startVerb(view, VERBS[key]);
  if (COMMANDS[key]) return attempt(view, COMMANDS[key]);
  if (key === "l") return { draft: draft.cursor ? {} : { cursor: view.at } };
  return key === "escape" && (draft.cursor || draft.verb || draft.side) ? { draft: {} } : null;
}

/** Sends a command, unless it would be fatal. */
export function attempt(view: FrostlineView, command: string): Press<Draft> {
  return offerFor(view, command)?.fatal ? { draft: { risk: command } } : { draft: {}, command };
}

export function offerFor({ offers, talk }: FrostlineView, command: string): Offer | undefined {
  return [...offers, ...talk?.choices ?? []].find((offer) => offer.command === command);
}

/** The question that a draft puts to the player. */
export function questionOf({ risk, side, verb }: Draft): string | undefined {
  if (risk) return "That would kill you. Do it anyway?";
  return side ? `North${side} (up) or south${side} (down)?` : verb && `Which way to ${verb}?`;
}

function directionOf(key: string, side: string = ""): Direction | undefined {
  const direction = DIRECTIONS.find((_, at) => [LETTERS[at], DIGITS[at], NAMED[at]].includes(key));
  return DIRECTIONS.find((each) => each === direction + side) ?? direction;
}

function aim(
  { cursor, verb }: Draft,
  direction: Direction,
  shifted: boolean,
  view: FrostlineView,
): Press<Draft> {
  if (cursor) {
    const next = step(cursor, direction);
    return { draft: { cursor: placeOf(view.at, next) < 0 ? cursor : next } };
  }
  // A stride that cannot be made is refused with its reason. A step in its place could do harm.
  return attempt(view, `${verb ?? (shifted ? "stride" : "")} ${direction}`.trim());
}

/** With no place to do it, any direction fetches the rules' own reason. */
function startVerb(view: FrostlineView, verb: string): Press<Draft> {
  const places = view.offers.filter(({ command }) => command.startsWith(verb));
  return places.length > 0 ? { draft: { verb } } : { draft: {}, command: `${verb} north` };
}
