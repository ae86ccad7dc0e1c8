import assert from "node:assert/strict";
import * as fc from "fast-check";
import { GuessIndex, MarkTable } from "../../../../src/games/wordle/solver/mark_table.ts";
import { markGuess } from "../../../../src/games/wordle/marks.ts";
import { NEEDS_SHARED_DATA, SHARED_DATA } from "../../../support/files.ts";

const asNumber = (marks) => [...marks].reduceRight((sum, mark) => 3 * sum + "BYG".indexOf(mark), 0);

Deno.test("the table marks as the rules do, at every length and with repeated letters", () => {
  const lists = fc.integer({ min: 2, max: 12 }).chain((length) => {
    const word = fc.string({
      unit: fc.constantFrom(..."ABCD"),
      minLength: length,
      maxLength: length,
    });
    return fc.tuple(fc.array(word, { minLength: 1 }), fc.array(word, { minLength: 1 }));
  });
  fc.assert(fc.property(lists, ([guesses, answers]) => {
    const table = new MarkTable(new GuessIndex(guesses), answers);
    assert.deepEqual(
      guesses.map((_, guess) => answers.map((_, answer) => table.marks(guess, answer))),
      guesses.map((guess) => answers.map((answer) => asNumber(markGuess(guess, answer)))),
    );
  }));
});

Deno.test("groups hold the answers that a guess cannot tell apart, less the one it solves", () => {
  const table = new MarkTable(new GuessIndex(["BAKE"]), ["CAKE", "BAKE", "BIKE", "LAKE"]);
  assert.deepEqual(table.groupsLeft(0, [0, 1, 2, 3]), [[0, 3], [2]]);
});

Deno.test("the table agrees with the published marks", NEEDS_SHARED_DATA, () => {
  const text = Deno.readTextFileSync(`${SHARED_DATA}wordle/marks.tsv`).toUpperCase();
  const rows = [...text.matchAll(/^(\w{5})\t(\w{5})\t([GYB]{5})$/gm)];
  assert.ok(rows.length >= 238);
  for (const [, guess, answer, marks] of rows) {
    assert.equal(new MarkTable(new GuessIndex([guess]), [answer]).marks(0, 0), asNumber(marks));
  }
});
