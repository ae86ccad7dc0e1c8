import assert from "node:assert/strict";
import { turnsSeen } from "../../../src/games/wordle/coach/turns.ts";
import { wordle } from "../../../src/games/wordle/game.ts";
import { createLexicon, play, setUp, valueOf, viewOf, WORDS } from "../../support/rules.ts";
import { followAdvice, reviewOf } from "./coach_support.ts";

const stop = (state) => valueOf(wordle.rules.apply(state, { kind: "stop", at: 0 }));
const textOf = ({ blocks }) => blocks.map(({ text }) => text).join(" ");

function rowsOf({ blocks }) {
  return blocks.flatMap(({ columns, rows = [] }) =>
    rows.map((row) => Object.fromEntries(row.map((cell, at) => [columns[at].toLowerCase(), cell])))
  );
}

function reviewAfter(options, guesses, words = WORDS) {
  return reviewOf(stop(play(wordle, setUp(wordle, options, { words }), ...guesses)), { words });
}

Deno.test("a review counts the words, names the coach's choice and scores each guess", () => {
  const words = createLexicon(["BA", "CA", "DA", "BC"]);
  const report = reviewAfter({ word: "da" }, ["zz", "ba", "ca", "da"], words);
  const [wasted, ...others] = rowsOf(report);
  assert.deepEqual(wasted, { guess: "ZZ", words: "4 → 4", coach: "BC", skill: "0", luck: "–" });
  assert.deepEqual(others.map(({ words, luck }) => [words, luck]), [["4 → 2", "25"], [
    "2 → 1",
    "25",
  ], ["1 → ✓", "–"]]);
  assert.deepEqual(others.slice(1).map(({ skill }) => skill), ["100", "100"]);
  assert.match(textOf(report), /BC in place of ZZ/);
});

Deno.test("a winning long shot is not called a mistake", () => {
  const won = play(wordle, setUp(wordle, { word: "fuzzy" }), "fuzzy");
  assert.match(textOf(reviewOf(won)), /FUZZY was a gamble, and it paid/);
});

Deno.test("skill judges the choice and luck the result", () => {
  const opening = (guess, word) => rowsOf(reviewAfter({ word }, [guess]))[0];
  const [fluke, miss, sound] = [
    opening("fuzzy", "fuzzy"),
    opening("fuzzy", "crane"),
    opening("slate", "crane"),
  ];
  assert.equal(fluke.skill, miss.skill);
  assert.ok(+fluke.skill < 60 && +sound.skill > 95);
  assert.ok(+fluke.luck === 100 && +miss.luck < 50);
});

Deno.test("following the hints earns full marks for skill, at every length", () => {
  for (const length of [4, 5, 6, 7, 8]) {
    const [opener, ...rest] = rowsOf(reviewOf(followAdvice({ length, hard: length > 6 }).state))
      .filter(({ skill }) => skill);
    assert.ok(+opener.skill >= 95);
    assert.deepEqual(
      rest.map(({ coach, skill }) => [coach, skill]),
      rest.map(({ guess }) => [guess, "100"]),
    );
  }
});

Deno.test("in hard mode the coach's choice obeys the clues", () => {
  const second = (hard) =>
    rowsOf(reviewAfter({ word: "watch", hard }, ["catch", "batch"]))[1].coach;
  assert.match(second(true), /ATCH$/);
  assert.doesNotMatch(second(false), /ATCH$/);
});

Deno.test("an answer that is rare or on no list is still counted", () => {
  for (const word of ["cakes", "zorbo"]) {
    const report = reviewAfter({ word }, ["slate", "round", word]);
    assert.match(
      rowsOf(report).map(({ words }) => words).join(),
      /^\d{5} → ([1-9]\d*),\1 → ([1-9]\d*),\2 → ✓$/,
    );
    assert.match(textOf(report), /not a usual answer/);
  }
});

Deno.test("a match with no guess has a review that says so", () => {
  assert.match(textOf(reviewAfter({}, [])), /no guess to review/);
});

Deno.test("at one screen the turns are put in order, whoever opened and however it ended", () => {
  const misses = ["SLATE", "ROUND", "FUZZY", "MIGHT", "BLIMP", "CHORD"];
  for (const round of [0, 1, 2]) {
    for (let turns = 1; turns <= 6; turns++) {
      for (const guesses of [misses.slice(0, turns), [...misses.slice(0, turns - 1), "CRANE"]]) {
        const first = setUp(wordle, { word: "crane", players: "A,B,C", tries: 2 }, {
          seats: 3,
          round,
        });
        const view = viewOf(wordle, stop(play(wordle, first, ...guesses)));
        assert.deepEqual(turnsSeen(view, 0).map(({ clue }) => clue.word), guesses);
      }
    }
  }
});

Deno.test("a review covers every board at one screen, and one's own in a race", () => {
  const rows = (players) => {
    const first = setUp(wordle, { word: "crane", players }, { seats: 2 });
    return rowsOf(reviewOf(stop(play(wordle, first, [0, "nacre"], [1, "crane"])), { seat: 1 }));
  };
  assert.deepEqual(rows("A,B").map(({ words }) => words.split(" → ")[1]), ["1", "✓"]);
  assert.deepEqual(rows("").map(({ words }) => words), [`${WORDS.answers(5).length} → ✓`]);
});

Deno.test("long words are reviewed in two narrow tables", () => {
  const { blocks } = reviewAfter({ length: 8, word: "mountain" }, ["mountain"]);
  assert.deepEqual(blocks.flatMap(({ columns }) => columns?.join(" ") ?? []), [
    "Guess Coach Skill",
    "Guess Words Luck",
  ]);
});
