import assert from "node:assert/strict";
import { joinSocket, serveTable } from "../support/server.ts";

const PRYING = [
  { type: "hint" },
  { type: "games" },
  { type: "replays" },
  ...["scores", "stats", "review"].map((topic) => ({ type: "report", topic })),
  { type: "move", command: "crane" },
  { type: "move", command: "zzzzz" },
];

Deno.test("no frame holds the answer, the seed or another's token before the match is over", async () => {
  await using served = await serveTable("wordle", { word: "qjxzv", seed: "secret-seed" }, {
    startsAt: 3,
  });
  const owner = await joinSocket(served.url, "Ada", { ownerKey: served.table.state.ownerKey });
  const watcher = await joinSocket(served.url, "Cy", { role: "spectator" });
  const [rival, solver] = [await joinSocket(served.url, "Bo"), await joinSocket(served.url, "Di")];
  solver.send({ type: "move", command: "qjxzv", id: 1 });
  await solver.waitFor(({ type }) => type === "ack");

  for (const guest of [owner, watcher, rival]) {
    const { match } = await guest.waitFor(({ closesInMs }) => closesInMs);
    for (const [at, request] of [...PRYING, { type: "replay", match, step: 1 }].entries()) {
      guest.send({ ...request, id: at + 1 });
      await guest.waitFor(({ id }) => id === at + 1);
    }
    const secrets = ["qjxzv", "secret-seed", solver.you.token, served.table.state.ownerKey];
    assert.deepEqual(
      secrets.filter((secret) => guest.frames.join().toLowerCase().includes(secret)),
      [],
    );
  }

  owner.send({ type: "end" });
  const { view, ending } = await watcher.waitFor(({ status }) => status === "over");
  assert.deepEqual([view.answer, ending.seed], ["QJXZV", "secret-seed"]);
});
