// Decides who plays the next match.
import type { About } from "../core/game.ts";
import type { Options } from "../core/options.ts";
import { ok, refuse, type Result } from "../core/result.ts";
import { NameBook, nameKey, tidyName } from "./names.ts";
import type { Member, Sitter } from "./saved.ts";

/** A phone that locked in the lobby is still dealt in. One gone for longer sits the match out. */
const DEALT_IN_FOR_MS = 120_000;
const MOST_AT_ONE_SCREEN = 4;
const BOT_NAMES = ["Cog", "Bolt", "Pixel", "Gizmo", "Rivet", "Sprocket", "Widget", "Dynamo"];

export function isAround(member: Member, now: number): boolean {
  return member.awaySince === null || (!member.left && now - member.awaySince < DEALT_IN_FOR_MS);
}

/** `dealer` is whoever starts the match: friends at one screen play through their connection. */
export function lineUp(
  { maxSeats }: About,
  options: Options,
  around: readonly Member[],
  dealer: Member | null,
): Result<Sitter[]> {
  const bots = BOT_NAMES.slice(0, Number(options.bots ?? 0))
    .map((name): Sitter => ({ id: `bot:${name}`, name: `${name} (bot)`, member: null }));
  const people = options.players
    ? atOneScreen(String(options.players), dealer ?? around[0], around)
    : ok(longestWaiting(around, maxSeats - bots.length));
  if (!people.ok) return people;
  if (people.value.length > 0) return ok([...people.value, ...bots]);
  return refuse("Nobody is seated yet. Wait for a player, or sit down yourself.");
}

function longestWaiting(around: readonly Member[], seats: number): Sitter[] {
  const away = (member: Member): number => Number(member.awaySince !== null);
  const chosen = around.toSorted((a, b) => away(a) - away(b) || a.lastRound - b.lastRound)
    .slice(0, seats);
  return around.filter((member) => chosen.includes(member))
    .map(({ id, name }) => ({ id, name, member: id }));
}

function atOneScreen(
  list: string,
  screen: Member | undefined,
  around: readonly Member[],
): Result<Sitter[]> {
  const wanted = list.split(",").filter((name) => name.trim()).map(tidyName);
  if (wanted.length < 2 || wanted.length > MOST_AT_ONE_SCREEN) {
    return refuse("Players at one screen (--players) takes two to four names, as in Ada,Bo.");
  }
  const book = new NameBook<true>();
  for (const other of around) if (other !== screen) book.claim(other.name, true);
  const names = screen ? wanted.map((name) => book.claim(name, true)) : [];
  return ok(
    names.map((name) => ({ id: `screen:${nameKey(name)}`, name, member: screen?.id ?? null })),
  );
}
