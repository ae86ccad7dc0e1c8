import assert from "node:assert/strict";
import { dungeon } from "../../../src/games/dungeon/game.ts";
import { statusOf, tryMove, valueOf, viewOf } from "../../support/rules.ts";
import { after, drawn, lastLog, refusal, stateAfter } from "./pictures.ts";

const HALL = drawn(`
  S---*---+---+---E
      |   |
      +   P`);

Deno.test("two exits make a tunnel, and any other number a cave", () => {
  const here = (commands) => after(HALL, commands).here;
  assert.deepEqual(here(""), {
    row: 0,
    col: 0,
    kind: "cave",
    exits: ["E"],
    smell: "none",
    draft: false,
  });
  assert.equal(here("m e").kind, "cave");
  assert.equal(here("m e, m e, m e").kind, "tunnel");
});

Deno.test("smell follows passages, and a tunnel is a step", () => {
  const smell = (picture) => after(drawn(picture)).here.smell;
  assert.equal(smell("S---O"), "strong");
  assert.equal(smell("S---+---O"), "faint");
  assert.equal(smell("S---+---+---O"), "none");
  assert.equal(smell("O---+---S---+---O"), "strong");
  assert.equal(
    smell(`
      S   O
      |   |
      +---+`),
    "none",
  );
  const oneByTwoWays = `
    S---+
    |   |
    +---O`;
  assert.equal(smell(oneByTwoWays), "faint");
});

Deno.test("a kill lifts the smell, here and on the map", () => {
  const wounded = stateAfter(HALL, "m e, m e, m e, s e 1");
  assert.equal(after(wounded).here.smell, "strong");
  assert.equal(after(wounded).places[2].smell, "faint");
  assert.equal(after(wounded, "s e 1").here.smell, "none");
  assert.equal(after(wounded, "s e 1").places[2].smell, undefined);
});

Deno.test("a draft is felt one step from a pit, but not in a classic dungeon", () => {
  assert.equal(after(drawn("S---P")).here.draft, true);
  assert.equal(after(drawn("S---+---P")).here.draft, false);
  assert.equal(after(drawn("S---P", { classic: true })).here.draft, false);
});

Deno.test("an arrow hits only at the exact distance, and tunnels do not count", () => {
  const hits = [1, 2, 3, 4, 5].map((caves) => after(HALL, `shoot east ${caves}`).shot.hit);
  assert.deepEqual(hits, ["missed", "missed", "wounded", "missed", "missed"]);
});

Deno.test("an arrow follows a tunnel's bends, and falls in a cave with no exit opposite", () => {
  const bends = drawn(`
    S---+   O
        |   |
        +---+`);
  assert.equal(after(bends, "s e 1").shot.hit, "wounded");
  const junction = drawn(`
    +   O
        |
    S---+
        |
    +   O`);
  assert.equal(after(junction, "s e 2").shot.hit, "missed");
});

Deno.test("passages and arrows wrap, even where two join the same places", () => {
  const ring = drawn(`
    O   +   S--
    |
    +   +   +
    |`);
  assert.equal(after(ring, "s e 1").shot.hit, "wounded");
  assert.equal(after(drawn("S---+--"), "m w").here.col, 1);
});

Deno.test("the flight that is shown ends where the player's map does", () => {
  assert.deepEqual(after(HALL, "s e 3").shot.path, ["E"]);
  assert.deepEqual(after(HALL, "m e, m e, m w, m w, s e 3").shot.path, ["E", "E", "E"]);
});

Deno.test("one hit wounds, two kill, and the player hears which", () => {
  const heard = (commands) => lastLog(after(HALL, commands));
  assert.match(heard("s e 3"), /wounded/);
  assert.match(heard("s e 3, s e 3"), /killed/);
  assert.match(heard("s e 3, s e 3, s e 3"), /miss/);
});

Deno.test("what cannot be done is refused with a reason", () => {
  assert.match(refusal(HALL, "move north"), /wall to the north. Try east/);
  assert.match(refusal(HALL, "shoot west 1"), /wall to the west/);
  assert.match(refusal(stateAfter(HALL, "s e 1, s e 1, s e 1"), "s e 1"), /no arrows/);
  for (const shot of ["s e 0", "s e 6", "s e 1.5", "s e -1", "s up 1", "s e 1 1"]) {
    assert.match(refusal(HALL, shot), /1 to 5 caves/, shot);
  }
  assert.match(refusal(HALL, "shoot east"), /how many caves/);
  assert.match(refusal(HALL, "move"), /Which way/);
  assert.match(refusal(HALL, "pickup"), /nothing/);
  assert.match(refusal(HALL, "dance"), /not a command/);
});

