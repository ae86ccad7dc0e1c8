import assert from "node:assert/strict";
import * as fc from "fast-check";
import { GuessIndex } from "../../../../src/games/wordle/solver/mark_table.ts";
import { bestPaths } from "../../../../src/games/wordle/solver/search.ts";
import { buildStrategy } from "../../../../src/games/wordle/solver/strategy.ts";
import { WORDS } from "../../../support/rules.ts";
import { assertPlayable, exhaustiveTotal } from "./checking.ts";

function solve(answers, others, { opener = null, breadth = 10, onProgress = () => {} } = {}) {
  const guesses = [...new Set([...answers, ...others])];
  const index = new GuessIndex(guesses);
  const solveGroup = (group) => Promise.resolve(bestPaths(index, group, breadth));
  return buildStrategy({ answers, guesses, opener, breadth }, solveGroup, onProgress);
}

Deno.test("with room to try every guess, the bounds and the memo never lose the optimum", async () => {
  const word = fc.tuple(
    fc.constantFrom(..."ABCDEFGH"),
    fc.constantFrom(..."AAAB"),
    fc.constantFrom(..."CCD"),
  )
    .map((letters) => letters.join(""));
  const probe = fc.string({ unit: fc.constantFrom(..."ABCDEFGH"), minLength: 3, maxLength: 3 });
  await fc.assert(
    fc.asyncProperty(
      fc.uniqueArray(word, { minLength: 1, maxLength: 9, size: "max" }),
      fc.array(probe, { maxLength: 3 }),
      async (answers, probes) => {
        const solution = await solve(answers, probes, { breadth: 100 });
        assertPlayable(solution, answers, probes);
        assert.equal(solution.total, exhaustiveTotal(answers, [...answers, ...probes]));
      },
    ),
    { numRuns: 60 },
  );
});

Deno.test("a word that cannot win is played where it tells a family apart", async () => {
  const family = ["BILL", "FILL", "MILL", "PILL", "WILL"];
  const { total, paths } = await solve(family, ["BFMP"]);
  assert.equal(total, 10);
  assert.deepEqual(paths.WILL, ["BFMP", "WILL"]);
});

Deno.test("an opener is kept, even one that tells nothing or is the only answer", async () => {
  assert.equal((await solve(["BILL", "FILL"], ["ZZZZ"], { opener: "ZZZZ" })).total, 5);
  assert.deepEqual((await solve(["BILL"], [], { opener: "BILL" })).paths, { BILL: ["BILL"] });
});

Deno.test("a broader search beats the greedy one, and progress climbs to the end", async () => {
  const answers = WORDS.answers(4);
  const shares = [];
  const greedy = await solve(answers, [], { opener: "LATE", breadth: 1 });
  const broad = await solve(answers, [], { opener: "LATE", onProgress: (at) => shares.push(at) });
  assertPlayable(broad, answers, []);
  assert.ok(broad.total < greedy.total, `${broad.total} against ${greedy.total}`);
  assert.deepEqual(shares, shares.toSorted((a, b) => a - b));
  assert.ok(shares[0] < 0.5 && shares.at(-1) === 1);
});
