import assert from "node:assert/strict";
import { frostline } from "../../../src/games/frostline/game.ts";
import { DIRECTIONS, distance } from "../../../src/games/frostline/hex.ts";
import { cellAt, cellsOf } from "../../../src/games/frostline/window.ts";
import { after, hexAt, HOME, meadow, refusal, seen, wolfAt } from "./meadow.ts";
import { advice, random, run } from "./players.ts";
import { statusOf } from "../../support/rules.ts";

function assertHas(state, expected) {
  assert.deepEqual(
    Object.fromEntries(Object.keys(expected).map((key) => [key, state[key]])),
    expected,
  );
}

Deno.test("six directions, however they are typed", () => {
  const moves = {
    NORTH: [0, -1],
    "go North-East": [1, -1],
    se: [1, 0],
    " move  south ": [0, 1],
    "south west": [-1, 1],
    NW: [-1, 0],
  };
  for (const [typed, [q, r]] of Object.entries(moves)) {
    assertHas(after(meadow(), typed), { at: { q, r }, turn: 11 });
  }
});

Deno.test("what cannot be done is refused with the reason", () => {
  const state = meadow({ north: "lake", south: "peak", northeast: "river" }, { wood: 1 });
  const reasons = {
    EAST: /northeast or southeast\?/,
    "chop w": /northwest or southwest\?/,
    north: /too wide/,
    south: /too steep/,
    "bridge ne": /takes 2 wood; you have 1/,
    "chop nw": /no forest/,
    "tunnel south": /Pickaxe/,
    "stride nw": /Stride upgrade/,
    chop: /Which way/,
    "look up": /Try a direction/,
  };
  for (const [typed, reason] of Object.entries(reasons)) {
    assert.match(refusal(state, typed), reason);
  }
});

Deno.test("a look is free, and the wolves hold still", () => {
  const state = meadow({ north: "herbs" }, { wolves: [wolfAt("south south south")] });
  const looked = after(state, "look north");
  assert.match(looked.news[0], /Herbs/);
  assert.deepEqual({ ...looked, news: [] }, state);
});

Deno.test("land and things act when stepped on", () => {
  const results = {
    forest: { turn: 13, health: 5 },
    hill: { turn: 13 },
    river: { turn: 12, health: 3 },
    thorns: { health: 4 },
    herbs: { health: 7 },
    coins: { coins: 2 },
  };
  for (const [kind, result] of Object.entries(results)) {
    assertHas(after(meadow({ north: kind }, { health: 5 }), "north"), result);
  }
  assertHas(after(meadow({ north: "coins" }), "n", "s", "n"), { coins: 2 });
});

Deno.test("a watchtower reveals the land, and a waystone throws you towards the beacon", () => {
  const known = (kind) => cellsOf(seen(after(meadow({ north: kind }), "north"))).length;
  assert.ok(known("watchtower") > known("plain") + 30);
  const before = meadow({ north: "waystone" });
  const thrown = after(before, "north");
  assert.equal(distance(HOME, before.beacon) - distance(thrown.at, before.beacon), 7);
  assert.equal(cellAt(seen(thrown), hexAt("north")).thing, null);
});

Deno.test("the player changes tiles: chop, bridge, tunnel and camp", () => {
  const land = { north: "forest", south: "river", northeast: "peak" };
  const start = meadow(land, { upgrades: ["pickaxe"], health: 3, frost: { row: -8, due: 50 } });
  const state = after(start, "chop n", "bridge s", "tunnel ne", "camp");
  const lands = Object.keys(land).map((path) => cellAt(seen(state), hexAt(path)).land);
  assert.deepEqual(lands, ["stumps", "bridge", "tunnel"]);
  assertHas(state, { wood: 0, health: 5, coins: 1 });
  assert.match(refusal({ ...state, wood: 8 }, "camp"), /empty plain/);
  assertHas(after(state, "south"), { health: 5, turn: state.turn + 1 });
});

Deno.test("the frost advances, keeps up, bites, freezes water and kills", () => {
  assert.equal(after(meadow(), "wait", "wait", "wait").frost.row, -5);
  const fast = after(meadow({}, { frost: { row: -8, due: 99 } }), "n", "n", "n");
  assert.equal(seen(fast).frost.gap, 8);
  const cold = meadow({ north: "lake" }, { frost: { row: 3, due: 9 }, health: 2 });
  assertHas(after(cold, "north"), { at: hexAt("north"), health: 1 });
  const frozen = after(cold, "north", "wait");
  assertHas(frozen, { health: 0, ending: "frozen" });
  assert.deepEqual(statusOf(frostline, frozen), { over: true, winners: [] });
});

Deno.test("a beacon takes wood, heals, pushes the frost back and offers Stride first", () => {
  assertHas(after(meadow({ north: "beacon" }, { wood: 3 }), "north"), { lit: 0, wood: 3 });
  const start = meadow({ north: "beacon" }, { wood: 5, health: 3, frost: { row: 0, due: 3 } });
  const lit = after(start, "north");
  assertHas(lit, { lit: 1, wood: 1, health: 5, frost: { row: -3, due: 2 } });
  assert.deepEqual([lit.gifts.length, lit.gifts[0]], [3, "stride"]);
  assert.match(refusal(lit, "north"), /First choose an upgrade: 1 \(take stride\)/);
  for (const typed of ["1", "choose 1", "take stride"]) {
    assertHas(after(lit, typed, "s", "n"), { upgrades: ["stride"], gifts: [], lit: 1 });
  }
});