Deno.test("commands may be shortened, and typed in any case", () => {
  for (const command of ["MOVE East", "m e", "  mo   ea ", "east", "go e"]) {
    assert.equal(after(HALL, command).here.col, 1, command);
  }
  assert.equal(after(HALL, "S 3 E").shot.hit, "wounded");
});

Deno.test("picking up takes the treasure, the arrows or both, once", () => {
  const carried = (command) => {
    const { gems, arrows } = after(HALL, `m e, ${command}`);
    return [...gems, arrows];
  };
  assert.deepEqual(carried("pickup treasure"), [1, 0, 2, 3]);
  assert.deepEqual(carried("pickup arrows"), [0, 0, 0, 5]);
  assert.deepEqual(carried("pickup"), [1, 0, 2, 5]);
  assert.match(refusal(stateAfter(HALL, "m e, p t, m w, m e"), "p t"), /no treasure/);
});

Deno.test("a death is explained by its clue, scores nothing and shows the whole map", () => {
  const eaten = after(HALL, "m e, p, m e, m e, m e");
  assert.deepEqual([eaten.fate, eaten.score], ["eaten", 0]);
  assert.match(lastLog(eaten), /strong smell/);
  assert.match(lastLog(after(HALL, "m e, m e, m s")), /pit.*draft/);
  assert.match(lastLog(after(drawn("S---P---E", { classic: true }), "m e")), /no draft warns/);
  assert.equal(Object.keys(eaten.places).length, 10);
  assert.deepEqual(eaten.map.cells[1], {
    row: 0,
    col: 1,
    exits: ["E", "S", "W"],
    otyugh: false,
    pit: false,
    treasure: 3,
    arrows: 2,
  });
});

Deno.test("a wounded Otyugh is escaped half the time, and at the end that wins", () => {
  const state = stateAfter(HALL, "m e, m e, m e, s e 1");
  const fates = Array.from(
    { length: 400 },
    (_, seed) => viewOf(dungeon, valueOf(tryMove(dungeon, state, "m e", { seed }))).fate,
  );
  const { won, eaten } = Object.groupBy(fates, (fate) => fate);
  assert.equal(won.length + eaten.length, 400);
  assert.ok(Math.abs(won.length - 200) < 30, `${won.length} escapes`);
});

Deno.test("a win collects what lies at the end, for 10 a gem and 50 a kill", () => {
  const state = stateAfter(HALL, "s e 3, s e 3, m e, p, m e, m e, m e");
  assert.deepEqual(statusOf(dungeon, state), { over: true, winners: [0] });
  const { gems, arrows, score, map } = after(state);
  assert.deepEqual([gems, arrows, score], [[1, 1, 2], 4, 90]);
  assert.equal(dungeon.rules.outcome(state, 0).score.label, "90 points, 7 moves");
  assert.equal(map.cells[4].otyugh, true, "the map is the dungeon as it was generated");
});

Deno.test("a view holds explored places alone", () => {
  const { places, map } = after(HALL, "m e");
  assert.deepEqual([Object.keys(places), map], [["0", "1"], null]);
});

Deno.test("exploring stops at anything new, and takes no risk", () => {
  const state = drawn(`
    S---+---+---/---+---+---+---E
        |
        +`);
  const stop = (commands) => {
    const { here, arrows } = after(state, commands);
    return [here.row, here.col, arrows];
  };
  assert.deepEqual(stop("explore"), [0, 3, 3]);
  assert.deepEqual(stop("x, x"), [0, 5, 3]);
  assert.deepEqual(stop("x, x, x"), [0, 6, 3]);
  assert.deepEqual(stop("x, x, x, x"), [1, 1, 3]);
  assert.match(refusal(stateAfter(state, "x, x, x, x"), "x"), /No more ground/);
  assert.match(refusal(drawn("S---+---P---E", { classic: true }), "x"), /no warning/);
});
