import assert from "node:assert/strict";
import { FIVE } from "../games/hangman/support.ts";
import { runParlor } from "../support/cli.ts";
import { tempFolder } from "../support/files.ts";

Deno.test("--json answers each command once, and the opener rotates", async () => {
  const args = ["hangman", "--json", "--word", "alpha", "--players", "Ada,Bo"];
  const { code, objects } = await runParlor(args, ["p", "a", "a", "z", "alpha", "/again"]);
  assert.equal(code, 0);
  assert.deepEqual(
    objects.map(({ type, seat, view }) =>
      view ? [seat, view.pattern, view.triesLeft, view.scores, view.answer] : type
    ),
    [
      [0, "_____", 6, [0, 0], null],
      [0, "__P__", 6, [1, 0], null],
      [0, "A_P_A", 6, [3, 0], null],
      "refused",
      [1, "A_P_A", 5, [3, 0], null],
      [0, "ALPHA", 5, [3, 2], "ALPHA"],
      [1, "_____", 6, [0, 0], null],
    ],
  );
});

Deno.test("line mode tells an odds match, which resumes without its word file", async () => {
  using folder = tempFolder();
  const [file, where] = [`${folder.path}/words.txt`, { dataDir: folder.path }];
  Deno.writeTextFileSync(file, FIVE.join("\n"));
  const args = ["hangman", "--mode", "odds", "--words", file, "--word", "bug"];
  const first = await runParlor(args, ["/hint", "1 c", "2", "rounds"], where);
  assert.match(first.stdout, /Place 1: C 60%, B 40%\.[^]*Hint: 1 c\. The best odds/);
  assert.match(first.stdout, /No C in place 1\.\nDrawn on the gallows: the head[^]*Words left: 2/);
  assert.match(first.stdout, /3 e:\nPlace 2: A 50%, U 50%\.\n[^]*No round has finished/);
  Deno.removeSync(file);
  const second = await runParlor(["resume"], ["2 u", "finish"], where);
  assert.match(second.stdout, /BUG, 4 tries, won by Tester\.\nTester wins with 20 points!/);
});

Deno.test("line mode pops balloons, and never prints a secret word early", async () => {
  const args = ["hangman", "--players", "Ada,Bo", "--setter"];
  const { stdout } = await runParlor(args, ["jazz 4", "jazz", "e", "z"]);
  assert.match(stdout, /Ada, type a secret word[^]*The secret must be/);
  assert.match(stdout, /Bo: No E\.\nA balloon pops[^]*Word: _ _ Z Z\n.*Guessed: E, Z/);
  assert.doesNotMatch(stdout, /jazz/i);
});

Deno.test("a word outside the odds dictionary is a usage error", async () => {
  const { code, stderr } = await runParlor(["hangman", "--mode", "odds", "--word", "zzz"]);
  assert.equal(code, 2);
  assert.match(stderr, /not in the dictionary/);
});
