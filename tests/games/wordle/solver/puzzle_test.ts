import assert from "node:assert/strict";
import { puzzleFrom } from "../../../../src/games/wordle/solver/puzzle.ts";
import { valueOf } from "../../../support/rules.ts";

function listOf(count) {
  const words = Array.from({ length: count }, (_, at) => at.toString(26).padStart(5, "0"));
  return { source: "list.txt", words };
}

Deno.test("lists past the stated size are refused, and Parlor's own are within it", () => {
  const sized = (answers, guesses) =>
    puzzleFrom({ answers: listOf(answers), guesses: listOf(guesses) });
  assert.ok(sized(2500, 100_000).ok);
  assert.match(sized(2501, 100_000).reason, /too long, with 2,501 answers.* 250,000,000/);
  assert.match(sized(1, 100_001).reason, /Keep to 100,000 guesses/);
  for (const length of "45678") assert.ok(puzzleFrom({ length }).ok);
});

Deno.test("tries have no limit unless one is given, which must be a whole number", () => {
  const lists = { answers: listOf(3), guesses: listOf(3) };
  assert.equal(valueOf(puzzleFrom(lists)).tries, Infinity);
  assert.equal(valueOf(puzzleFrom({ ...lists, tries: "6" })).tries, 6);
  for (const tries of ["0", "2.5", "six", ""]) {
    assert.match(puzzleFrom({ ...lists, tries }).reason, /--tries.*from 1 to 100/);
  }
});
