// One puzzle a day in every game, and the home screen that lists them.
import assert from "node:assert/strict";
import { dailyStreaks } from "../../src/table/history/streaks.ts";
import { playByAdvice } from "../support/advice.ts";
import { GAMES } from "../support/games.ts";
import { fakeClock, inTurn, openTable } from "../support/table.ts";

const onDay = (day) => fakeClock(new Date(2026, 2, day, 12).getTime());

async function alone(game, options, opening = {}) {
  const opened = openTable(game, options, { invitation: null, ...opening });
  const ada = await opened.joinAsOwner("Ada");
  const [answer] = await ada.send({ type: "start" });
  const home = async () => (await ada.send({ type: "home" }))[0];
  return { ...opened, ada, answer, home };
}

for (const { about: { id } } of GAMES) {
  Deno.test(`${id}: the daily puzzle is the same on a date, goes on where it was, and counts once`, async () => {
    const [first, elsewhere, tomorrow] = await inTurn(
      [1, 1, 2],
      (day) => alone(id, { daily: true }, { clock: onDay(day) }),
    );
    const puzzleOf = ({ table }) => ({ ...table.state.match.first, day: 0, daily: 0 });
    assert.deepEqual(puzzleOf(first), puzzleOf(elsewhere));
    assert.notDeepEqual(puzzleOf(first), puzzleOf(tomorrow));

    await playByAdvice(first.ada, 1);
    const { ada, home, records } = await alone(id, { daily: true }, {
      store: first.store,
      clock: onDay(1),
    });
    assert.deepEqual([ada.state.match, ada.state.moves, ada.state.seat], [
      first.ada.state.match,
      1,
      0,
    ]);
    const today = async () => (await home()).today.find(({ game }) => game === id);
    assert.equal((await today()).status, "begun");
    await ada.send({ type: "giveup" });
    const { status, share } = await today();
    assert.deepEqual([status, share], ["lost", ada.state.ending.share]);

    await ada.send({ type: "again" });
    await ada.send({ type: "giveup" });
    assert.deepEqual([ada.state.ending.ranked, records.of(id, "Ada").length], [false, 1]);
    assert.match(share, /^Parlor .*60(?!.*practice)/);
    assert.match(ada.state.ending.share, /^Parlor .*60.* \(practice\)\n/);
  });
}

Deno.test("a streak counts the days in a row, and a result to share names no letter", async () => {
  const { store } = openTable();
  const streaks = await inTurn([1, 2, 4], async (day) => {
    const { ada, table, home } = await alone("hangman", { daily: true }, {
      store,
      clock: onDay(day),
    });
    await ada.move(table.state.match.state.answer);
    return (await home()).today[1];
  });
  assert.deepEqual(streaks.map(({ streak }) => streak), [1, 2, 1]);
  assert.equal(streaks[0].share, "Parlor Hangman 60\n🟩\n6 of 6 balloons left");
});

Deno.test("restarting a daily puzzle spends it only once it has been touched", async () => {
  const { ada } = await alone("wordle", { daily: true }, { clock: onDay(1) });
  await ada.send({ type: "restart" });
  assert.equal(ada.state.ranked, true);
  await ada.move("xylyl");
  for (const _ of [1, 2]) {
    await ada.send({ type: "restart" });
    assert.equal(ada.state.ranked, false);
  }
});

Deno.test("opening a daily puzzle twice leaves no blank copy to go on with", async () => {
  const first = await alone("wordle", { daily: true });
  assert.equal((await first.home()).today[0].status, "new");
  const { ada, home } = await alone("wordle", { daily: true }, { store: first.store });
  await ada.move("xylyl");
  assert.deepEqual((await home()).unfinished.map(({ moves }) => moves), [1]);
  assert.equal(ada.state.ranked, true);
});

Deno.test("a daily puzzle with other settings is refused", async () => {
  const { answer } = await alone("frostline", { daily: true, difficulty: "easy" });
  assert.match(answer.reason, /same for everyone, so Difficulty/);
});

Deno.test("a daily word that was begun alone is not ranked in company", async () => {
  const { ada, store } = await alone("wordle", { daily: true });
  await ada.move("xylyl");
  const { join, joinAsOwner } = openTable("wordle", { daily: true }, { store, startsAt: 2 });
  const racers = [await joinAsOwner("Ada"), await join("Bo")];
  await racers[0].send({ type: "end" });
  assert.deepEqual(racers.map(({ state }) => state.ending.ranked), [false, true]);
});

Deno.test("home lists each unfinished match, and going on with one keeps the other", async () => {
  const first = await alone("hangman", { word: "owl" });
  await first.ada.move("o");
  const { ada, home } = await alone("wordle", { word: "crane" }, { store: first.store });
  await ada.move("slate");
  const standings = async () => (await home()).unfinished.map(({ result }) => result).sort();
  assert.deepEqual(await standings(), ["1 of 6 guesses used", "O _ _, 6 misses left"]);
  await ada.send({ type: "resume", match: first.ada.state.match });
  await ada.move("owl");
  assert.deepEqual([ada.state.winners, await standings()], [[0], ["1 of 6 guesses used"]]);
  const [{ matches }] = await ada.send({ type: "replays" });
  assert.match(matches[0].result, /Ada wins.*OWL/);
});

Deno.test("a skipped or lost day ends a streak, and today is not skipped until it is over", () => {
  const wins = [1, 2, 3, 5, 6].map((day) => ({ once: `daily ${day}, 5 letters`, won: true }));
  const withLoss = [...wins, { once: "daily 7", won: false }];
  const streaks = [[wins, 6], [wins, 7], [wins, 8], [withLoss, 7]].map((each) =>
    dailyStreaks(...each)
  );
  assert.deepEqual(streaks, [2, 2, 0, 0].map((current) => ({ current, best: 3 })));
});

Deno.test("a daily race that crosses midnight keeps its word out of the statistics", async () => {
  const { ada, table, store } = await alone("wordle", { daily: true }, { clock: onDay(1) });
  const { answer } = table.state.match.state;
  await ada.move(answer);

  const clock = onDay(1);
  const { join } = openTable("wordle", { daily: true }, { store, clock, startsAt: 2 });
  const [bo] = [await join("Bo"), await join("Cy")];
  const isToldTo = async (guest) =>
    JSON.stringify(await guest.send({ type: "report", topic: "stats", name: "Ada" }))
      .includes(answer);
  clock.setDate(onDay(2).date());
  assert.equal(await isToldTo(bo), false);

  const later = openTable("wordle", {}, { store, clock });
  assert.equal(await isToldTo(await later.join("Di")), true);
});
