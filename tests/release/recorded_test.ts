// Recordings of release ff12af6. Every field in them keeps its meaning, and they are never remade.
import assert from "node:assert/strict";
import midRace from "../fixtures/release_1/mid_race.json" with { type: "json" };
import { startHost } from "../support/cli.ts";
import { ROOT, tempFolder } from "../support/files.ts";
import { knownPart } from "../support/known_part.ts";
import { joinSocket } from "../support/server.ts";
import { conversation, jsonRun, SEEDED, steady, wholeMatch } from "./scenes.ts";

const FIXTURES = `${ROOT}tests/fixtures/release_1`;

for (const [name, args] of Object.entries(SEEDED)) {
  const recorded = JSON.parse(Deno.readTextFileSync(`${FIXTURES}/${name}.json`));
  Deno.test(`${name}: a seeded match, a --json run and a conversation are as released`, async () => {
    for (const [scene, play] of Object.entries({ wholeMatch, jsonRun, conversation })) {
      const played = await play(args, recorded.commands);
      assert.deepEqual(knownPart(played, recorded[scene]), recorded[scene], scene);
    }
  });
}

Deno.test("a table that the release saved mid-race goes on, with its receipts", async () => {
  using folder = tempFolder();
  Deno.copyFileSync(`${FIXTURES}/mid_race.db`, `${folder.path}/parlor.db`);
  await using host = await startHost(["resume", "--port", "0"], { dataDir: folder.path });
  const bo = await joinSocket(host.url, "Bo", { token: midRace.token });
  const state = await bo.waitFor(({ type }) => type === "state");
  assert.deepEqual(steady(knownPart(state, midRace.state)), steady(midRace.state));
  const { players } = await bo.waitFor(({ type }) => type === "table");
  assert.deepEqual(players.map(({ points }) => points), [0, 1, 0]);

  bo.send({ type: "move", command: "zzzzz", id: 2 });
  bo.send({ type: "move", command: "geese", id: 3 });
  bo.send({ type: "move", command: "those", id: 4 });
  await bo.waitFor(({ id }) => id === 4);
  assert.deepEqual(bo.messages().filter(({ id }) => id).map(({ type }) => type), [
    "refused",
    "ack",
    "ack",
  ]);
  assert.equal((await bo.waitFor(({ type }) => type === "state")).moves, 3);
  await host.kill();
  await bo.closed;
});
