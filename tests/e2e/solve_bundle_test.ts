import assert from "node:assert/strict";
import { PLAY, runParlor, startParlor } from "../support/cli.ts";
import { ROOT, tempFolder } from "../support/files.ts";

Deno.test("the program as one file starts itself as a worker, for solve and the coach", async () => {
  using folder = tempFolder();
  const file = `${folder.path}/parlor.js`;
  const args = ["bundle", "--quiet", "-o", file, "main.ts"];
  assert.ok((await new Deno.Command(Deno.execPath(), { args, cwd: ROOT }).output()).success);
  const bundled = { program: [...PLAY.slice(0, -1), file], cwd: folder.path };

  const solved = await runParlor(
    ["solve", "--length", "4", "--opener", "late", "--json"],
    [],
    bundled,
  );
  assert.deepEqual(solved.objects[0].paths.LATE, ["LATE"]);

  await using game = startParlor(["wordle", "--word", "crane", "--json"], bundled);
  await game.type("crate", "/hint");
  assert.match((await game.waitFor(({ type }) => type === "hint")).command, /^[a-z]{5}$/);
  await game.type("crane", "/review");
  assert.equal((await game.waitFor(({ type }) => type === "report")).title, "Coach's review");
});
