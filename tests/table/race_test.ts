import assert from "node:assert/strict";
import { inTurn, openTable } from "../support/table.ts";

async function race(opening = {}) {
  const table = openTable("wordle", { word: "those" }, { startsAt: 2, ...opening });
  return {
    ...table,
    ada: await table.joinAsOwner("Ada"),
    bo: await table.join("Bo"),
    cy: await table.join("Cy", { role: "spectator" }),
  };
}

const wordsOn = (guest, seat) => guest.state.view.boards[seat].rows.map(({ word }) => word);
const points = (guest) =>
  guest.last("table").players.map(({ name, points }) => `${name} ${points}`);

Deno.test("seats count from 0 in order of arrival, and the match starts when they are filled", async () => {
  const { ada, bo, cy } = await race();
  assert.deepEqual([ada.messages[0].status, ada.messages[0].view], ["lobby", null]);
  assert.deepEqual([ada, bo, cy].map(({ state }) => [state.seat, state.status]), [[0, "playing"], [
    1,
    "playing",
  ], [null, "playing"]]);
});

Deno.test("rivals and spectators see colours, not letters, until the end", async () => {
  const { ada, bo, cy } = await race();
  await ada.move("geese");
  assert.deepEqual([ada, bo, cy].map((guest) => wordsOn(guest, 0)), [["GEESE"], [null], [null]]);
  assert.equal(cy.state.view.boards[0].rows[0].marks, "BBBGG");
  await ada.send({ type: "end" });
  assert.deepEqual([bo, cy].map((guest) => wordsOn(guest, 0)), [["GEESE"], ["GEESE"]]);
});

Deno.test("open boards show letters to spectators, and still not to rivals", async () => {
  const { ada, bo, cy } = await race();
  await ada.move("geese");
  await ada.send({ type: "rules", rules: { openBoards: true } });
  assert.deepEqual([bo, cy].map((guest) => wordsOn(guest, 0)), [[null], ["GEESE"]]);
});

Deno.test("with one seat, spectators see what the player sees", async () => {
  const { joinAsOwner, join } = openTable("wordle", { word: "those" }, { startsAt: 1 });
  const [ada, cy] = [await joinAsOwner("Ada"), await join("Cy", { role: "spectator" })];
  await ada.move("geese");
  assert.deepEqual(cy.state.view, ada.state.view);
});

Deno.test("a race ends 90 s after the first solve, or as long as the owner says", async () => {
  for (const seconds of [90, 20]) {
    const { ada, bo, clock } = await race();
    if (seconds !== 90) await ada.send({ type: "rules", rules: { graceSeconds: seconds } });
    await clock.advance(5000);
    await bo.move("those");
    assert.equal(ada.state.closesInMs, seconds * 1000);
    await clock.advance(seconds * 1000 - 1);
    await ada.move("crane");
    assert.equal(ada.state.status, "playing");
    await clock.advance(1);
    assert.deepEqual([ada.state.status, ada.state.winners], ["over", [1]]);
  }
});

Deno.test("the score runs on over matches, and a latecomer plays the next", async () => {
  const { ada, bo, cy, join } = await race();
  const di = await join("Di");
  assert.equal(di.state.seat, null);
  assert.match((await di.move("crane"))[0].reason, /watching this match/);
  await cy.send({ type: "sit" });
  await bo.move("those");
  await ada.send({ type: "giveup" });
  await ada.send({ type: "start", options: { word: "crane", tries: 3 } });
  assert.deepEqual([cy.state.players, cy.state.seat, cy.state.view.tries], [
    ["Ada", "Bo", "Di", "Cy"],
    3,
    3,
  ]);
  await bo.move("crane");
  await ada.send({ type: "end" });
  assert.deepEqual(points(di), ["Ada 0", "Bo 2", "Di 0", "Cy 0"]);
});

Deno.test("a chosen word lasts one match, and each later seed is new", async () => {
  const { ada } = await race();
  const seeds = await inTurn([1, 2, 3], async () => {
    await ada.send({ type: "end" });
    const { seed, ranked } = ada.state.ending;
    await ada.send({ type: "again" });
    return { seed, ranked };
  });
  assert.deepEqual(seeds.map(({ ranked }) => ranked), [false, true, true]);
  assert.equal(new Set(seeds.map(({ seed }) => seed)).size, 3);
  assert.ok(seeds.every(({ seed }) => /^[0-9a-f]{32}$/.test(seed)));
});

