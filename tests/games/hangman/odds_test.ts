import assert from "node:assert/strict";
import * as fc from "fast-check";
import { seededRandom } from "../../../src/core/random.ts";
import { hangman } from "../../../src/games/hangman/game.ts";
import { prizeFor, shareText } from "../../../src/games/hangman/scoring.ts";
import {
  adviceFor,
  createLexicon,
  DICTIONARIES,
  setUp,
  statusOf,
  trySetUp,
  valueOf,
} from "../../support/rules.ts";
import { after, FIVE, odds, refusal, seen } from "./support.ts";

Deno.test("each open place lists its letters by share, among words of the same length", () => {
  const view = seen(odds("cat", [...FIVE, "MOUSE"]));
  assert.equal(view.candidates, 5);
  assert.deepEqual(view.odds[0], [{ letter: "C", p: 0.6 }, { letter: "B", p: 0.4 }]);
  assert.deepEqual(view.odds[1].map(({ letter }) => letter), ["A", "O", "U"]);
});

Deno.test("a right bet reveals its own place alone", () => {
  const view = seen(odds("tot", ["TOT", "TOP", "POT"]), "1 t");
  assert.deepEqual([view.pattern, view.candidates, view.odds[0]], ["T__", 2, []]);
});

Deno.test("the prize goes by the share, limits included", () => {
  const shares = [1, 3 / 5, 0.599, 2 / 5, 0.399, 1 / 4, 0.249];
  assert.deepEqual(shares.map(prizeFor), [5, 5, 10, 10, 15, 15, 30]);
  assert.deepEqual([0.599, 0.29, 0.999, 0.001].map(shareText), ["59%", "29%", "99%", "<1%"]);
  assert.deepEqual(seen(odds("bug"), "2 u").scores, [30]);
});

Deno.test("a miss costs 15, but a score stops at 0", () => {
  assert.deepEqual(seen(odds("bat"), "1 b", "2 u").scores, [0]);
  const list = ["AX", "AY", ..."BCDEFGHI"].map((word) => word.padEnd(2, "X"));
  const view = seen(odds("ax", list), "1 a", "2 y");
  assert.deepEqual([view.scores, view.triesLeft, view.candidates], [[15], 5, 1]);
});

Deno.test("an impossible bet is refused, and says why", () => {
  const state = after(odds("cat"), "1C", "o 2");
  assert.match(refusal(state, "2 o"), /No word left has O in place 2/);
  assert.match(refusal(state, "1 c"), /Place 1 is already found/);
  for (const outside of ["0 a", "4 a"]) assert.match(refusal(state, outside), /1 to 3/);
  for (const junk of ["a", "2", "cat", "2 ab"]) assert.match(refusal(state, junk), /as in 3 e/);
  assert.match(refusal(state, "finish"), /2 words are still possible/);
});

Deno.test("finish scores what the remaining letters would, one by one", () => {
  const state = after(odds("bug"), "2 u");
  assert.deepEqual(seen(state, "FINISH"), seen(state, "1 b", "3 g"));
  assert.deepEqual(seen(state, "finish").scores, [40]);
});

Deno.test("the word has a length that three words share, where there is one", () => {
  const draws = (list) =>
    new Set(
      [..."abcdefghijklmnopqrstuvwxyz"].map((seed) =>
        setUp(hangman, { mode: "odds" }, { seed, words: createLexicon(list) }).answer
      ),
    );
  assert.deepEqual(
    draws(["CAT", "COT", "CUT", "MICE", "RATS", "MOUSE"]),
    new Set(["CAT", "COT", "CUT"]),
  );
  assert.deepEqual(draws(["CAT", "MOUSE"]), new Set(["CAT", "MOUSE"]));
});

Deno.test("the active dictionary is the default, and a chosen word must be in it", () => {
  assert.ok(valueOf(DICTIONARIES.find("")).words.includes(setUp(hangman, { mode: "odds" }).answer));
  assert.match(trySetUp(hangman, { mode: "odds", word: "zzz" }).reason, /not in the dictionary/);
});

Deno.test("a hint takes the best odds anywhere, then finishes", () => {
  const hint = (state) => valueOf(adviceFor(hangman, state));
  assert.deepEqual(hint(odds("cat", ["CAT", "BOT", "HUT", "HUG"])), {
    command: "3 t",
    why: "The best odds: 75% of the 4 words left have T in place 3. It pays 5.",
  });
  assert.equal(hint(after(odds("bug"), "2 u")).command, "finish");
});

Deno.test("after any bets, the odds are those of the words that agree with every result", () => {
  const lists = fc.uniqueArray(fc.stringMatching(/^[A-D]{4}$/), { minLength: 1, maxLength: 40 });
  const property = fc.property(lists, fc.string(), (list, seed) => {
    const { pick } = seededRandom(seed, "bets");
    const answer = pick(list);
    let [state, left] = [odds(answer, list), list];
    while (!statusOf(hangman, state).over) {
      const view = seen(state);
      const at = pick([0, 1, 2, 3].filter((each) => view.pattern[each] === "_"));
      const share = (letter) => left.filter((word) => word[at] === letter).length / left.length;
      const shares = [..."ABCD"].map(share).filter(Boolean).sort((a, b) => b - a);
      assert.deepEqual(view.odds[at].map(({ p }) => p), shares);
      const { letter, p } = pick(view.odds[at]);
      assert.equal(p, share(letter));
      state = after(state, `${at + 1} ${letter}`);
      left = left.filter((word) =>
        answer[at] === letter ? word[at] === letter : word[at] !== letter
      );
    }
  });
  fc.assert(property, { seed: 3, numRuns: 60 });
});
