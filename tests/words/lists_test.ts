import assert from "node:assert/strict";
import { createLexicon } from "../support/rules.ts";
import { everyWord } from "../../src/games/shared/guess_list.ts";

Deno.test("every listed guess is found, and nothing between or beyond them", () => {
  const { isWord } = createLexicon();
  const listed = everyWord.trimEnd().toUpperCase().split("\n");
  assert.deepEqual(listed.filter((word) => !isWord(word)), []);
  const near = ["", "CRANX", "CRAN E", "CRANE\nCRANED", "ZZZZZZZZ", "É", ".*"];
  assert.deepEqual(near.filter(isWord), []);
});
