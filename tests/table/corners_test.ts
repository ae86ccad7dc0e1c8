// Where two things that the table does meet: leaving and teams, removing and pausing, and the like.
import assert from "node:assert/strict";
import { COUNTDOWN_MS } from "../../src/protocol/limits.ts";
import { ABSENCE_MS, BETWEEN_ROUNDS_MS } from "../../src/table/state/deadlines.ts";
import { Table } from "../../src/table/table.ts";
import { inTurn, joinTable, openTable, settled, testServices } from "../support/table.ts";

async function seated(options, opening) {
  const opened = openTable("wordle", { word: "crane", ...options }, { startsAt: 3, ...opening });
  const ada = await opened.joinAsOwner("Ada");
  const [bo, cy] = await inTurn(["Bo", "Cy"], (name) => opened.join(name));
  return { ...opened, ada, bo, cy };
}

Deno.test("an idle seat and an empty chair do not hold up a race between them", async () => {
  const { bo, cy, clock, table } = await seated({});
  await bo.move("slate");
  await bo.drop();
  await cy.send({ type: "giveup" });
  await clock.advance(ABSENCE_MS + table.state.rules.graceSeconds * 1000);
  assert.equal(cy.state.status, "over");
});

Deno.test("someone who was dealt in while away, and never moved, has lost nothing", async () => {
  const { ada, bo, cy, clock, records } = await seated({});
  await ada.send({ type: "rules", rules: { graceSeconds: 600 } });
  await cy.drop();
  await ada.move("crane");
  await bo.send({ type: "giveup" });
  await clock.advance(ABSENCE_MS);
  assert.deepEqual(records.all().map(({ player }) => player), ["Ada", "Bo"]);
});

Deno.test("someone who gave up the last match at once is still waited for", async () => {
  const { ada, bo, cy, clock } = await seated({});
  await cy.send({ type: "giveup" });
  await inTurn([ada, bo], (each) => each.move("crane"));
  await ada.send({ type: "start", options: { word: "slate" } });
  await inTurn([ada, bo], (each) => each.move("slate"));
  await clock.advance(0);
  assert.equal(cy.state.status, "playing");
});

Deno.test("someone who leaves during the countdown is in no team, and has one row if they return", async () => {
  const { ada, cy, clock, join } = await seated({ rounds: 2, teams: 2 });
  await cy.send({ type: "leave" });
  await cy.drop();
  await clock.advance(COUNTDOWN_MS);
  await ada.move("crane");
  await join("Cy");
  await ada.send({ type: "next" });
  assert.deepEqual(ada.last("standings").teams[0], { name: "Otters", score: 200, place: 1 });
  await ada.send({ type: "next" });
  assert.deepEqual(ada.last("standings").rows.map(({ name }) => name), ["Ada", "Bo", "Cy"]);
});

Deno.test("a series stays paused when a removal ends its round", async () => {
  const { ada, bo, clock } = await seated({ rounds: 2 });
  await clock.advance(COUNTDOWN_MS);
  await inTurn([ada, bo], (each) => each.move("crane"));
  await ada.send({ type: "pause" });
  await ada.send({ type: "remove", name: "Cy" });
  await clock.advance(BETWEEN_ROUNDS_MS);
  assert.deepEqual([bo.state.status, bo.last("table").paused], ["over", true]);
  await ada.send({ type: "continue" });
  await clock.advance(BETWEEN_ROUNDS_MS);
  assert.equal(bo.state.status, "playing");
});

Deno.test("a crash does not deal in someone who had long been gone", async () => {
  const { ada, bo, cy, clock, resume } = await seated({});
  await ada.send({ type: "end" });
  await cy.drop();
  await clock.advance(3_600_000);
  await ada.send({ type: "rules", rules: { openBoards: true } });
  const back = await (await resume()).join("Ada", { token: ada.token });
  await back.send({ type: "again" });
  assert.deepEqual(back.state.players, ["Ada", bo.last("you").name]);
});

Deno.test("after a restart of its last round, the plan is still a party", async () => {
  const plan = { game: "wordle", series: "party", options: { rounds: 1 } };
  const { ada } = await seated({}, { plan });
  await inTurn(["next", "next", "restart"], (type) => ada.send({ type }));
  assert.deepEqual([ada.state.status, ada.last("table").plan.series], ["playing", "party"]);
});

Deno.test("a start that loses to the next round's deal leaves the series running", async () => {
  const { ada, clock, jobs } = await seated({ rounds: 2 });
  const { setUp } = jobs;
  const slow = Promise.withResolvers();
  jobs.setUp = (order) => {
    jobs.setUp = setUp;
    return slow.promise.then(() => setUp(order));
  };
  await ada.send({ type: "start", game: "hangman" });
  await clock.advance(COUNTDOWN_MS);
  slow.resolve();
  await settled();
  assert.deepEqual([ada.state.status, ada.last("table").series.phase], ["playing", "playing"]);
});

Deno.test("someone removed leaves the standings and their team, until they are let in", async () => {
  const { ada, bo, cy, clock } = await seated({ rounds: 3, teams: 2 });
  await clock.advance(COUNTDOWN_MS);
  await cy.move("crane");
  await ada.send({ type: "remove", name: "Cy" });
  await ada.send({ type: "next" });
  const names = () => ada.last("standings").rows.map(({ name }) => name);
  assert.deepEqual([names(), ada.last("table").series.teams[0].members], [["Ada", "Bo"], ["Ada"]]);
  await ada.send({ type: "admit", name: "Cy" });
  assert.equal(bo.last("notice").text, "The owner let Cy back in.");
  await ada.send({ type: "standings" });
  assert.deepEqual(names(), ["Cy", "Ada", "Bo"]);
});

Deno.test("cutting the first countdown short twice does not skip the first round", async () => {
  const { ada } = await seated({ rounds: 2 });
  await inTurn([1, 2], () => ada.send({ type: "next", match: "" }));
  assert.deepEqual([ada.state.status, ada.last("table").series.round], ["playing", 1]);
});

Deno.test("a move is not doubled by a standby that last heard of its player as a spectator", async () => {
  const { table, bo } = await seated({});
  const move = { type: "move", command: "slate", id: 1 };
  await bo.send(move);
  const [, person] = table.state.members;
  const inherited = { crowd: { [person.tokenHash]: person }, chat: [], effects: [], records: [] };
  const back = await joinTable(new Table(testServices(), table.state, inherited), "Bo", {
    token: bo.token,
  });
  await back.send(move);
  assert.deepEqual([back.last("ack").id, back.state.moves], [1, 1]);
});
