import { seededRandom } from "../../../src/core/random.ts";
import { hangman } from "../../../src/games/hangman/game.ts";
import { createLexicon, play, setUp, tryMove, valueOf, viewOf } from "../../support/rules.ts";

/** Place 1 is C 60%, B 40%. Place 2 is A 60%, O 20%, U 20%. Place 3 is T 60%, B 20%, G 20%. */
export const FIVE = ["CAT", "COT", "CAB", "BAT", "BUG"];

export const classic = (word, options = {}, setup = {}) =>
  setUp(hangman, { word, ...options }, setup);

export const odds = (word, list = FIVE, setup = {}) =>
  setUp(hangman, { mode: "odds", word }, { words: createLexicon(list), ...setup });

export const after = (state, ...moves) => play(hangman, state, ...moves);
export const seen = (state, ...moves) => viewOf(hangman, after(state, ...moves));
export const refusal = (state, command) =>
  tryMove(hangman, state, command, { seat: state.turn }).reason;

export const givenUp = (state, seat) =>
  valueOf(hangman.rules.apply(state, { kind: "giveup", seat, at: 0 }, seededRandom("", 0)));
