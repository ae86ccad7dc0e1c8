import assert from "node:assert/strict";
import { seededRandom } from "../../../src/core/random.ts";
import { textOf } from "../../../src/core/screen/styled.ts";
import { PLANS } from "../../../src/games/dungeon/descent/deal.ts";
import { Deduction } from "../../../src/games/dungeon/descent/deduce.ts";
import { frontier, heardOf, nameOf } from "../../../src/games/dungeon/descent/places.ts";
import { firstState } from "../../../src/games/dungeon/descent/rules.ts";
import { tryOut } from "../../../src/games/dungeon/descent/trial.ts";
import { dungeon } from "../../../src/games/dungeon/game.ts";
import { narrator, screen } from "../../../src/games/dungeon/terminal/presenter.ts";
import { play, sceneOf, setUp, statusOf, trySetUp, viewOf } from "../../support/rules.ts";
import { after, drawnDescent, lastLog, refusal, stateAfter } from "./pictures.ts";
import { followHints } from "./playing.ts";
import { playByRote } from "./rote.ts";

const DEALT = ["a", "b"].map((seed) => setUp(dungeon, { descent: true }, { seed }));

// C1 reeks and C2 is draughty. The faint smell at B1 is the Otyugh at D1, and the pit is at C3.
const LEVEL = `
  S---+---+---E
  |       |
  $   +---+
          |
          P
`;
const TWO_LEVELS = drawnDescent(LEVEL, LEVEL);
const TO_STAIRS = "explore, shoot d1, shoot d1, go d1";

Deno.test("hints clear every level without a miss, and leave the one spare arrow", () => {
  for (const first of DEALT) {
    const { state } = followHints(first, (_, { shot }) => assert.notEqual(shot?.hit, "missed"));
    assert.equal(state.progress.fate, "won");
    assert.deepEqual([...state.cleared, state.progress].map(({ arrows }) => arrows), [
      1,
      1,
      1,
      1,
      1,
    ]);
  }
});

Deno.test("levels grow, no arrows lie about, and a hoard lies off the way to the stairs", () => {
  for (const { levels } of DEALT) {
    assert.deepEqual(levels.map(({ otyughs }) => otyughs), PLANS.map(({ otyughs }) => otyughs));
    assert.ok(levels.every(({ cells }) => cells.every(({ arrows }) => !arrows)));
    for (const level of levels) {
      assert.notEqual(level.hoard, null);
      const sparing = [...level.cells.keys()].filter((at) => level.cells[at].otyugh)
        .map((lair) => tryOut({ ...level, end: -1 }, lair).seen);
      assert.ok(sparing.some((seen) => seen.includes(level.stairs) && !seen.includes(level.hoard)));
    }
  }
});

Deno.test("whatever is deduced is true, in whatever order a level is opened", () => {
  const random = seededRandom("order", 0);
  for (const level of DEALT.flatMap(({ levels }) => levels)) {
    let state = firstState([{ ...level, stairs: -1, otyughs: 99 }]);
    for (let view = viewOf(dungeon, state);; view = viewOf(dungeon, state)) {
      const lives = (at) => !!level.cells[at].otyugh && view.struck[at] !== "dead";
      const { lairs, pits, noOtyugh, noPit } = new Deduction(view);
      assert.ok([...lairs.keys()].every(lives) && ![...noOtyugh.keys()].some(lives));
      assert.ok(pits.keys().every((at) => level.cells[at].pit));
      assert.ok(noPit.keys().every((at) => !level.cells[at].pit));
      const open = frontier(view).filter((at) => !level.cells[at].pit);
      if (open.length === 0) break;
      const at = random.pick(open);
      state = play(dungeon, state, `${lives(at) ? "shoot" : "go"} ${nameOf(view.grid, at)}`);
    }
  }
});

Deno.test("exploring takes gems and plain steps, and leaves the reasoning to the player", () => {
  const view = after(TWO_LEVELS, "explore");
  assert.deepEqual(Object.keys(view.places).map((at) => nameOf(view.grid, +at)), [
    "A1",
    "B1",
    "C1",
    "A2",
  ]);
  assert.deepEqual([view.score, view.arrows, view.level, view.levels], [30, 3, 1, 2]);
  const stopped = stateAfter(TWO_LEVELS, "explore");
  assert.match(refusal(stopped, "explore"), /Cross the clues/);
  assert.equal(after(stopped, "go a1").at, 0);
  assert.match(refusal(stopped, "go c3"), /No known passage/);
  assert.match(refusal(stopped, "go z9"), /A1 to D3/);
  assert.match(refusal(stopped, "shoot b1"), /Keep your arrow/);
  assert.match(refusal(stopped, "descend"), /not at the stairs/);
});

Deno.test("a mark is a note, which takes no turn", () => {
  const marked = stateAfter(TWO_LEVELS, "explore, mark d1 suspect, mark c2 safe");
  assert.deepEqual([after(marked).marks, after(marked).turn], [{ 3: "suspect", 6: "safe" }, 1]);
  assert.deepEqual(after(marked, "unmark d1").marks, { 6: "safe" });
  assert.match(refusal(marked, "mark a1"), /unexplored/);
});

Deno.test("leaving keeps the score, deeper gems are worth more, and death loses half", () => {
  const stairs = stateAfter(TWO_LEVELS, TO_STAIRS);
  assert.deepEqual([after(stairs).stairs, after(stairs).score], [true, 40]);
  const left = stateAfter(stairs, "leave");
  assert.deepEqual([statusOf(dungeon, left).winners, after(left).score], [[0], 60]);
  assert.equal(dungeon.rules.share(left, 0), "Parlor Dungeon\n🟩⬛ 60 points");
  const deeper = after(stairs, "descend, explore");
  assert.deepEqual([deeper.level, deeper.stairs, deeper.arrows, deeper.score], [2, false, 3, 120]);
  assert.equal(after(stairs, "descend, explore, go d1").score, 60);
  const won = after(stairs, `descend, ${TO_STAIRS}`);
  assert.deepEqual([won.fate, won.score], ["won", 180]);
});