Deno.test("the hundred and first player is told, and watches", async () => {
  const { join } = openTable();
  const guests = await inTurn(Array(101), () => join("Ada"));
  assert.deepEqual(guests.slice(99).map(({ state }) => state.seat), [99, null]);
  assert.match(guests[100].last("refused").reason, /All 100 seats/);
  assert.deepEqual(guests.slice(0, 3).map((guest) => guest.last("you").name), [
    "Ada",
    "Ada 2",
    "Ada 3",
  ]);
});

Deno.test("where seats are few, those who sat out play next", async () => {
  const { joinAsOwner, join } = openTable("wordle", { bots: 8 });
  const owner = await joinAsOwner("P0");
  for (let guest = 1; guest < 94; guest++) await join(`P${guest}`);
  await owner.send({ type: "start" });
  assert.ok(!owner.state.players.includes("P93"));
  await owner.send({ type: "again" });
  assert.ok(owner.state.players.includes("P92") && owner.state.players.includes("P93"));
});

Deno.test("only the owner can do an owner's things", async () => {
  const { bo, cy, ada } = await race();
  const before = ada.messages.length;
  const requests = [
    ...["start", "again", "restart", "end"].map((type) => ({ type })),
    { type: "rules", rules: { openBoards: true } },
    { type: "remove", name: "Ada" },
    { type: "rename", name: "Ada", to: "X" },
  ];
  for (const guest of [bo, cy]) {
    for (const request of requests) {
      assert.match((await guest.send(request))[0].reason, /Only the table's owner/);
    }
  }
  assert.equal(ada.messages.length, before);
});

Deno.test("impossible options are refused, and the match goes on", async () => {
  const { ada } = await race();
  const { match } = ada.state;
  assert.match((await ada.send({ type: "start", options: { tries: 21 } }))[0].reason, /1 to 20/);
  assert.match((await ada.send({ type: "start", game: "chess" }))[0].reason, /no such game/);
  assert.deepEqual([ada.state.match, ada.state.status], [match, "playing"]);
});

Deno.test("chat reaches everyone as plain text, and a newcomer after the state", async () => {
  const { cy, bo, join } = await race();
  await cy.send({ type: "chat", text: "\x1b[31mgood\nluck" });
  assert.deepEqual(bo.last("chat"), { type: "chat", from: "Cy", text: "[31mgood luck" });
  const late = await join("\x1b]0;Di\x07", { role: "spectator" });
  assert.deepEqual(late.messages.slice(0, 2).map(({ type }) => type), ["state", "chat"]);
  assert.equal(late.last("you").name, "]0;Di");
});

Deno.test("friends at one screen each have a seat and a score", async () => {
  const { joinAsOwner } = openTable("wordle", { word: "those", players: "Ada,Bo" }, {
    startsAt: 1,
  });
  const screen = await joinAsOwner("Laptop");
  await screen.move("crane");
  assert.equal(screen.state.seat, 1);
  await screen.move("those");
  assert.deepEqual([screen.state.winners, points(screen)], [[1], ["Ada 0", "Bo 1"]]);
  await screen.send({ type: "again" });
  assert.deepEqual(screen.state.turn, [1]);
});

Deno.test("a name at one screen is told apart from a guest's", async () => {
  const { joinAsOwner, join } = openTable("wordle", { players: "Ada,Bo" });
  const [screen] = [await joinAsOwner("Ada"), await join("Bo")];
  await screen.send({ type: "start" });
  assert.deepEqual(screen.state.players, ["Ada", "Bo 2"]);
});

Deno.test("points are kept through a match spent watching", async () => {
  const { ada, bo } = await race();
  await bo.move("those");
  await ada.send({ type: "giveup" });
  await bo.send({ type: "watch" });
  await ada.send({ type: "again" });
  await ada.send({ type: "giveup" });
  await bo.send({ type: "sit" });
  assert.deepEqual(points(bo), ["Ada 0", "Bo 1"]);
});

Deno.test("the replay of a restarted race cannot give its word away", async () => {
  const { ada, bo, clock } = await race();
  const { match } = ada.state;
  const replay = async () => {
    await clock.advance(1000);
    return (await bo.send({ type: "replay", match, step: 9 }))[0];
  };
  await ada.send({ type: "restart" });
  assert.match((await replay()).reason, /could spoil this match/);
  await ada.send({ type: "end" });
  assert.equal((await replay()).state.view.answer, "THOSE");
});
