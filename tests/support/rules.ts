// Plays a game's rules directly, with no table.
import assert from "node:assert/strict";
import { seatView } from "../../src/core/game.ts";
import { parseOptions } from "../../src/core/options.ts";
import { winnersOf } from "../../src/core/placings.ts";
import { seededRandom } from "../../src/core/random.ts";
import { everyWord } from "../../src/games/shared/guess_list.ts";
import { lexiconOver } from "../../src/games/shared/supplies.ts";
import { advise as adviseAtWordle } from "../../src/games/wordle/advice.ts";
import { Database } from "../../src/storage/database.ts";
import { storeOn } from "../../src/storage/store.ts";
import { openDictionaries } from "../../src/words/dictionaries.ts";
import { packWords, unpack } from "../../src/words/packed.ts";

export const DICTIONARIES = openDictionaries(storeOn(Database.inMemory()));

/** A test may give a list as plain words. */
export function asList(words) {
  return Array.isArray(words) ? unpack(packWords(words)) : words;
}

export function createLexicon(ownWords = null, dictionaries = DICTIONARIES) {
  const own = { ownWords: asList(ownWords), dictionaries };
  return { ...lexiconOver(everyWord, own), own };
}

export const WORDS = createLexicon();
export const NAMES = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo"];

export function valueOf(result) {
  assert.ok(result.ok, result.reason);
  return result.value;
}

/** The result of a game's set-up. `seats`, `seed` and any field of `Setup` may be given. */
export function trySetUp(
  game,
  options = {},
  { seats = 1, seed = "test", words = WORDS, ...setup } = {},
) {
  const parsed = parseOptions(game.about.options, options);
  if (!parsed.ok) return parsed;
  return game.rules.setup({
    options: parsed.value,
    names: Array.from({ length: seats }, (_, seat) => NAMES[seat] ?? `Player ${seat}`),
    random: seededRandom(seed, "setup"),
    supplies: words.own ? lexiconOver(everyWord, words.own, parsed.value) : words,
    today: "2026-03-29",
    round: 0,
    previous: null,
    ...setup,
  });
}

export function setUp(game, options, setup) {
  return valueOf(trySetUp(game, options, setup));
}

export function tryMove(
  game,
  state,
  command,
  { seat = 0, at = 0, seed = "test", number = 0 } = {},
) {
  return game.rules.apply(state, { kind: "play", seat, command, at }, seededRandom(seed, number));
}

/** Plays each command, or `[seat, command]`, and fails on a refusal. */
export function play(game, state, ...moves) {
  return moves.reduce((before, move, number) => {
    const [seat, command] = Array.isArray(move) ? move : [game.rules.status(before).turn[0], move];
    return valueOf(tryMove(game, before, command, { seat, number, at: 1000 * (number + 1) }));
  }, state);
}

/** The status, with the winners that its placings give. */
export function statusOf(game, state) {
  const status = game.rules.status(state);
  return status.over ? { over: true, winners: winnersOf(status.placings) } : status;
}

export function viewOf(game, state, seat = 0, openBoards = false) {
  return seat === null ? game.rules.view(state, openBoards) : seatView(game.rules, state, seat);
}

export function sceneOf(game, state, seat = 0, preferences = {}) {
  const { over, turn } = game.rules.status(state);
  const canMove = !over && turn.includes(seat);
  return { view: viewOf(game, state, seat), seat, names: NAMES, canMove, over, preferences };
}

export function adviceFor(
  game,
  state,
  { seat = 0, seed = "test", strength = "expert", words = WORDS } = {},
) {
  return (game.about.id === "wordle" ? adviseAtWordle : game.advise)(viewOf(game, state, seat), {
    seat,
    names: NAMES,
    supplies: words,
    botOptions: { strength },
    random: seededRandom(seed, "advice"),
  });
}
