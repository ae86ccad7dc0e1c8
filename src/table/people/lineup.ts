// Decides who plays the next match.
import type { Options } from "../../core/options.ts";
import { ok, refuse, type Result } from "../../core/result.ts";
import { type Member, playersOf, type Sitter, type TableState } from "../state/state.ts";
import { BOT_MARK, freeName, nameKey, tidyName } from "./names.ts";

/** A phone that locked in the lobby is still dealt in. One gone for longer sits the match out. */
const DEALT_IN_FOR_MS = 120_000;
const MOST_AT_ONE_SCREEN = 4;
const BOT_NAMES = ["Cog", "Bolt", "Pixel", "Gizmo", "Rivet", "Sprocket", "Widget", "Dynamo"];

export const NOBODY_SEATED = refuse(
  "Nobody is seated yet. Wait for a player, or sit down yourself.",
);

export type Candidate = Pick<Member, "id" | "name" | "awaySince" | "lastRound">;

export function playersAround(state: TableState, now: number): Member[] {
  return playersOf(state).filter(({ awaySince, left }) =>
    awaySince === null || (!left && now - awaySince < DEALT_IN_FOR_MS)
  );
}

/** `dealer` is whoever starts the match: friends at one screen play through their connection. */
export function lineUp(
  seats: number,
  options: Options,
  around: readonly Candidate[],
  dealer: string | null,
): Result<Sitter[]> {
  const bots = BOT_NAMES.slice(0, Number(options.bots ?? 0))
    .map((name): Sitter => ({ id: `bot:${name}`, name: name + BOT_MARK, member: null }));
  const people = options.players
    ? atOneScreen(String(options.players), dealer ?? around[0]?.id, around)
    : ok(longestWaiting(around, seats - bots.length));
  if (!people.ok) return people;
  return people.value.length > 0 ? ok([...people.value, ...bots]) : NOBODY_SEATED;
}

function longestWaiting(around: readonly Candidate[], seats: number): Sitter[] {
  const away = ({ awaySince }: Candidate): number => Number(awaySince !== null);
  const chosen = around.toSorted((a, b) => away(a) - away(b) || a.lastRound - b.lastRound)
    .slice(0, seats);
  return around.filter((member) => chosen.includes(member))
    .map(({ id, name }) => ({ id, name, member: id }));
}

function atOneScreen(
  list: string,
  screen: string | undefined,
  around: readonly Candidate[],
): Result<Sitter[]> {
  const wanted = list.split(",").filter((name) => name.trim()).map(tidyName);
  if (wanted.length < 2 || wanted.length > MOST_AT_ONE_SCREEN) {
    return refuse("Players at one screen (--players) takes two to four names, as in Ada,Bo.");
  }
  if (screen === undefined) return ok([]);
  const taken = new Set(around.filter(({ id }) => id !== screen).map(({ name }) => nameKey(name)));
  return ok(wanted.map((each) => {
    const name = freeName(each, (name) => taken.has(nameKey(name)));
    taken.add(nameKey(name));
    return { id: `screen:${name.toLowerCase()}`, name, member: screen };
  }));
}
