import assert from "node:assert/strict";
import { share } from "../../../src/games/wordle/ending.ts";
import { wordle } from "../../../src/games/wordle/game.ts";
import { knownLetters, markGuess } from "../../../src/games/wordle/marks.ts";
import { NEEDS_SHARED_DATA, SHARED_DATA, wordsIn } from "../../support/files.ts";
import {
  createLexicon,
  play,
  setUp,
  statusOf,
  tryMove,
  trySetUp,
  viewOf,
  WORDS,
} from "../../support/rules.ts";

const on = (word, options, setup) => setUp(wordle, { word, ...options }, setup);

Deno.test("repeated letters are marked only as often as the answer has them", () => {
  const cases = [
    ["GEESE", "THOSE", "BBBGG"],
    ["ADDED", "DREAD", "YYBYG"],
    ["SPEED", "ABIDE", "BBYBY"],
    ["LLAMA", "HELLO", "YYBBB"],
  ];
  for (const [guess, answer, marks] of cases) assert.equal(markGuess(guess, answer), marks);
});

Deno.test("marks agree with the public table", NEEDS_SHARED_DATA, () => {
  const rows = Deno.readTextFileSync(`${SHARED_DATA}wordle/marks.tsv`).trim().split("\n").slice(1);
  assert.ok(rows.length >= 238);
  for (const [guess, answer, marks] of rows.map((row) => row.split("\t"))) {
    assert.equal(markGuess(guess, answer), marks, `${guess} on ${answer}`);
  }
});

Deno.test("the guess list takes the original game's words", NEEDS_SHARED_DATA, () => {
  const known = new Set(WORDS.guesses(5));
  const guesses = wordsIn(`${SHARED_DATA}wordle/guesses.txt`);
  assert.deepEqual(
    wordsIn(`${SHARED_DATA}wordle/answers.txt`).filter((word) => !known.has(word)),
    [],
  );
  assert.ok(guesses.filter((word) => known.has(word)).length / guesses.length >= 0.97);
});

Deno.test("answers are common words of each length, and all can be guessed", () => {
  assert.ok(Math.abs(WORDS.answers(5).length - 2000) < 100);
  for (const word of ["LYNCH", "SPERM", "WEEST", "WRYER", "GONNA", "BOOKS", "BAKED"]) {
    assert.ok(!WORDS.answers(5).includes(word), word);
  }
  for (const length of [4, 5, 6, 7, 8]) {
    const known = new Set(WORDS.guesses(length));
    assert.ok(
      WORDS.answers(length).length > 600 && WORDS.answers(length).every((word) => known.has(word)),
    );
    assert.equal(setUp(wordle, { length }).answer.length, length);
  }
});

Deno.test("a guess that is not a word of the right length is explained", () => {
  const reason = (guess) => wordle.rules.vet(on("qwert"), { command: guess }, WORDS).reason;
  assert.equal(reason("cat"), "Too short: that has 3 letters, not 5.");
  assert.equal(reason("cranes"), "Too long: that has 6 letters, not 5.");
  assert.equal(reason("cranx"), "CRANX is not in the word list.");
  assert.equal(reason("crжne"), "Ж is not in this alphabet. Use A to Z.");
  assert.equal(reason("cr4ne"), "Type one word of 5 letters, A to Z.");
  assert.equal(reason("CrAnE"), undefined);
  assert.equal(reason("qwert"), undefined);
  assert.match(trySetUp(wordle, { word: "a" }).reason, /must be 2 to 12 letters/);
  assert.equal(viewOf(wordle, setUp(wordle, { word: "because" })).length, 7);
});

Deno.test("the last try loses, and only then is the answer shown", () => {
  const state = play(wordle, on("those", { tries: 2 }), "geese");
  assert.deepEqual(viewOf(wordle, state).boards[0].rows, [{ word: "GEESE", marks: "BBBGG" }]);
  assert.equal(viewOf(wordle, state).answer, null);
  const lost = play(wordle, state, "crane");
  assert.deepEqual(statusOf(wordle, lost), { over: true, winners: [] });
  assert.equal(viewOf(wordle, lost).answer, "THOSE");
});

