// What version 1 stored must open in every later version. The fixture is never made again.
import assert from "node:assert/strict";
import expected from "../fixtures/version_1/expected.json" with { type: "json" };
import { runParlor, startHost, startParlor } from "../support/cli.ts";
import { ROOT, tempFolder } from "../support/files.ts";
import { knownPart } from "../support/known_part.ts";
import { joinSocket } from "../support/server.ts";

const FIXTURE = `${ROOT}tests/fixtures/version_1`;

function copyOfFixture() {
  const folder = tempFolder();
  Deno.copyFileSync(`${FIXTURE}/parlor.db`, `${folder.path}/parlor.db`);
  const run = async (...args) =>
    (await runParlor([...args, "--json"], [], { dataDir: folder.path })).objects;
  return { ...folder, run };
}

function matchesThatAre(status) {
  const matches = expected.matches.filter((match) => match.status === status);
  assert.equal(new Set(matches.map(({ game }) => game)).size, 4);
  return matches;
}

Deno.test("version 1: every finished match replays to the same end, and changes no record", async () => {
  using folder = copyOfFixture();
  const records = await folder.run("stats");
  for (const match of matchesThatAre("over")) {
    const frames = await folder.run("replay", match.match);
    assert.equal(frames.length, match.moves + 1);
    assert.deepEqual(knownPart(frames.at(-1), match), match);
  }
  assert.deepEqual(await folder.run("stats"), records);
});

Deno.test("version 1: every unfinished match resumes where it was, and plays on", async () => {
  using folder = copyOfFixture();
  for (const match of matchesThatAre("playing")) {
    await using parlor = startParlor(["resume", match.match, "--json"], { dataDir: folder.path });
    assert.deepEqual(knownPart(await parlor.waitFor(({ view }) => view), match), match);
    await parlor.type("/hint");
    await parlor.type((await parlor.waitFor(({ type }) => type === "hint")).command);
    await parlor.waitFor(({ moves }) => moves === match.moves + 1);
  }
});

Deno.test("version 1: a hosted table has its guest's seat, rows and points", async () => {
  using folder = copyOfFixture();
  const { match, token } = expected.table;
  await using host = await startHost(["resume", match, "--port", "0"], { dataDir: folder.path });
  const guest = await joinSocket(host.url, "Bo", { token });
  const { seat, view } = await guest.waitFor(({ type }) => type === "state");
  const { players } = await guest.waitFor(({ type }) => type === "table");
  assert.deepEqual([view.boards[seat].rows[0].marks, players[seat].points], ["BBBGG", 1]);
  await host.kill();
  await guest.closed;
});

Deno.test("version 1: dictionaries are kept, and an export gives the same scores", async () => {
  using folder = copyOfFixture();
  const [{ words }] = await folder.run("dict", "show", "OL27448W");
  assert.ok(words.includes("VOLCANO"));
  using empty = tempFolder();
  const options = { dataDir: empty.path };
  await runParlor(["stats", "--import", `${FIXTURE}/records.json`], [], options);
  const { objects: scores } = await runParlor(["scores", "--json"], [], options);
  assert.ok(scores[0].blocks.some(({ rows }) => rows?.[0].includes("Ada")));
  assert.deepEqual(await folder.run("scores"), scores);
});
