import assert from "node:assert/strict";
import { assertPlayable } from "../games/wordle/solver/checking.ts";
import { runParlor } from "../support/cli.ts";
import { NEEDS_SHARED_DATA, SHARED_DATA, tempFolder, wordsIn } from "../support/files.ts";
import { WORDS } from "../support/rules.ts";

const FILES = {
  "family.txt": "bill\nfill\nmill\npill\nwill\nbill\n",
  "probes.txt": "bump\nwhip\n",
  "mixed.txt": "bill\ncrane\n",
  "three.txt": "cat\ndog\n",
  "empty.txt": "",
};

async function solve(...args) {
  using folder = tempFolder();
  for (const name in FILES) Deno.writeTextFileSync(`${folder.path}/${name}`, FILES[name]);
  return await runParlor(["solve", ...args], [], { cwd: folder.path });
}

Deno.test("solve reaches the proven optimum on the original lists", NEEDS_SHARED_DATA, async () => {
  const [answers, guesses] = ["answers", "guesses"].map((name) =>
    `${SHARED_DATA}wordle/${name}.txt`
  );
  const { objects } = await solve(
    "--answers",
    answers,
    "--guesses",
    guesses,
    "--opener",
    "salet",
    "--json",
  );
  assertPlayable(objects[0], wordsIn(answers), wordsIn(guesses));
  assert.equal(objects[0].total, 7920);
  assert.equal(objects[0].paths.CIGAR[0], "SALET");
});

Deno.test("solve uses Parlor's own lists, with JSON alone on standard output", async () => {
  const { code, objects, stderr } = await solve("--opener", "crane", "--json");
  assert.deepEqual([code, objects.length], [0, 1]);
  assertPlayable(objects[0], WORDS.answers(5), WORDS.guesses(5));
  assert.match(stderr, /^Searching ■+ 100%\n$/);
});

Deno.test("solve sums a strategy up for people", async () => {
  const { stdout } = await solve("--answers", "family.txt", "--guesses", "probes.txt");
  assert.match(
    stdout,
    /A strategy for 5 answers\nOpener BUMP +Guesses in all 11 +Mean 2.2000 +Worst 3/,
  );
  assert.match(stdout, /BUMP → FILL → WILL/);
});

Deno.test("solve says what is wrong with its input", async () => {
  const cases = [
    [["--answers", "mixed.txt"], /CRANE in mixed.txt has 5 letters, not 4/],
    [["--answers", "family.txt", "--guesses", "three.txt"], /CAT in three.txt has 3 letters/],
    [["--guesses", "three.txt"], /no answers of 3 letters. Give a list with --answers/],
    [["--opener", "cat"], /must be 5 letters/],
    [["--opener", "zzzzz"], /ZZZZZ is not among the guesses/],
    [["--breadth", "0"], /--breadth.*from 1 to 100/],
    [["--answers", "empty.txt"], /empty.txt/],
    [["--answers", "missing.txt"], /missing.txt/],
  ];
  for (const [args, expected] of cases) {
    const { code, stdout, stderr } = await solve(...args);
    assert.match(stderr, expected);
    assert.ok(code > 0 && stdout === "", `${args} gave ${code}`);
  }
});
