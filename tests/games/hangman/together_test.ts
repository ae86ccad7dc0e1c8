import assert from "node:assert/strict";
import { verdict } from "../../../src/games/hangman/ending.ts";
import { hangman } from "../../../src/games/hangman/game.ts";
import { ABSENCE_MS } from "../../../src/table/state/deadlines.ts";
import { setUp, statusOf, trySetUp } from "../../support/rules.ts";
import { openTable } from "../../support/table.ts";
import { after, classic, givenUp, odds, seen } from "./support.ts";

const forThree = () => classic("alpha", {}, { seats: 3 });
const secret = (setup) => setUp(hangman, { setter: true }, { seats: 3, ...setup });

Deno.test("a right guess keeps the turn, and a miss passes it on", () => {
  const turns = ["a", "z", "p", "y", "x"].map((_, at, all) =>
    seen(forThree(), ...all.slice(0, at + 1)).turn
  );
  assert.deepEqual(turns, [0, 1, 1, 2, 0]);
  assert.equal(seen(odds("cat", undefined, { seats: 2 }), "1 b").turn, 1);
});

Deno.test("the top score wins a found word, whoever finishes it, and equals share the win", () => {
  assert.deepEqual(seen(forThree(), "a", "l", "z", "p", "h").winners, [0]);
  const tied = seen(forThree(), "a", "z", "l", "p", "y", "h");
  assert.deepEqual([tied.scores, tied.winners], [[2, 2, 1], [0, 1]]);
  assert.deepEqual(seen(forThree(), "a", ..."bcdefg").winners, []);
});

Deno.test("whoever gives up is skipped and cannot win, and the word stays hidden", () => {
  const state = givenUp(after(forThree(), "a", "l", "p"), 0);
  assert.deepEqual([seen(state).turn, seen(state).answer], [1, null]);
  assert.equal(seen(state, "z", "y").turn, 1);
  assert.deepEqual(seen(state, "h").winners, [1]);
  assert.equal(seen(givenUp(state, 2)).turn, 1);
  assert.deepEqual(statusOf(hangman, givenUp(givenUp(state, 2), 1)), { over: true, winners: [] });
});

Deno.test("the setter rotates, never guesses, and wins by stumping the rest", () => {
  assert.deepEqual([0, 1, 2, 3].map((round) => secret({ round }).setter), [0, 1, 2, 0]);
  const state = after(secret({ round: 1 }), "Jazz");
  assert.deepEqual([seen(state).turn, seen(state, "e").turn, seen(state, "e", "i").turn], [
    2,
    0,
    2,
  ]);
  assert.deepEqual(seen(state, ..."bcdefg").winners, [1]);
  assert.deepEqual(seen(state, "jazz").winners, [2]);
  assert.deepEqual(seen(givenUp(state, 1), ..."bcdefg").winners, []);
});

Deno.test("a setter who leaves hands the job on, while two are left to play", () => {
  const handed = givenUp(secret(), 0);
  assert.deepEqual([handed.setter, seen(handed, "jazz").turn], [1, 2]);
  const ended = seen(givenUp(handed, 1));
  assert.deepEqual([ended.turn, ended.winners, ended.rounds], [null, [], []]);
  assert.match(verdict(ended, []), /before a word was set/);
});

Deno.test("a secret word needs company, classic mode and no --word", () => {
  const reason = (options, seats) =>
    trySetUp(hangman, { setter: true, ...options }, { seats }).reason;
  assert.match(reason({}, 1), /needs two players/);
  assert.match(reason({ mode: "odds" }, 2), /classic mode/);
  assert.match(reason({ word: "cat" }, 2), /Drop --word/);
});

Deno.test("no message to anyone holds the secret word until the match is over", async () => {
  const { table, join, joinAsOwner, clock } = openTable("hangman", { setter: true });
  const people = [
    await joinAsOwner("Ada"),
    await join("Bo"),
    await join("Cy", { role: "spectator" }),
  ];
  const [ada, bo] = people;
  await ada.send({ type: "start" });
  assert.equal((await ada.move("quixotic 2")).at(-1).type, "refused");
  await ada.move("quixotic");
  await bo.move("i");
  assert.equal(bo.state.view.pattern, "__I___I_");
  assert.doesNotMatch(JSON.stringify(people.map(({ messages }) => messages)), /quixotic/i);
  await bo.drop();
  await clock.advance(ABSENCE_MS);
  assert.deepEqual([ada.state.winners, ada.state.view.answer], [[0], "QUIXOTIC"]);
  await table.close();
});

Deno.test("wins rank by misses alone in classic mode and by points elsewhere", () => {
  const outcome = (state, seat = 0) => hangman.rules.outcome(state, seat);
  const solo = outcome(after(classic("cat"), "z", "cat"));
  assert.deepEqual([solo.category, solo.score], ["classic, 6 misses", {
    label: "1 miss, 0:02",
    order: [1, 2000],
  }]);
  const bet = outcome(after(odds("bug"), "2 u", "finish"));
  assert.deepEqual([bet.category, bet.score.order], ["odds, 6 misses, own words", [-40, 2000]]);
  const shared = after(forThree(), "z", "alpha");
  assert.deepEqual([outcome(shared, 0).score, outcome(shared, 1).score.label], [
    null,
    "5 points, 0:02",
  ]);
  assert.equal(outcome(after(secret(), "cat", "cat"), 1).score, null);
});

Deno.test("statistics sum each mode, and count wins by misses", () => {
  const record = (won, state) => ({ won, ...hangman.rules.outcome(state, 0) });
  const [table, , { bars }] = hangman.statistics([
    record(true, after(classic("cat"), "z", "cat")),
    record(false, after(classic("cat"), ..."bdefgh")),
    record(true, after(odds("bug"), "2 u", "finish")),
  ]);
  assert.deepEqual(table.rows, [["Classic", "2", "50%", "13%", "3"], [
    "Odds",
    "1",
    "100%",
    "100%",
    "40",
  ]]);
  assert.deepEqual(bars, [{ label: "0 misses", value: 1 }, { label: "1 miss", value: 1 }]);
});
