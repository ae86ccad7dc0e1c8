import assert from "node:assert/strict";
import { COUNTDOWN_MS } from "../../src/protocol/limits.ts";
import { BETWEEN_ROUNDS_MS } from "../../src/table/state/deadlines.ts";
import { playByAdvice } from "../support/advice.ts";
import { inTurn, openTable } from "../support/table.ts";

async function seated(game, options, opening) {
  const opened = openTable(game, options, { startsAt: 4, ...opening });
  const [ada, bo, cy, di] = [
    await opened.joinAsOwner("Ada"),
    ...await inTurn(["Bo", "Cy", "Di"], (name) => opened.join(name)),
  ];
  const answer = () => opened.table.state.match.first.answer;
  return { ...opened, ada, bo, cy, di, answer };
}

const rows = (guest) =>
  guest.last("standings").rows.map((
    { name, place, score, gained },
  ) => [name, place, score, gained]);

Deno.test("a series counts down, scores each round, goes on by itself and ends on a podium", async () => {
  const { ada, bo, cy, di, clock, answer, join, records } = await seated("wordle", {
    rounds: 2,
    seconds: 30,
    word: "crane",
  });
  assert.deepEqual([di.state.status, di.last("table").nextInMs], ["lobby", COUNTDOWN_MS]);
  await clock.advance(COUNTDOWN_MS);
  const late = await join("Ed");
  await bo.move("crane");
  await ada.move("crane");
  await cy.move("crate");
  await clock.advance(30_000);
  assert.deepEqual(rows(late), [["Bo", 1, 200, 200], ["Ada", 2, 175, 175], ["Cy", 3, 40, 40], [
    "Di",
    4,
    0,
    0,
  ]]);
  assert.deepEqual(records.all().map(({ player, won }) => [player, won]), [["Ada", true], [
    "Bo",
    true,
  ], ["Cy", false]]);
  await clock.advance(BETWEEN_ROUNDS_MS);
  await late.move(answer());
  await ada.send({ type: "next" });
  const { round, final, honours } = di.last("standings");
  assert.deepEqual([round, final, rows(di)[1], honours[0].title], [
    2,
    true,
    ["Ed", 1, 200, 200],
    "Fastest solve",
  ]);
  assert.deepEqual(honours.at(-1), {
    title: "Most rounds won",
    name: "Bo",
    detail: "1 round (tied)",
  });
  await clock.advance(60_000);
  assert.equal(di.last("table").series.phase, "final");
});

Deno.test("teams are dealt evenly, can be changed, and score their mean", async () => {
  const { ada, bo, clock, answer } = await seated("wordle", { rounds: 3, teams: 2 });
  await ada.send({ type: "team", name: "Cy", team: "foxes" });
  assert.equal(bo.last("notice").text, "The owner moved Cy to the Foxes.");
  assert.deepEqual(bo.last("table").series.teams.map(({ members }) => members), [["Ada"], [
    "Bo",
    "Cy",
    "Di",
  ]]);
  await clock.advance(COUNTDOWN_MS);
  await bo.move(answer());
  await ada.send({ type: "end" });
  const { teams, final } = bo.last("standings");
  assert.deepEqual([final, teams], [true, [{ name: "Foxes", score: 67, place: 1 }, {
    name: "Otters",
    score: 0,
    place: 2,
  }]]);
});

Deno.test("a host who never moved and then watches keeps a row, but leaves their team", async () => {
  const { ada, bo, cy, clock, answer } = await seated("wordle", {
    rounds: 3,
    teams: 2,
    seconds: 9,
  });
  const round = async () => {
    await ada.send({ type: "next" });
    await cy.move(answer());
    await clock.advance(9000);
    const { rows, teams } = bo.last("standings");
    return [rows.find(({ name }) => name === "Ada").team, teams[0].score];
  };
  assert.deepEqual(await round(), ["Otters", 100]);
  await ada.send({ type: "watch" });
  assert.deepEqual(await round(), [null, 400]);
  await ada.send({ type: "sit" });
  assert.deepEqual(await round(), ["Otters", 300]);
});

Deno.test("a series survives a crash, and with a seed it repeats without giving its next round away", async () => {
  const runs = await inTurn([1, 2], async () => {
    const { ada, bo, answer, resume } = await seated("wordle", { rounds: 3, seed: "owl" });
    await ada.send({ type: "next" });
    await bo.move(answer());
    await ada.send({ type: "next" });
    assert.doesNotMatch(JSON.stringify(bo.messages), /owl/);
    const resumed = await resume();
    const back = await resumed.join("Bo", { token: bo.token });
    assert.deepEqual([rows(back)[0], back.state.status], [["Bo", 1, 200, 200], "playing"]);
    return [resumed.table.state.series.results[0].answer, answer()];
  });
  assert.deepEqual(runs[0], runs[1]);
  assert.notEqual(...runs[0]);
});

Deno.test("a party races every game, and a rival's or a spectator's bytes hold no secret", async () => {
  const { ada, bo, cy, join, table } = await seated("wordle", { rounds: 4, seed: "party" }, {
    series: "party",
  });
  const fan = await join("Fan", { role: "spectator" });
  const games = await inTurn([1, 2, 3, 4], async () => {
    await ada.send({ type: "next" });
    const { first } = table.state.match;
    for (const { messages } of [cy, fan]) messages.splice(0, messages.length - 3);
    await playByAdvice(bo, 200);
    assert.equal(cy.state.progress[1], 1);
    const secret = (first.first ?? first).answer;
    const told = [cy, fan].map(({ messages }) =>
      messages.filter(({ match }) => match === bo.state.match)
    );
    if (secret) assert.ok(!JSON.stringify(told).includes(secret));
    if (first.runs) {
      assert.deepEqual([
        fan.state.view,
        bo.state.view.answer ?? null,
        Boolean(bo.state.view.map?.cells),
      ], [null, null, false]);
    }
    if (bo.state.game === "hangman") assert.match(bo.last("table").series.playing.how, /an animal/);
    return bo.state.game;
  });
  await ada.send({ type: "next" });
  assert.deepEqual([games, rows(fan)[0]], [["wordle", "hangman", "dungeon", "frostline"], [
    "Bo",
    1,
    800,
    200,
  ]]);
});

Deno.test("racers who play alike fare alike, and with open boards a spectator follows any of them", async () => {
  const { ada, bo, cy, join } = await seated("dungeon", { race: true, seed: "luck" });
  const fan = await join("Fan", { role: "spectator" });
  await playByAdvice(bo, 9);
  await playByAdvice(cy, 9);
  assert.deepEqual(cy.state.view, bo.state.view);
  assert.match((await fan.send({ type: "follow", seat: 2 }))[0].reason, /closed/);
  await ada.send({ type: "rules", rules: { openBoards: true } });
  await fan.send({ type: "follow", seat: 2 });
  assert.deepEqual([fan.state.following, fan.state.view], [2, cy.state.view]);
});

Deno.test("what cannot be a series is refused before its countdown", async () => {
  const { ada } = await seated("wordle", {});
  const reasons = await inTurn(
    [{ daily: true }, { players: "A,B" }, { seconds: 2 }],
    async (options) =>
      (await ada.send({ type: "start", options: { rounds: 3, ...options } }))[0].reason,
  );
  assert.match(reasons.join("|"), /one round.*\|.*takes turns.*\|.*from 3 to 3600/);
});
