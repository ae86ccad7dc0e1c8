import { seededRandom } from "../../../src/core/random.ts";
import { review } from "../../../src/games/wordle/coach/review.ts";
import { wordle } from "../../../src/games/wordle/game.ts";
import {
  adviceFor,
  NAMES,
  play,
  setUp,
  statusOf,
  valueOf,
  viewOf,
  WORDS,
} from "../../support/rules.ts";

/** Follows advice to the end, failing on any guess that the table would refuse. */
export function followAdvice(options, { strength = "expert", words = WORDS, seed = "test" } = {}) {
  let state = setUp(wordle, options, { words, seed });
  const guesses = [];
  while (!statusOf(wordle, state).over) {
    const asking = { strength, words, seed: `${seed} ${guesses.length}` };
    const { command } = valueOf(adviceFor(wordle, state, asking));
    valueOf(wordle.rules.vet(state, { command: command }, words));
    guesses.push(command.toUpperCase());
    state = play(wordle, state, command);
  }
  return { state, guesses, won: guesses.at(-1) === state.answer };
}

export function reviewOf(state, { seat = 0, words = WORDS } = {}) {
  const adviser = { seat, names: NAMES, supplies: words, random: seededRandom("test", "review") };
  return review(viewOf(wordle, state, seat), adviser);
}
