import assert from "node:assert/strict";
import { wordle } from "../../../src/games/wordle/game.ts";
import { createLexicon, play, setUp, WORDS } from "../../support/rules.ts";
import { reviewOf } from "./coach_support.ts";

const FAMILY = createLexicon(["BZ", "CZ", "DZ", "BC"]);
const RHYMES = createLexicon([..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map((letter) => `${letter}ATCH`));

function perfectPlay(options, guesses, words = WORDS) {
  const { blocks } = reviewOf(play(wordle, setUp(wordle, options, { words }), ...guesses), {
    words,
  });
  return blocks.find(({ text }) => text?.startsWith("Perfect play"))?.text;
}

Deno.test("a review sets the costliest guess beside perfect play", () => {
  assert.equal(
    perfectPlay({ word: "dz" }, ["dz"], FAMILY),
    "Perfect play: with 4 words possible, BC finishes in 1.75 guesses on average, and DZ in 2.00.",
  );
  assert.match(
    perfectPlay({ word: "dz", tries: 2 }, ["dz"], FAMILY),
    /BC finishes in 1.75 .* always in time. DZ could have run out of tries/,
  );
  assert.match(perfectPlay({ word: "dz" }, ["bc", "dz"], FAMILY), /no familiar word .* than BC\.$/);
});

Deno.test("perfect play obeys hard mode", () => {
  const best = (hard) =>
    perfectPlay({ word: "watch", hard, tries: 10 }, ["catch", "batch", "watch"]);
  assert.match(best(false), /possible, (?!.ATCH)\w{5} finishes/);
  assert.match(best(true), /no familiar word .* than BATCH or WATCH/);
});

Deno.test("nothing is called perfect that was not proven", () => {
  assert.equal(perfectPlay({ word: "fuzzy" }, ["fuzzy"]), undefined);
  assert.equal(perfectPlay({ word: "cakes" }, ["bakes", "cakes"]), undefined);
  assert.equal(perfectPlay({ word: "zatch", tries: 20 }, ["zatch"], RHYMES), undefined);
});
