import assert from "node:assert/strict";
import { PRESETS } from "../../../src/games/dungeon/about.ts";
import { dungeon } from "../../../src/games/dungeon/game.ts";
import { trialRun } from "../../../src/games/dungeon/rules/making/trial_run.ts";
import { firstState } from "../../../src/games/dungeon/rules/making/setup.ts";
import { seededRandom } from "../../../src/core/random.ts";
import { adviceFor, setUp, tryMove, valueOf, viewOf } from "../../support/rules.ts";
import { anyMove } from "./conformance.ts";
import { drawn, stateAfter } from "./pictures.ts";
import { followHints, isGuess } from "./playing.ts";

const hint = (state, commands = "") => valueOf(adviceFor(dungeon, stateAfter(state, commands)));

Deno.test("hints take what lies about, walk safe ground, and then shoot", () => {
  const { hints, state } = followHints(drawn("S---/---+---E"));
  assert.deepEqual(hints.map(({ command }) => command), [
    "move east",
    "pickup",
    "move east",
    "shoot east 1",
    "shoot east 1",
    "move east",
  ]);
  assert.match(hints[3].why, /can only come from the east/);
  assert.match(hints[4].why, /wounded/);
  assert.equal(state.progress.fate, "won");
});

Deno.test("a miss clears one of two smelly passages", () => {
  const state = drawn("E---S---+");
  assert.match(hint(state).why, /may be one step east/);
  assert.deepEqual(hint(state, "s e 1").command, "move east");
  assert.match(hint(state, "s e 1").why, /Your arrow showed/);
  assert.equal(hint(state, "s e 2").command, "shoot east 1", "a longer shot proves nothing");
});

Deno.test("a place is clear of pits if any side of it has no draft", () => {
  const state = drawn(`
    S---+---P
    |   |
    +---+---E`);
  assert.equal(hint(state, "m e").command, "move west");
  assert.match(hint(state, "m s, m n, m e").why, /another side of it has no draft/);
});

Deno.test("hints go back for arrows before they shoot", () => {
  assert.match(hint(drawn("S---/---+---E"), "m e, m e").why, /left arrows/);
});

Deno.test("a hint that is a guess says so, and avoids a certain pit", () => {
  assert.ok(isGuess(hint(drawn("P---S---+---+---E"))));
  assert.ok(isGuess(hint(drawn("S---+---P---E", { classic: true }))));
  const unarmed = hint(drawn("E---+---S---+---P"), "s e 1, s e 1, s e 1, m w, m e, m e");
  assert.equal(unarmed.command, "move west");
});

Deno.test("hints win every fair dungeon, and never guess", () => {
  for (const [name, seeds] of [["small", 40], ["medium", 40], ["large", 4]]) {
    for (let seed = 0; seed < seeds; seed++) {
      const first = setUp(dungeon, PRESETS[name], { seed });
      assert.ok(first.fair);
      assert.equal(followHints(first, isGuess).state.progress.fate, "won", `${name} ${seed}`);
    }
  }
});

Deno.test("the trial run agrees with the hints, on unfair dungeons too", () => {
  const verdicts = Array.from({ length: 60 }, (_, seed) => {
    const unfiltered = setUp(dungeon, { classic: true }, { seed });
    const layout = { ...unfiltered.dungeon, classic: false };
    const first = firstState(unfiltered.settings, { dungeon: layout, fair: false });
    const won = followHints(first, isGuess).state.progress.fate === "won";
    assert.equal(trialRun(layout, Infinity).won, won, `seed ${seed}`);
    return won;
  });
  assert.deepEqual(new Set(verdicts), new Set([true, false]));
});

Deno.test("after any careless play, a hint that is not a guess is safe", () => {
  const crowded = { rows: 4, columns: 6, wrap: true, interconnectivity: 5, monsters: 4 };
  let checked = 0;
  for (let seed = 0; seed < 120; seed++) {
    const random = seededRandom(String(seed), "player");
    let state = setUp(dungeon, crowded, { seed });
    for (let number = 0; number < 40 && !state.progress.fate; number++) {
      const advice = hint(state);
      const { fate } = valueOf(tryMove(dungeon, state, advice.command, { number })).progress;
      assert.ok(isGuess(advice) || fate === null || fate === "won", `seed ${seed}: ${advice.why}`);
      checked++;
      const next = tryMove(dungeon, state, anyMove(viewOf(dungeon, state), random), { number });
      if (next.ok) state = next.value;
    }
  }
  assert.ok(checked > 1000, `${checked} hints`);
});
