import assert from "node:assert/strict";
import { verdict } from "../../../src/games/hangman/ending.ts";
import { hangman } from "../../../src/games/hangman/game.ts";
import { gallowsStage } from "../../../src/games/hangman/reading.ts";
import {
  adviceFor,
  createLexicon,
  DICTIONARIES,
  setUp,
  statusOf,
  trySetUp,
  valueOf,
  WORDS,
} from "../../support/rules.ts";
import { after, classic, givenUp, refusal, seen } from "./support.ts";

Deno.test("a letter shows every place it stands, for a point each", () => {
  const { pattern, scores, triesLeft, answer } = seen(classic("alpha"), "p", "A");
  assert.deepEqual([pattern, scores, triesLeft, answer], ["A_P_A", [3], 6, null]);
  assert.equal(seen(classic("café"), "É").pattern, "___E");
});

Deno.test("repeats, non-letters and words of another length are explained", () => {
  const state = after(classic("alpha"), "p", "z", "bravo");
  for (const again of ["P", "z", "Bravo"]) assert.match(refusal(state, again), /already guessed/);
  for (const junk of ["3", "_", "a b", "ж"]) assert.match(refusal(state, junk), /Only letters/);
  assert.match(refusal(state, "al"), /a word of 5\. That has 2/);
});

Deno.test("the whole word scores the places left, and a wrong one is a miss", () => {
  const wrong = seen(classic("alpha"), "aloha");
  assert.deepEqual([wrong.pattern, wrong.triesLeft], ["_____", 5]);
  const right = seen(classic("alpha"), "a", "alpha");
  assert.deepEqual([right.scores, right.winners, right.answer], [[5], [0], "ALPHA"]);
});

Deno.test("the last miss loses and shows the answer", () => {
  assert.equal(seen(classic("alpha"), ..."bcdef").answer, null);
  const view = seen(classic("alpha"), ..."bcdefg");
  assert.deepEqual([view.winners, view.triesLeft, view.answer], [[], 0, "ALPHA"]);
  assert.match(verdict(view, ["Ada"]), /Ada loses\. The word was ALPHA/);
});

Deno.test("words come from the common list, a file, or a named dictionary before either", () => {
  const words = createLexicon(["SPELLING"]);
  const { id, words: listed } = valueOf(DICTIONARIES.find(""));
  assert.ok(WORDS.answers(5).includes(setUp(hangman).answer));
  assert.equal(setUp(hangman, {}, { words }).answer, "SPELLING");
  assert.ok(listed.includes(setUp(hangman, { dictionary: id }, { words }).answer));
  assert.match(trySetUp(hangman, { dictionary: "nope" }).reason, /no dictionary "nope"/);
  assert.match(trySetUp(hangman, {}, { words: createLexicon(["A"]) }).reason, /2 to 45 letters/);
  assert.match(trySetUp(hangman, { word: "2 words" }).reason, /--word/);
});

Deno.test("a word never comes twice running, unless it is the only one or a seed asks", () => {
  const previous = classic("cat");
  const draws = (options, list) =>
    new Set(
      [..."abcdefghijkl"].map((seed) =>
        setUp(hangman, options, { seed, previous, words: createLexicon(list) }).answer
      ),
    );
  for (const mode of ["classic", "odds"]) {
    assert.deepEqual(draws({ mode }, ["CAT", "DOG"]), new Set(["DOG"]));
    assert.deepEqual(draws({ mode }, ["CAT"]), new Set(["CAT"]));
    assert.deepEqual(draws({ mode, seed: "x" }, ["CAT", "DOG"]), new Set(["CAT", "DOG"]));
  }
});

Deno.test("the last five finished rounds are kept, and an unfinished word is not among them", () => {
  const finished = ["one", "two", "three", "four", "five", "six"].reduce(
    (previous, word) => after(classic(word, {}, { previous }), "z", word),
    null,
  );
  const unfinished = classic("secret", {}, { previous: finished });
  const { rounds } = seen(givenUp(classic("next", {}, { previous: unfinished }), 0));
  assert.deepEqual(rounds.map(({ word }) => word), ["NEXT", "SIX", "FIVE", "FOUR", "THREE"]);
  assert.deepEqual(rounds.slice(0, 2), [
    { word: "NEXT", tries: 0, winners: [] },
    { word: "SIX", tries: 2, winners: ["Ada"] },
  ]);
});

Deno.test("the figure is whole at the last miss and not before, however many are allowed", () => {
  const stages = (tries) =>
    Array.from(
      { length: tries + 1 },
      (_, misses) => gallowsStage({ tries, triesLeft: tries - misses }),
    );
  assert.deepEqual(stages(6), [4, 5, 6, 7, 8, 9, 10]);
  for (let tries = 1; tries <= 26; tries++) assert.equal(stages(tries).indexOf(10), tries);
});

Deno.test("a hint is the letter in most words that fit, then the only word", () => {
  const words = createLexicon(["CAT", "COT", "CUT", "BOG", "TOT"]);
  const state = setUp(hangman, {}, { words, previous: null });
  assert.deepEqual(valueOf(adviceFor(hangman, state, { words })), {
    command: "t",
    why: "T is in 4 of 5 words that could fit.",
  });
  const narrowed = after({ ...state, answer: "COT" }, "t", "o");
  assert.equal(valueOf(adviceFor(hangman, narrowed, { words })).command, "cot");
});

Deno.test("hints still finish a word that is on no list", () => {
  let state = classic("zzqxj", { tries: 26 });
  while (!statusOf(hangman, state).over) {
    state = after(state, valueOf(adviceFor(hangman, state)).command);
  }
  assert.equal(state.pattern, "ZZQXJ");
});