Deno.test("the keyboard keeps each letter's best mark", () => {
  const rows = [{ word: "GEESE", marks: "BBBGG" }, { word: "SET", marks: "YYY" }, {
    word: null,
    marks: "GGG",
  }];
  assert.deepEqual(knownLetters(rows), { G: "B", E: "G", S: "G", T: "Y" });
});

Deno.test("fewest guesses wins a race, and the earlier finish breaks a tie", () => {
  const race = (...moves) =>
    statusOf(wordle, play(wordle, on("those", {}, { seats: 2 }), ...moves));
  assert.deepEqual(race([0, "crane"], [0, "those"]), { over: false, turn: [1], closing: true });
  assert.deepEqual(race([0, "crane"], [0, "those"], [1, "those"]).winners, [1]);
  assert.deepEqual(race([1, "those"], [0, "those"]).winners, [1]);
});

Deno.test("at one screen players take turns, see all, and the first solve ends it", () => {
  const opening = (round) => on("those", { players: "A,B,C" }, { seats: 3, round });
  assert.deepEqual([0, 1, 2, 3].map((round) => statusOf(wordle, opening(round)).turn), [
    [0],
    [1],
    [2],
    [0],
  ]);
  const state = play(wordle, opening(2), "crane");
  assert.equal(viewOf(wordle, state, 0).boards[2].rows[0].word, "CRANE");
  assert.deepEqual(statusOf(wordle, play(wordle, state, "those")), { over: true, winners: [0] });
});

Deno.test("hard mode binds greens and counts of letters, and nothing else", () => {
  const after = (answer, first, guess) =>
    tryMove(wordle, play(wordle, on(answer, { hard: true }), first), guess).reason;
  assert.equal(after("cynic", "cecum", "candy"), "Hard mode: the guess must use C 2 times.");
  assert.equal(after("those", "geese", "trace"), "Hard mode: letter 4 must be S.");
  assert.equal(after("those", "hairy", "stone"), "Hard mode: the guess must use H.");
  assert.equal(after("those", "hairy", "hairy"), undefined);
});

Deno.test("the daily word follows the date alone, whatever the answer list", () => {
  const daily = (today, setup) => setUp(wordle, { daily: true }, { today, ...setup });
  const edited = { ...WORDS, answers: (length) => WORDS.answers(length).slice(1) };
  assert.equal(daily("2026-08-08").daily, 220);
  assert.equal(daily("2026-08-08").answer, "MOLDY");
  assert.equal(daily("2026-08-08", { seed: "other", words: edited }).answer, "MOLDY");
  assert.notEqual(daily("2026-08-09").answer, "MOLDY");
  assert.match(trySetUp(wordle, { daily: true, word: "those" }).reason, /Drop --daily/);
});

Deno.test("the share text has the usual form", () => {
  const state = { ...on("those", { hard: true }), daily: 220 };
  const view = viewOf(wordle, play(wordle, state, "geese", "horse", "those"));
  assert.equal(
    share(view, 0),
    "Parlor 220 3/6*\n\n⬛⬛⬛🟩🟩\n🟨🟨⬛🟩🟩\n🟩🟩🟩🟩🟩",
  );
});

Deno.test("with a file's words, a match takes its word's length and never repeats at once", () => {
  const words = createLexicon(["ZIG", "QUOKKAZZ"]);
  const first = setUp(wordle, {}, { words });
  const second = setUp(wordle, {}, { words, previous: first });
  assert.deepEqual([first, second].map((state) => viewOf(wordle, state).length).sort(), [3, 8]);
  assert.ok(wordle.rules.vet(on("absolute", {}, { words }), { command: "quokkazz" }, words).ok);
});
