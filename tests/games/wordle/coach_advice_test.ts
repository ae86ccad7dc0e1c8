import assert from "node:assert/strict";
import { isDecent } from "../../../src/games/shared/decency.ts";
import { wordle } from "../../../src/games/wordle/game.ts";
import { adviceFor, createLexicon, play, setUp, valueOf, WORDS } from "../../support/rules.ts";
import { openTable } from "../../support/table.ts";
import { followAdvice } from "./coach_support.ts";

const FAMILY = ["BATCH", "CATCH", "HATCH", "LATCH", "MATCH", "PATCH", "WATCH"];

function hintAfter(options, guesses, { words = WORDS, seats = 1, seat = 0 } = {}) {
  const state = play(wordle, setUp(wordle, options, { words, seats }), ...guesses);
  return valueOf(adviceFor(wordle, state, { words, seat }));
}

Deno.test("every strength solves every length in familiar words, in hard mode too", () => {
  for (const length of [4, 5, 6, 7, 8]) {
    for (const strength of ["casual", "fair", "expert"]) {
      for (const hard of [false, true]) {
        const { guesses, won } = followAdvice({ length, hard, tries: 20 }, {
          strength,
          seed: `${hard}`,
        });
        assert.ok(won, `${strength}: ${guesses}`);
        assert.equal(new Set(guesses).size, guesses.length);
        assert.deepEqual(guesses.filter((word) => !WORDS.answers(length).includes(word)), []);
      }
    }
  }
});

Deno.test("stronger bots need fewer guesses", () => {
  const [casual, fair, expert] = ["casual", "fair", "expert"].map((strength) =>
    Array.from(
      { length: 40 },
      (_, seed) => followAdvice({ length: 4, tries: 20 }, { strength, seed }),
    )
      .flatMap(({ guesses }) => guesses).length
  );
  assert.ok(casual > fair && fair > expert, `${[casual, fair, expert]}`);
});

Deno.test("a hint probes a family of words, except in hard mode or on the last try", () => {
  const hint = (options) =>
    hintAfter({ word: "watch", ...options }, ["catch"], { words: createLexicon(FAMILY) });
  assert.doesNotMatch(hint({}).command, /atch$/);
  assert.match(hint({}).why, /^6 words fit\. This probe/);
  assert.match(hint({ hard: true }).command, /atch$/);
  assert.match(hint({ tries: 2 }).command, /atch$/);
});

Deno.test("at one screen advice uses every board, and in a race only its own", () => {
  const hint = (players) =>
    hintAfter({ word: "crane", players }, [[0, "nacre"]], { seats: 2, seat: 1 });
  assert.equal(hint("Ada,Bo").command, "crane");
  assert.match(hint("").why, /^1,\d{3} words fit/);
});

Deno.test("own words are solved at any length, listed in a dictionary or not", () => {
  for (const own of [["ZORBO", "ZORBA", "QUXLY"], ["OX", "AX"], ["HIPPOPOTAMUS", "REFRIGERATOR"]]) {
    const { won, guesses } = followAdvice({ word: own[1] }, { words: createLexicon(own) });
    assert.ok(won && guesses.length <= 2, `${guesses}`);
  }
});

Deno.test("a rare answer is narrowed down with familiar words before it is named", () => {
  for (const word of ["cakes", "fjord", "nacre"]) {
    const { won, guesses } = followAdvice({ word, tries: 20 });
    assert.ok(won, `${guesses}`);
    assert.deepEqual(guesses.slice(0, -1).filter((each) => !WORDS.answers(5).includes(each)), []);
  }
});

Deno.test("an answer on no list is spelled out from the clues", () => {
  for (const word of ["zorbo", "qxjvk", "aaaaa"]) {
    for (const strength of ["casual", "expert"]) {
      const { won, guesses } = followAdvice({ word, tries: 20 }, { strength });
      assert.ok(won, `${guesses}`);
    }
  }
});

Deno.test("an offensive word is not suggested, even when no other listed word fits", () => {
  assert.ok(WORDS.isWord("WHORE") && !isDecent("WHORE") && !isDecent("WHORES"));
  const { command } = hintAfter({ word: "xhore" }, ["shore", "chore"]);
  assert.ok(WORDS.answers(5).includes(command.toUpperCase()), command);
});

Deno.test("bots at a table race to the end", async () => {
  const { joinAsOwner, clock } = openTable(
    "wordle",
    { bots: 2, strength: "expert", word: "crane" },
    { startsAt: 1 },
  );
  const ada = await joinAsOwner("Ada");
  await ada.send({ type: "giveup" });
  await clock.advance(60_000);
  assert.deepEqual(ada.state.view.boards.map(({ rows }) => rows.at(-1)?.word), [
    undefined,
    "CRANE",
    "CRANE",
  ]);
});
