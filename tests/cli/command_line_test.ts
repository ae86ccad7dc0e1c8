import assert from "node:assert/strict";
import config from "../../deno.json" with { type: "json" };
import { runParlor } from "../support/cli.ts";
import { tempFolder } from "../support/files.ts";

Deno.test("--json answers each command with exactly one object", async () => {
  const typed = [
    "geese",
    "cranx",
    "/HINT",
    "/nonsense",
    "ThOsE",
    "crane",
    "/again",
    "/giveup",
    "/giveup",
  ];
  const { code, objects, stderr } = await runParlor(["--word", "those", "--json", "wordle"], typed);
  assert.deepEqual([code, stderr], [0, ""]);
  assert.deepEqual(
    objects.map(({ type, status }) => status ?? type),
    [
      "playing",
      "playing",
      "refused",
      "hint",
      "refused",
      "over",
      "refused",
      "playing",
      "over",
      "refused",
    ],
  );
  assert.deepEqual(objects[2], { type: "refused", reason: "CRANX is not in the word list." });
  assert.deepEqual([objects[5].winners, objects[5].view.answer, objects[8].winners], [
    [0],
    "THOSE",
    [],
  ]);
});

Deno.test("line mode speaks in sentences, with no escape codes", async () => {
  const { stdout } = await runParlor(["wordle", "--word", "those", "--name", "Ada"], [
    "geese",
    "those",
  ], { env: { NO_COLOR: "" } });
  assert.match(
    stdout,
    /GEESE: G not in the word, E one too many, .* E right place\.\nIn the word: E S\. Ruled out: G\./,
  );
  assert.match(stdout, /Ada wins! The word was THOSE/);
  assert.ok(!stdout.includes("\x1b"));
});

Deno.test("a wrong flag or command exits with 2, and a suggestion", async () => {
  const cases = [
    [["wordel"], /Did you mean wordle/],
    [["wordle", "--trie", "3"], /Did you mean --tries/],
    [["wordle", "--tries", "21"], /from 1 to 20/],
    [["wordle", "--word", "ab1de", "--host", "--bind", "127.0.0.1"], /must be 2 to 12 letters/],
    [["wordle", "--seats", "2"], /Add --host/],
    [["wordle", "--players", "Ada"], /two to four names/],
  ];
  await Promise.all(cases.map(async ([args, complaint]) => {
    const { code, stdout, stderr } = await runParlor(args);
    assert.deepEqual([code, stdout], [2, ""], args.join(" "));
    assert.match(stderr, complaint);
  }));
});

Deno.test("there is a version, and help for every command", async () => {
  assert.equal((await runParlor(["--version"])).stdout, `${config.version}\n`);
  const { stdout } = await runParlor(["--help"]);
  assert.match(stdout, /Examples:\n {2}parlor /);
  const commands = [...stdout.matchAll(/^ {2}(?!parlor|help)([a-z]+)\S* \[options\]/gm)].map((
    [, name],
  ) => name);
  assert.ok(commands.length >= 5);
  for (const name of commands) {
    assert.match((await runParlor([name, "--help"])).stdout, new RegExp(`Usage: parlor ${name}`));
  }
});

Deno.test("the menu sets up a game, with five tries as a named choice", async () => {
  const { code, stdout } = await runParlor([], ["1", "2", "Five (tight)", "start"]);
  assert.equal(code, 0);
  assert.match(stdout, /Find the 5-letter word in 5 tries/);
});

Deno.test("resume goes on exactly where a match was, hard mode included", async () => {
  using folder = tempFolder();
  const run = (args, lines) => runParlor([...args, "--json"], lines, { dataDir: folder.path });
  const first = await run(["wordle", "--word", "cynic", "--hard", "--name", "Ada"], ["cecum"]);
  const { objects } = await run(["resume"], ["candy", "cynic"]);
  assert.deepEqual(objects[0].view, first.objects[1].view);
  assert.match(objects[1].reason, /must use C 2 times/);
  assert.deepEqual([objects[2].winners, objects[2].players], [[0], ["Ada"]]);
  const { code, stderr } = await run(["resume"]);
  assert.deepEqual([code, stderr.includes("no unfinished match")], [1, true]);

  const [{ id }] = (await run(["replay"])).objects;
  const frames = (await run(["replay", id.slice(0, 4)])).objects;
  assert.deepEqual(frames.map(({ view }) => view.boards[0].rows.length), [0, 1, 2]);
});

Deno.test("records move to another machine; a second or a bad import changes nothing", async () => {
  using here = tempFolder();
  using there = tempFolder();
  const file = `${here.path}/records.json`;
  const at = ({ path }, ...args) => runParlor(args, [], { dataDir: path });
  await runParlor(["wordle", "--word", "those"], ["geese", "those"], { dataDir: here.path });
  await at(here, "stats", "--export", file);
  assert.equal((await at(there, "stats", "--import", file)).stdout, "Added 1 record.\n");
  assert.equal(
    (await at(there, "stats", "--import", file)).stdout,
    "Added 0 records; 1 already here.\n",
  );

  const { records: [good], ...envelope } = JSON.parse(Deno.readTextFileSync(file));
  const damaged = [{ ...good, match: "new" }, { ...good, match: "bad", detail: { rows: 7 } }];
  for (const text of ["[1, 2", JSON.stringify({ ...envelope, records: damaged })]) {
    Deno.writeTextFileSync(file, text);
    const { code, stderr } = await at(there, "stats", "--import", file);
    assert.deepEqual([code, stderr.startsWith("Nothing was imported")], [1, true]);
  }
  const moved = (await at(there, "stats")).stdout;
  assert.match(moved, /Played 1 +Won 100%[^]*GEESE ■/);
  assert.equal(moved, (await at(here, "stats")).stdout);
});

Deno.test("help is no wider than a terminal, and a solo game's leaves the table out", async () => {
  const { stdout } = await runParlor(["--help"]);
  assert.deepEqual(stdout.split("\n").filter(({ length }) => length > 80), []);
  const { stdout: commands } = await runParlor(["dungeon"], ["/help"]);
  assert.deepEqual(["/hint", "/remove", "/review"].map((name) => commands.includes(name)), [
    true,
    false,
    false,
  ]);
});

Deno.test("a failed write names the file, and no system call", async () => {
  using folder = tempFolder();
  const path = `${folder.path}/missing/records.json`;
  const { code, stderr } = await runParlor(["stats", "--export", path]);
  assert.deepEqual([code, stderr], [1, `No such file or directory: ${path}\n`]);
});
