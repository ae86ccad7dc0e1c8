import assert from "node:assert/strict";
import { markGuess } from "../../../src/games/wordle/marks.ts";
import { statistics } from "../../../src/games/wordle/rules/statistics.ts";

function record(guesses) {
  return {
    detail: {
      daily: null,
      rows: guesses.map((word) => ({ word, marks: markGuess(word, "THOSE") })),
    },
  };
}

function under(blocks, heading) {
  return blocks[blocks.findIndex(({ text }) => text?.startsWith(heading)) + 1];
}

Deno.test("statistics count guesses, openers and each letter's marks by position", () => {
  const blocks = statistics(
    [record(["GEESE", "THOSE"]), record(["GEESE"]), record(["THOSE"])],
  );
  assert.deepEqual(under(blocks, "Guesses").bars.map(({ value }) => value), [1, 1, 0, 0, 0, 0, 1]);
  assert.deepEqual(under(blocks, "Favourite").bars, [{ label: "GEESE", value: 2 }, {
    label: "THOSE",
    value: 1,
  }]);
  assert.deepEqual(under(blocks, "Letters played").heat, { E: 8, S: 4, G: 2, H: 2, O: 2, T: 2 });
  assert.deepEqual(under(blocks, "How each").rows[0], ["E", "8", "4 (50%)", "0 (0%)", "4 (50%)"]);
  assert.deepEqual(under(blocks, "Letters by").rows[0], ["E", "·", "0/0/2", "0/0/2", "·", "4/0/0"]);
});
