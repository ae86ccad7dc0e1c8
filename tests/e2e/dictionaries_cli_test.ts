import assert from "node:assert/strict";
import { runParlor } from "../support/cli.ts";
import { ROOT, tempFolder } from "../support/files.ts";
import { mockOpenLibrary } from "../support/open_library.ts";

const FILES = `${ROOT}tests/fixtures/word_files`;
const WEEK_9 = ["BADGER", "NAIVE", "OTTER", "SQUIRREL"];

Deno.test("words prints the list, and counts the rest on standard error", async () => {
  const { code, stdout, stderr } = await runParlor(["words", `${FILES}/week9.txt`]);
  assert.deepEqual([code, stdout], [0, `${WEEK_9.join("\n")}\n`]);
  assert.match(stderr, /Phrases such as "ice cream", "well-known" play too/);
});

Deno.test("a missing file, a folder and an ambiguous file each fail with a reason", async () => {
  const failures = [
    [["words", `${FILES}/none.txt`], /There is no file/],
    [["wordle", "--words", FILES], /is a folder/],
    [["dict", "import", `${FILES}/two_languages.csv`], /ambiguous/],
  ];
  for (const [args, reason] of failures) {
    const { code, stdout, stderr } = await runParlor(args);
    assert.deepEqual([code, stdout], [1, ""]);
    assert.match(stderr, reason);
  }
});

Deno.test("Wordle takes its answer from --words", async () => {
  const args = ["wordle", "--json", "--words", `${FILES}/week9.txt`];
  const { objects } = await runParlor(args, ["/giveup"]);
  assert.ok(WEEK_9.includes(objects.findLast(({ type }) => type === "state").view.answer));
});

Deno.test("dictionaries are added, used, shown and removed across runs", async () => {
  await using library = mockOpenLibrary();
  using folder = tempFolder();
  const dict = (...args) =>
    runParlor(["dict", ...args], [], { dataDir: folder.path, env: library.env });
  const added = await dict("add", "ol27448w", "--json");
  assert.equal(added.objects[0].id, "OL27448W");
  assert.match(added.stderr, /Fetching OL27448W/);
  const imported = await dict("--json", "import", `${FILES}/week9.txt`);
  assert.deepEqual(imported.objects, [{ id: "week9", title: "week9", words: WEEK_9 }]);
  await dict("use", "week9");
  assert.match((await dict("list")).stdout, /week9 +6 +active/);
  assert.match(
    (await dict("show")).stdout,
    /6 words\nUnder 6.* 33%\n6 .* 17%\n7–9 .* 33%\n10\+ .* 17%/,
  );
  assert.match((await dict("remove", "week9")).stdout, /active dictionary is now "common"/);
});

Deno.test("the menu recovers from a wrong path, imports a file and adds a book", async () => {
  await using library = mockOpenLibrary();
  const typed = [
    "Dictionaries",
    ...["Import a word file", `${FILES}/none.txt`],
    ...["Import a word file", `'${FILES}/week9.txt'`, "Make it the active one"],
    ...["Add a book from Open Library", "OL27448W", "Remove it"],
    ...["Back", "Quit"],
  ];
  const { code, stdout } = await runParlor([], typed, { env: library.env });
  assert.equal(code, 0);
  assert.match(stdout, /no file[^]*week9 \(6 words, active\)[^]*7–9 letters[^]*Removed "The Lord/);
});

Deno.test("a resumed lesson reads its file as it did before", async () => {
  const dataDir = Deno.makeTempDirSync();
  Deno.writeTextFileSync(`${dataDir}/cards.csv`, "year,año\n");
  const flags = ["--column", "2", "--language", "es", "--json"];
  await runParlor(["lesson", `${dataDir}/cards.csv`, ...flags], ["a"], { dataDir });
  const resumed = await runParlor(["resume", "--json"], ["año"], { dataDir });
  const views = resumed.stdout.trim().split("\n").flatMap((line) => JSON.parse(line).view ?? []);
  const { stdout } = await runParlor(["results", "--csv"], [], { dataDir });
  Deno.removeSync(dataDir, { recursive: true });
  assert.equal(resumed.stderr, "");
  assert.ok(views.some(({ answer, clue }) => answer === "AÑO" && clue === "year"));
  assert.match(stdout, /\r\n1,hangman,año,.*,yes,1,/);
});

Deno.test("a lesson asks which side of a card is the word, whatever the separator", async () => {
  using folder = tempFolder();
  for (const [name, separator] of [["cards.txt", "\t"], ["cards.csv", ","]]) {
    const path = `${folder.path}/${name}`;
    Deno.writeTextFileSync(path, "gato|cat\nperro|dog\ncasa|house\n".replaceAll("|", separator));
    const { code, stderr } = await runParlor(["lesson", path, "--json"]);
    assert.equal(code, 1);
    assert.match(stderr, /column 1 \(gato…\) or column 2 \(cat…\). Choose with --column/);
  }
});
