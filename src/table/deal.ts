// Turns a choice of game and options into a match that is ready to play.
import { localDate } from "../core/calendar.ts";
import { type Game, gameNamed } from "../core/game.ts";
import type { Json } from "../core/json.ts";
import type { Plan } from "../core/messages.ts";
import { parseOptions, withoutSpoilers } from "../core/options.ts";
import { randomHex, seededRandom } from "../core/random.ts";
import { ok, refuse, type Result } from "../core/result.ts";
import { listOf } from "../core/wording.ts";
import { lineUp } from "./lineup.ts";
import type { Services } from "./ports.ts";
import type { Member, SavedMatch, Sitter } from "./saved.ts";

export type Dealing = {
  readonly plan: Plan;
  readonly round: number;
  readonly around: readonly Member[];
  readonly dealer: Member | null;
};

export function findGame(games: readonly Game[], id: string): Result<Game> {
  const game = gameNamed(games, id.toLowerCase());
  const ids = games.map(({ about }) => about.id);
  return game ? ok(game) : refuse(`There is no such game. Choose ${listOf(ids, "or")}.`);
}

/** For a plan that was checked, or saved. */
export function gameOf(games: readonly Game[], plan: Plan): Game {
  const game = gameNamed(games, plan.game);
  if (!game) throw new Error(`This version of Parlor does not have the game "${plan.game}".`);
  return game;
}

export function deal(services: Services, dealing: Dealing): Result<SavedMatch> {
  const game = findGame(services.games, dealing.plan.game);
  if (!game.ok) return game;
  const { about } = game.value;
  const options = parseOptions(about.options, dealing.plan.options);
  if (!options.ok) return options;
  const sitters = lineUp(about, options.value, dealing.around, dealing.dealer);
  if (!sitters.ok) return sitters;

  const seed = String(options.value.seed || randomHex(16));
  const first = game.value.setup({
    options: options.value,
    names: sitters.value.map(({ name }) => name),
    random: seededRandom(seed, "setup"),
    words: services.words,
    shelf: services.shelf,
    today: localDate(services.clock.now()),
    round: dealing.round,
    previous: services.matches.lastState(about.id),
  });
  if (!first.ok) return first;
  const plan = { game: about.id, options: withoutSpoilers(about.options, options.value) };
  const ranked = !Object.entries(about.options).some(([name, { spoiler }]) =>
    spoiler && options.value[name]
  );
  return ok(unplayed({ plan, seed, sitters: sitters.value, first: first.value, ranked }));
}

/** The same puzzle from its start, for the same people. */
export function dealAgain({ plan, seed, sitters, first }: SavedMatch): SavedMatch {
  return unplayed({ plan, seed, sitters, first, ranked: false });
}

type Puzzle = {
  plan: Plan;
  seed: string;
  sitters: readonly Sitter[];
  first: Json;
  ranked: boolean;
};

function unplayed(puzzle: Puzzle): SavedMatch {
  const snapshot = { moves: 0, state: puzzle.first };
  return { ...puzzle, id: randomHex(5), moves: [], snapshot, elapsedMs: 0, over: false };
}
