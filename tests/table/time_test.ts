// Deadlines, and who is waited for.
import assert from "node:assert/strict";
import { ABSENCE_MS } from "../../src/table/state/deadlines.ts";
import { openTable } from "../support/table.ts";

async function pair(game = "wordle", options = { word: "crane" }) {
  const opened = openTable(game, options, { startsAt: 2 });
  return { ...opened, ada: await opened.joinAsOwner("Ada"), bo: await opened.join("Bo") };
}

async function assertEndsAfter(clock, guest, milliseconds) {
  await clock.advance(milliseconds - 1);
  assert.equal(guest.state.status, "playing");
  await clock.advance(1);
  assert.equal(guest.state.status, "over");
}

Deno.test("a crash leaves the grace as it was, to the second", async () => {
  const { ada, bo, clock, resume } = await pair();
  await ada.move("slate");
  await bo.move("crane");
  await clock.advance(60_400);
  const back = await (await resume()).join("Ada", { token: ada.token });
  assert.equal(back.state.closesInMs, 30_000);
});

Deno.test("a jump of the wall clock changes no finish time, and blocks no chat", async () => {
  const { ada, clock } = await pair();
  await clock.advance(5000);
  clock.setDate(clock.date() - 86_400_000);
  await ada.move("crane");
  assert.equal(ada.state.view.boards[0].solvedAt, 5000);
  assert.equal((await ada.send({ type: "chat", text: "hi" }))[0].type, "chat");
});

Deno.test("a pause stops every clock, and moves are refused meanwhile", async () => {
  const { ada, bo, clock } = await pair("wordle", { word: "crane", seconds: 30 });
  await clock.advance(10_000);
  await ada.send({ type: "pause" });
  await clock.advance(600_000);
  assert.match((await bo.move("slate"))[0].reason, /paused/);
  await ada.send({ type: "continue" });
  assert.deepEqual([bo.state.closesInMs, bo.state.elapsedMs], [20_000, 10_000]);
  await assertEndsAfter(clock, bo, 20_000);
});

Deno.test("an absent player holds up a match for a minute and no longer", async () => {
  for (const game of ["wordle", "dungeon"]) {
    const { ada, bo, clock } = await pair(game, {});
    await ada.drop();
    await bo.send({ type: "giveup" });
    await assertEndsAfter(clock, bo, ABSENCE_MS);
  }
});

Deno.test("an idle seat is given the grace, and is not waited for in the next match", async () => {
  const { ada, bo, clock } = await pair("wordle", { word: "crane", tries: 1 });
  await bo.move("slate");
  await assertEndsAfter(clock, bo, 90_000);
  await ada.send({ type: "again" });
  await bo.move("xylyl");
  await clock.advance(0);
  assert.equal(bo.state.status, "over");
});

Deno.test("an idle seat that starts to play has all the time it needs", async () => {
  const { ada, bo, clock } = await pair();
  await bo.send({ type: "giveup" });
  await ada.move("slate");
  await clock.advance(600_000);
  assert.deepEqual([ada.state.status, ada.state.closesInMs], ["playing", null]);
});

Deno.test("an idle seat does not hold the turn for ever", async () => {
  const { bo, clock } = await pair("hangman");
  await clock.advance(90_000);
  assert.deepEqual(bo.state.turn, [1]);
});