Deno.test("the fifth beacon wins, and the score is the turns", () => {
  const won = after(meadow({ north: "beacon" }, { wood: 4, lit: 4 }), "north");
  assert.deepEqual(statusOf(frostline, won), { over: true, winners: [0] });
  assert.equal(frostline.rules.outcome(won, 0).score.label, "11 turns");
});

Deno.test("each upgrade does what it says", () => {
  const cases = [
    ["stride", {}, "stride north", { at: hexAt("north north"), turn: 11 }],
    ["axe", { north: "forest" }, "chop north", { turn: 12, wood: 4 }],
    ["carpenter", { north: "lake" }, "bridge north", { turn: 11, wood: 1 }],
    ["furs", { north: "thorns" }, "north", { health: 8 }],
  ];
  for (const [upgrade, land, typed, result] of cases) {
    assertHas(after(meadow(land, { upgrades: [upgrade] }), typed), result);
  }
  const furred = meadow({}, { upgrades: ["furs"], frost: { row: 2, due: 9 } });
  assertHas(after(furred, "wait", "wait"), { health: 7 });
  assertHas(after(meadow({}, { gifts: ["heart"] }), "1"), { health: 11, maxHealth: 11 });
  const blocked = meadow({ north: "river" }, { upgrades: ["stride"] });
  assert.match(refusal(blocked, "stride north"), /open ground/);
});

Deno.test("the trader sells to those who can pay", () => {
  const met = after(meadow({ north: "trader" }, { coins: 13, health: 2 }), "north");
  const supplied = after(met, "buy wood", "buy broth");
  assertHas(supplied, { coins: 8, wood: 5, health: 5, turn: met.turn });
  assert.equal(after(supplied, "3").upgrades.length, 1);
  assert.match(refusal({ ...met, coins: 1 }, "1"), /takes 2 coins; you have 1/);
  assert.match(refusal(met, "9"), /Choose 1 \(buy wood\)/);
  assert.equal(seen(after(met, "south")).talk, null);
});

Deno.test("the ferryman rows you over the water", () => {
  const land = { "north south": "ferryman", north: "lake", "north north": "lake" };
  const start = meadow(land, { coins: 2, beacon: { q: 0, r: -17 } });
  assertHas(after(start, "pay coins"), { at: hexAt("north north north"), coins: 0, health: 8 });
});

Deno.test("the traveller cannot swim, and rewards an escort", () => {
  const land = { "north south": "traveller", north: "beacon", south: "river" };
  const together = after(meadow(land, { wood: 4, health: 1 }), "escort");
  assert.match(refusal(together, "south"), /cannot swim/);
  assert.equal(refusal(after(together, "dismiss"), "south"), "accepted");
  assertHas(after(together, "north"), { coins: 6, health: 8, escorting: false });
});

Deno.test("a ruin keeps the bargain that it states, once", () => {
  const texts = DIRECTIONS.map((way) => {
    const met = after(meadow({ [way]: "ruin" }), way);
    const { text, choices: [offer] } = seen(met).talk;
    const taken = after(met, "accept");
    assertHas(taken, { health: met.health + offer.health, turn: met.turn + offer.turns });
    assert.ok(taken.coins > 0 || taken.upgrades.length > 0 || taken.frost.due > met.frost.due);
    assert.equal(seen(taken).talk, null);
    return text;
  });
  assert.equal(new Set(texts).size, 3);
});

Deno.test("a wolf marks its lunge a move ahead, bites only there, and can then be struck", () => {
  const marked = after(meadow({}, { wolves: [wolfAt("south south")] }), "wait");
  assert.deepEqual(seen(marked).marks, [hexAt("south"), HOME, hexAt("north")]);
  assertHas(after(marked, "north"), { health: 6, wolves: [] });
  const dodged = after(marked, "northeast");
  assert.deepEqual([dodged.health, seen(dodged).wolves], [8, [hexAt("north")]]);
  assertHas(after(dodged, "northwest"), { at: dodged.at, wolves: [], coins: 2 });
  assertHas(after(meadow({}, { wolves: [wolfAt("south south")] }), "camp"), { wolves: [] });
});

Deno.test("wander has no frost, wolves, damage or end", () => {
  const watch = ({ frost, wolves, health, maxHealth }) =>
    assert.deepEqual([frost, wolves, health], [null, [], maxHealth]);
  const end = run(advice, "wander", "a", { mostMoves: 300, watch });
  assert.ok(end.lit > 7 && end.ending === null, `${end.lit} lit`);
  assertHas(after(meadow({ north: "river" }, { difficulty: "wander" }), "north"), { health: 8 });
});

Deno.test("every offer costs exactly what it says, and a barred one is refused", () => {
  const outcomes = new Set();
  const watch = (state) => {
    const { offers, talk } = seen(state);
    for (const { command, barred, health, turns, fatal } of [...offers, ...talk?.choices ?? []]) {
      outcomes.add(barred ? "barred" : fatal);
      if (barred) assert.equal(refusal(state, command), barred);
      else {
        const next = after(state, command);
        assertHas(next, { health: state.health + health, turn: state.turn + turns });
        assert.equal(["frozen", "fallen"].includes(next.ending), fatal);
      }
    }
  };
  for (const seed of "ab") {
    [advice, random].forEach((player) => run(player, "hard", seed, { watch }));
  }
  assert.equal(outcomes.size, 3);
});

Deno.test("the advice wins on easy", () => {
  assert.deepEqual([..."abc"].map((seed) => run(advice, "easy", seed).ending), [
    "won",
    "won",
    "won",
  ]);
});