Deno.test("a death and an empty quiver are explained by the clues", () => {
  const clear = "explore, shoot c2, go c2";
  const eaten = after(TWO_LEVELS, `${clear}, go d1`);
  assert.equal(eaten.fate, "eaten");
  assert.deepEqual(eaten.explanation, {
    text: "The clues showed an Otyugh at D1. The safe way was to shoot D1. " +
      "The faint smell at B1 can only come from D1.",
    clues: [1],
    way: 3,
  });
  assert.match(
    after(TWO_LEVELS, `${clear}, go b2, go c3`).explanation.text,
    /^The draft at C2 can only be a pit at C3\. The safe way was to shoot D1/,
  );
  const stranded = after(TWO_LEVELS, `${clear}, shoot west 1, shoot south 1`);
  assert.equal(stranded.fate, "stranded");
  assert.match(lastLog(stranded), /quiver is empty/);
  assert.match(stranded.explanation.text, /safe way was to shoot D1/);
});

Deno.test("an Otyugh hit beyond a tunnel is named, but is not given as the safe way", () => {
  const first = setUp(dungeon, { descent: true }, { seed: "b1" });
  const shot = after(first, "explore, shoot a2");
  assert.match(lastLog(shot), /^You shoot at A2, and the arrow flies on to C1\. A howl!/);
  assert.deepEqual(heardOf(shot).map((at) => nameOf(shot.grid, at)), [
    "A2",
    "D2",
    "B3",
    "C3",
    "C1",
  ]);
  const { text } = after(first, "explore, shoot a2, go a2").explanation;
  assert.match(text, /safe way was to shoot B3\. An arrow found no Otyugh at A2\./);
});

Deno.test("a racer who is done has no map, and one who leaves early hurries nobody", () => {
  const racing = { ...dungeon, rules: dungeon.race };
  const runs = [0, 1, 2].map(() => ({ changes: {}, moves: 0, lastTurn: 0 }));
  const moves = (seat, commands) => commands.split(", ").map((command) => [seat, command]);
  const race = play(
    racing,
    { rules: 1, first: TWO_LEVELS, luck: "", runs },
    ...moves(0, `${TO_STAIRS}, leave`),
    ...moves(1, "explore, go d1"),
  );
  const { map, stairsAt, places } = viewOf(racing, race, 1);
  assert.deepEqual([map, stairsAt, Object.keys(places).length], [null, null, 5]);
  assert.deepEqual(statusOf(racing, race), { over: false, turn: [2], closing: false });
});

Deno.test("the daily dungeon is a descent, which takes no settings", () => {
  assert.equal(viewOf(dungeon, setUp(dungeon, { daily: true })).levels, 5);
  assert.match(trySetUp(dungeon, { descent: true, rows: 9 }).reason, /own levels, so Rows/);
});

Deno.test("keys choose a place and act on it, and line mode lists the clues", () => {
  const scene = sceneOf(dungeon, stateAfter(TWO_LEVELS, "explore"));
  const command = (...keys) =>
    keys.reduce(({ draft }, key) => screen.press(draft, key, scene), { draft: screen.blank })
      .command;
  assert.equal(command("tab", "s"), "shoot D1");
  assert.equal(command("tab", "tab", "enter"), "go C2");
  assert.equal(command("tab", "u"), "mark D1 suspect");
  assert.equal(command("tab", "left", "left", "enter"), "go B1");
  assert.ok(
    narrator.describe(scene, null).includes(
      "B1: faint smell. Unexplored: D1 and C2 two steps off.",
    ),
  );
});

Deno.test("someone who has wandered from the stairs is told where they are", () => {
  const state = stateAfter(TWO_LEVELS, `${TO_STAIRS}, explore, go a1`);
  const scene = sceneOf(dungeon, state);
  const drawn = screen.draw(screen.blank, scene, { width: 80, height: 18 }).map(textOf);
  for (const told of [drawn, narrator.describe(scene, null), [refusal(state, "explore")]]) {
    assert.match(told.join(" "), /The stairs are at D1/);
  }
});

Deno.test("the deepest level is drawn whole on the smallest stage", () => {
  const { state } = followHints(DEALT[0], (_, { depth }) => depth === 4);
  const rows = screen.draw(screen.blank, sceneOf(dungeon, state), { width: 80, height: 18 }).map(
    textOf,
  );
  assert.ok(rows.length <= 18 && rows.every((row) => row.length <= 80));
  assert.match(rows.join("\n"), /A +B .* I [^]*^8 /m);
});

Deno.test("the low map shows the passages that lead north and west into the unknown", () => {
  const { state } = followHints(DEALT[0], (_, { depth }) => depth === 4);
  const { view, ...scene } = sceneOf(dungeon, state);
  const crossroads = { ...view, at: 10, hoard: null, places: { 10: { exits: "NESW" } } };
  const rows = screen.draw(screen.blank, { ...scene, view: crossroads }, { width: 80, height: 18 });
  assert.match(rows.map(textOf).join("\n"), /^1 +· +\? .*\n +│ .*\n2 +\? +─\( @ \)─ +\?/m);
});

Deno.test("shooting by rote wins the plain dungeon, and not these descents", () => {
  assert.equal(playByRote(setUp(dungeon, {}, { seed: "a" })).progress.fate, "won");
  for (const first of DEALT) assert.notEqual(playByRote(first).progress.fate, "won");
});
