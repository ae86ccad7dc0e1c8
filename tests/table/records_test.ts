import assert from "node:assert/strict";
import { inTurn, openTable } from "../support/table.ts";

async function solo(options = {}, opening = {}) {
  const table = openTable("wordle", options, { startsAt: 1, ...opening });
  const ada = await table.joinAsOwner("Ada");
  const answer = () => table.matches.match(ada.state.match).first.answer;
  const win = async (misses = 0) => {
    for (let miss = 0; miss < misses; miss++) await ada.move("xylyl");
    await ada.move(answer());
    return ada.state.ending;
  };
  return { ...table, ada, win, answer };
}

Deno.test("wins rank by tries, then time, among like options", async () => {
  const { ada, win, clock } = await solo();
  for (const [misses, seconds] of [[1, 5], [0, 30], [0, 10]]) {
    await clock.advance(seconds * 1000);
    await win(misses);
    await ada.send({ type: "again" });
  }
  assert.deepEqual((await win(2)).best.map(({ score }) => score), [
    "1 try, 0:10",
    "1 try, 0:30",
    "2 tries, 0:05",
    "3 tries, 0:00",
  ]);
  await ada.send({ type: "start", options: { hard: true } });
  assert.deepEqual((await win()).best.map(({ name, date }) => [name, date]), [[
    "Ada",
    "2026-03-29",
  ]]);
});

Deno.test("a chosen word or seed, a hint or a restart is counted but not ranked", async () => {
  const hinted = await solo();
  assert.deepEqual((await hinted.ada.send({ type: "hint" })).map(({ type }) => type), ["hint"]);
  const restarted = await solo();
  const puzzle = restarted.answer();
  await restarted.ada.send({ type: "restart" });
  assert.equal(restarted.answer(), puzzle);
  for (
    const { win, records } of [
      await solo({ word: "those" }),
      await solo({ seed: "x" }),
      hinted,
      restarted,
    ]
  ) {
    const { ranked, best } = await win();
    assert.deepEqual([ranked, best, records.of("wordle", "ada").length], [false, [], 1]);
  }
});

Deno.test("a daily word counts once a day, and keeps its word past midnight", async () => {
  const { ada, win, answer, clock, records } = await solo({ daily: true });
  const today = answer();
  await win();
  assert.equal(ada.last("notice"), undefined);
  await ada.send({ type: "again" });
  assert.match(ada.last("notice").text, /will not count/);
  await clock.advance(24 * 3_600_000);
  await ada.move(today);
  assert.deepEqual([ada.state.winners, records.of("wordle", "Ada").length], [[0], 1]);
  await ada.send({ type: "again" });
  await win();
  assert.equal(records.of("wordle", "Ada").length, 2);
});

Deno.test("statistics give the win rate and streaks, and walking away is a loss", async () => {
  const { ada, win } = await solo();
  for (const finish of [win, win, () => ada.move("xylyl"), win]) {
    await finish();
    await ada.send({ type: "again" });
  }
  const [report] = await ada.send({ type: "report", topic: "stats" });
  assert.deepEqual(report.blocks[1].figures.map(({ value }) => value), ["4", "75%", "1", "2"]);
});

Deno.test("a replay steps through a finished match, and never a live one", async () => {
  const { ada, win, records } = await solo({ tries: 20 });
  const { match } = ada.state;
  const frame = async (step) => (await ada.send({ type: "replay", match, step }))[0];
  assert.equal((await frame(0)).type, "refused");
  await win(2);
  const before = records.all();
  assert.deepEqual(
    await inTurn([2, 0, 99], async (step) => (await frame(step)).state.view.boards[0].rows.length),
    [
      2,
      0,
      3,
    ],
  );
  assert.equal((await frame(1)).caption, "Ada: xylyl");
  assert.deepEqual(records.all(), before);
});
