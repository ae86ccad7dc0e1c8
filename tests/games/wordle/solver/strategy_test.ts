import assert from "node:assert/strict";
import { seededRandom } from "../../../../src/core/random.ts";
import { buildStrategy } from "../../../../src/games/wordle/solver/strategy.ts";
import { sharedCount, solverWork } from "../../../../src/games/wordle/solver/worker.ts";
import { valueOf, WORDS } from "../../../support/rules.ts";
import { assertPlayable, exhaustiveTotal } from "./checking.ts";

const USUAL = { opener: null, breadth: 10, hard: false, tries: Infinity, prove: false };
const FAMILY = ["BILL", "FILL", "MILL", "PILL", "WILL"];
const RHYMES = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map((letter) => `${letter}ATCH`);
/** More cases, for a sweep: SOLVER_CASES=5000. */
const CASES = Number(Deno.env.get("SOLVER_CASES") ?? 150);

/** On this thread. `meddle` may change a job before it is done. */
function solve(answers, others, terms = {}, { meddle = (job) => job, shown = [] } = {}) {
  const guesses = [...new Set([...answers, ...others])];
  const work = solverWork({ guesses });
  return buildStrategy({ ...USUAL, answers, guesses, ...terms }, {
    run: (job) => Promise.resolve(work(meddle(job))),
    stop: sharedCount(),
    openBar: (label) => ({ show: (share) => shown.push([label, share]), [Symbol.dispose]() {} }),
  });
}

/** Few letters, some of them repeated, make rhymes and traps common. */
function smallPuzzle(seed) {
  const random = seededRandom(String(seed), "solver");
  const places = random.pick([
    ["ABCDEFGH", "AAAB", "CCD"],
    ["ABCDEF", "ABCDEF"],
    ["ABCDEFGHI", "X"],
    ["ABC", "ABC", "ABC", "ABC"],
    ["ЖÑÅBCDEF", "A", "TTЖ", "CÑ", "H", "AE"],
  ]);
  const words = (count, letters) =>
    Array.from(
      { length: count },
      () => places.map((at) => random.pick([...letters ?? at])).join(""),
    );
  const answers = [...new Set(words(random.pick([2, 6, 10, 14, 18])))];
  const probes = [...words(random.pick([0, 4])), ...words(random.pick([0, 3, 8]), places.join(""))];
  const terms = {
    hard: random.pick([false, true]),
    tries: random.pick([2, 3, 4, 4, 5, Infinity, Infinity]),
    opener: random.pick([...answers, ...probes, ...probes]),
  };
  // An opener of strange letters leaves the whole list to the search.
  if (random.pick([false, true])) probes.push(terms.opener = "Z".repeat(places.length));
  return { answers, probes, terms };
}

Deno.test("the prover agrees with brute force, whatever the lists, opener, mode and tries", async () => {
  const seen = new Set();
  for (let seed = 0; seed < CASES; seed++) {
    const { answers, probes, terms } = smallPuzzle(seed);
    const expected = exhaustiveTotal(answers, [...answers, ...probes], terms);
    const result = await solve(answers, probes, { ...terms, breadth: 1, prove: true });
    assert.equal(result.ok ? result.value.total : Infinity, expected, `seed ${seed}`);
    if (result.ok) assertPlayable(result.value, answers, probes, terms);
    assert.ok(result.ok ? result.value.proven : /^No strategy that opens with/.test(result.reason));
    seen.add(`${result.ok} ${terms.hard} ${answers.includes(terms.opener)}`);
  }
  assert.equal(seen.size, 8);
});

Deno.test("a word that cannot win tells a family apart, unless hard mode forbids it", async () => {
  const { total, paths } = valueOf(await solve(FAMILY, ["BFMP"]));
  assert.deepEqual([total, paths.WILL], [10, ["BFMP", "WILL"]]);
  const afterBill = async (hard) =>
    valueOf(await solve(FAMILY, ["BFMP"], { opener: "BILL", hard })).total;
  assert.deepEqual([await afterBill(false), await afterBill(true)], [13, 15]);
});

Deno.test("an opener is kept, even one that tells nothing or is the only answer", async () => {
  assert.equal(valueOf(await solve(["BILL", "FILL"], ["ZZZZ"], { opener: "ZZZZ" })).total, 5);
  assert.deepEqual(valueOf(await solve(["BILL"], [], { tries: 1 })).paths, { BILL: ["BILL"] });
});

Deno.test("a proof beats the greedy search, and each stage's bar reaches its end", async () => {
  const answers = WORDS.answers(4).filter((_, at) => at % 3 === 0);
  const [terms, shown] = [{ opener: answers[0], breadth: 1 }, []];
  const greedy = valueOf(await solve(answers, [], terms));
  const best = valueOf(await solve(answers, [], { ...terms, prove: true }, { shown }));
  assertPlayable(best, answers, []);
  assert.ok(best.total < greedy.total, `${best.total} against ${greedy.total}`);
  assert.deepEqual([greedy.proven, best.proven], [false, true]);
  assert.deepEqual([...new Map(shown).values()], [1, 1]);
});

Deno.test("a search that runs out of budget or is called off gives its best, unproven", async () => {
  const stop = sharedCount().fill(1);
  for (const [prove, change] of [[false, { budget: 1e6 }], [true, { stop }]]) {
    const meddle = (job) => ({ ...job, ...change });
    const terms = { opener: "BATCH", prove };
    const solution = valueOf(await solve(RHYMES, WORDS.answers(5), terms, { meddle }));
    assertPlayable(solution, RHYMES, WORDS.answers(5));
    assert.deepEqual([solution.proven, solution.cutShort], [false, true]);
  }
});

Deno.test("no strategy is said not to exist merely because the search was cut short", async () => {
  const meddle = (job) => ({ ...job, budget: 0 });
  const { reason } = await solve(RHYMES, WORDS.answers(5), { opener: "BATCH", tries: 6 }, {
    meddle,
  });
  assert.match(reason, /cut short before it met a strategy that finds every answer within 6 tries/);
});

Deno.test("rhymes that can only be tried in turn are settled without trying every order", async () => {
  const unasked = { hard: true, prove: true, tries: 6, mayOverrun: true };
  const { total, proven, tries } = valueOf(await solve(RHYMES, [], unasked));
  assert.deepEqual([total, proven, tries], [26 * 27 / 2, true, null]);
  const { reason } = await solve(RHYMES, [], { hard: true, tries: 25 });
  assert.match(reason, /No strategy .* 10 most promising words .* within 25 tries in hard mode/);
});
