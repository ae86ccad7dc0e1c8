import assert from "node:assert/strict";
import { assertPlayable } from "../games/wordle/solver/checking.ts";
import { runParlor, startParlor } from "../support/cli.ts";
import { NEEDS_SHARED_DATA, SHARED_DATA, tempFolder, wordsIn } from "../support/files.ts";
import { WORDS } from "../support/rules.ts";
import { until } from "../support/waiting.ts";

const RHYMES = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map((letter) => `${letter}ATCH`);
const FILES = {
  "family.txt": "bill\nfill\nmill\npill\nwill\nbill\n",
  "probes.txt": "bump\nwhip\n",
  "mixed.txt": "bill\ncrane\n",
  "three.txt": "cat\ndog\n",
  "cats.csv": "cat,кот\nmouth,рот\nwhale,кит\n",
  "spanish.txt": "cañón\ncanon\n",
  "empty.txt": "",
  "huge.txt": "crane\n".repeat(500_001),
};

async function solve(...args) {
  using folder = tempFolder();
  for (const name of args.filter((arg) => arg in FILES)) {
    Deno.writeTextFileSync(`${folder.path}/${name}`, FILES[name]);
  }
  return await runParlor(["solve", ...args], [], { cwd: folder.path });
}

Deno.test(
  "solve proves the best total in hard mode on the original lists",
  NEEDS_SHARED_DATA,
  async () => {
    const [answers, guesses] = ["answers", "guesses"].map((name) =>
      `${SHARED_DATA}wordle/${name}.txt`
    );
    const flags = "--opener salet --hard --prove --json".split(" ");
    const { objects: [solution] } = await solve(
      "--answers",
      answers,
      "--guesses",
      guesses,
      ...flags,
    );
    assertPlayable(solution, wordsIn(answers), wordsIn(guesses), { hard: true, tries: 6 });
    assert.deepEqual([solution.total, solution.proven, solution.paths.CIGAR[0]], [
      8122,
      true,
      "SALET",
    ]);
  },
);

Deno.test("Ctrl-C during a proof prints the best so far", async () => {
  using folder = tempFolder();
  Deno.writeTextFileSync(`${folder.path}/rhymes.txt`, RHYMES.join("\n"));
  const flags = "--answers rhymes.txt --opener batch --breadth 1 --prove --json".split(" ");
  await using parlor = startParlor(["solve", ...flags], { cwd: folder.path });
  await until(() => /Proving \d+ best/.test(parlor.text.stderr));
  const { code, stderr } = await parlor.kill("SIGINT");
  const [solution] = parlor.objects();
  assertPlayable(solution, RHYMES, WORDS.guesses(5));
  assert.deepEqual([code, solution.proven, solution.cutShort], [0, false, true]);
  assert.match(stderr, /cut short/);
});

Deno.test("a proof shows its progress to a pipe in whole lines, on standard error", async () => {
  const flags = "--answers family.txt --guesses probes.txt --prove --json".split(" ");
  const { objects, stderr } = await solve(...flags);
  assert.equal(objects.length, 1);
  assert.match(stderr, /^Proving 11 best ·{30} 0% +\d+ s, Ctrl-C stops$/m);
  assert.match(stderr, /\nProving 11 best ■{30} 100% +\d+ s, Ctrl-C stops\n$/);
});

Deno.test("solve uses Parlor's own lists, with JSON alone on standard output", async () => {
  const { code, objects, stderr } = await solve("--opener", "crane", "--json");
  assert.deepEqual([code, objects.length], [0, 1]);
  assertPlayable(objects[0], WORDS.answers(5), WORDS.guesses(5));
  assert.equal(objects[0].proven, false);
  assert.match(stderr, /^Searching ■+ 100%\n$/);
});

Deno.test("solve sums a strategy up for people", async () => {
  const { stdout } = await solve("--answers", "family.txt", "--guesses", "probes.txt", "--prove");
  assert.match(
    stdout,
    /A strategy for 5 answers\nOpener BUMP +Guesses in all 11 +Mean 2.2000 +Worst 3/,
  );
  assert.match(stdout, /BUMP → FILL → WILL/);
  assert.match(stdout, /Proven: no strategy from this opener/);
});

Deno.test("solve reads any column, in any alphabet", async () => {
  const flags =
    "--answers cats.csv --guesses cats.csv --column 2 --opener кот --hard --prove --json";
  const { objects: [{ paths }] } = await solve(...flags.split(" "));
  assert.deepEqual(paths, { КОТ: ["КОТ"], РОТ: ["КОТ", "РОТ"], КИТ: ["КОТ", "КИТ"] });
});

Deno.test("solve keeps a language's own letters apart", async () => {
  const flags = "--answers spanish.txt --guesses spanish.txt --language es --opener cañón --json";
  const { objects: [{ paths }] } = await solve(...flags.split(" "));
  assert.deepEqual(paths, { CAÑON: ["CAÑON"], CANON: ["CAÑON", "CANON"] });
});

Deno.test("solve says what is wrong with its input", async () => {
  const cases = [
    [["--answers", "mixed.txt"], /CRANE in mixed.txt has 5 letters, not 4/],
    [["--answers", "family.txt", "--guesses", "three.txt"], /CAT in three.txt has 3 letters/],
    [["--guesses", "three.txt"], /no answers of 3 letters. Give a list with --answers/],
    [["--language", "es"], /Give one with --answers/],
    [["--opener", "cat"], /must be 5 letters/],
    [["--opener", "zzzzz"], /ZZZZZ is not among the guesses/],
    [["--breadth", "0"], /--breadth.*from 1 to 100/],
    [
      ["--answers", "family.txt", "--opener", "bill", "--tries", "2"],
      /No strategy .* BILL .* 2 tries/,
    ],
    [["--answers", "empty.txt"], /empty.txt/],
    [["--guesses", "huge.txt"], /huge.txt is over 3 MB/],
    [["--answers", "missing.txt"], /missing.txt/],
  ];
  for (const [args, expected] of cases) {
    const { code, stdout, stderr } = await solve(...args);
    assert.match(stderr, expected);
    assert.ok(code > 0 && stdout === "", `${args} gave ${code}`);
  }
});
