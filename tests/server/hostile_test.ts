// Seeded junk against a live table, while two honest people race at it.
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { greet, openUpgraded } from "../support/raw_socket.ts";
import { joinSocket, serveTable } from "../support/server.ts";

const TYPES = "hello move giveup hint chat sit watch leave ping games report replays replay start \
again restart end rules remove rename constructor __proto__".split(" ");
const text = fc.oneof(
  fc.constantFrom("crane", "slate", "Ada", "wordle", "scores", "stats", "review", "\x1b[2J", ""),
  fc.string({ unit: "binary", maxLength: 40 }),
);
const value = fc.oneof({ arbitrary: text, weight: 4 }, fc.nat(), fc.jsonValue({ maxDepth: 1 }));
const request = fc.record({
  type: fc.constantFrom(...TYPES),
  id: fc.oneof(fc.nat(), fc.double()),
  ...Object.fromEntries(["command", "text", "name", "to", "topic"].map((field) => [field, value])),
  match: value,
  step: fc.nat(),
  seat: fc.nat(1),
  rules: fc.constantFrom({ chat: "nobody" }, { openBoards: true }, null),
}, { requiredKeys: ["type"] });
const frame = fc.oneof(
  { arbitrary: request.map((each) => JSON.stringify(each)), weight: 8 },
  fc.json({ maxDepth: 2 }),
  fc.string({ unit: "binary" }),
  fc.uint8Array(),
  fc.constant("[".repeat(4000)),
);

async function withHonestRace(disturb) {
  await using served = await serveTable("wordle", { word: "crane" }, { startsAt: 2 });
  const ada = await joinSocket(served.url, "Ada");
  const bo = await joinSocket(served.url, "Bo");
  ada.send({ type: "move", command: "slate" });
  const before = await bo.waitFor(({ moves }) => moves === 1);
  await disturb(served.url);
  bo.send({ type: "move", command: "crane" });
  await ada.waitFor(({ moves }) => moves === 2);
  ada.send({ type: "move", command: "crane" });
  const { winners, moves, match, players } = await bo.waitFor(({ status }) => status === "over");
  assert.deepEqual([winners, moves, match, players], [[1], 3, before.match, ["Ada", "Bo"]]);
  assert.equal(served.table.summary.rules.chat, "everyone");
}

Deno.test("malformed and out-of-turn frames are refused, and change no match", async () => {
  await withHonestRace((url) =>
    fc.assert(
      fc.asyncProperty(
        fc.record({ name: text, role: fc.constantFrom("player", "spectator") }),
        fc.array(frame, { minLength: 10, maxLength: 40 }),
        async (hello, frames) => {
          const guest = await greet(url, hello);
          for (const each of frames) guest.socket.send(each);
          guest.send({ type: "ping", id: Number.MAX_SAFE_INTEGER });
          await guest.waitFor(({ id }) => id === Number.MAX_SAFE_INTEGER);
          guest.socket.terminate();
          assert.doesNotMatch(JSON.stringify(guest.messages), /could not do that|CRANE|\\u001b/);
        },
      ),
      { seed: 7, numRuns: 60 },
    )
  );
});

Deno.test("bytes that are no frames at all cost only their sender the link", async () => {
  await withHonestRace((url) =>
    fc.assert(
      fc.asyncProperty(fc.uint8Array({ minLength: 1, size: "medium" }), async (bytes) => {
        const { stream, closed } = await openUpgraded(url);
        stream.end(bytes);
        await closed;
      }),
      { seed: 7, numRuns: 60 },
    )
  );
});
