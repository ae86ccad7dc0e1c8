import assert from "node:assert/strict";
import { frostline } from "../../../src/games/frostline/game.ts";
import { along, distance, neighbours, within } from "../../../src/games/frostline/hex.ts";
import { recall, remember } from "../../../src/games/frostline/rules/memory.ts";
import { LANDS, THINGS } from "../../../src/games/frostline/tiles.ts";
import { cellAt, cellsOf } from "../../../src/games/frostline/window.ts";
import { beaconSite, World } from "../../../src/games/frostline/rules/world.ts";
import { setUp } from "../../support/rules.ts";
import { after, hexAt, HOME, meadow, seen } from "./meadow.ts";

const worldOf = (seed) => new World({ seed, difficulty: "normal" });
const SEEDS = Array.from({ length: 40 }, (_, at) => `seed ${at}`);
const SAMPLE = within({ q: 0, r: -40 }, 40);

Deno.test("the land depends on the seed and the place, never on the order of visiting", () => {
  const hexes = [HOME, { q: -9000, r: 4000 }, { q: 70000, r: -70000 }].flatMap((at) =>
    within(at, 8)
  );
  const tiles = (world, order) => order.map((hex) => world.tileAt(hex));
  const first = tiles(worldOf("a"), hexes);
  assert.deepEqual(tiles(worldOf("a"), hexes.toReversed()).reverse(), first);
  assert.notDeepEqual(tiles(worldOf("b"), hexes), first);
});

Deno.test("terrain forms a landscape, with something on about one hex in twelve", () => {
  const world = worldOf("a");
  const tiles = SAMPLE.map((hex) => world.tileAt(hex));
  const share = (test) => tiles.filter(test).length / tiles.length;
  const lands = [...new Set(tiles.map(({ land }) => land))];
  assert.deepEqual(lands.sort(), ["forest", "hill", "lake", "peak", "plain", "river"]);
  const byChance = lands.reduce((sum, kind) => sum + share(({ land }) => land === kind) ** 2, 0);
  const alike = share(({ land }, at) => world.tileAt(neighbours(SAMPLE[at])[1]).land === land);
  assert.ok(alike > 2 * byChance, `${alike} of neighbours match, against ${byChance} by chance`);
  const things = share(({ thing }) => thing);
  assert.ok(things > 1 / 15 && things < 1 / 10, `${things}`);
});

Deno.test("the start is a clearing, and every beacon has wood and can be reached", () => {
  for (const seed of SEEDS) {
    const world = worldOf(seed);
    for (const hex of within(HOME, 1)) {
      assert.deepEqual(world.tileAt(hex), { land: "plain", thing: null });
    }
    const reached = new Map([["0,0", HOME]]);
    for (const hex of reached.values()) {
      for (const next of neighbours(hex).filter(({ q, r }) => !reached.has(`${q},${r}`))) {
        const isNear = Math.abs(next.q) < 17 && next.r < 10 && next.r > -100;
        const isOpen = isNear && !["lake", "peak"].includes(world.tileAt(next).land);
        if (isOpen) reached.set(`${next.q},${next.r}`, next);
      }
    }
    for (const site of [1, 2, 3, 4, 5].map((number) => beaconSite(seed, number))) {
      assert.equal(world.tileAt(site).thing, "beacon");
      assert.ok(reached.has(`${site.q},${site.r}`), seed);
      assert.ok(within(site, 2).filter((hex) => world.tileAt(hex).land === "forest").length >= 2);
    }
  }
});

Deno.test("memory keeps every kind of tile apart, across chunks and regions", () => {
  const edges = [-257, -256, -17, -16, -1, 0, 15, 16, 255, 256];
  const [lands, things] = [Object.values(LANDS), [null, ...Object.values(THINGS)]];
  const tiles = edges.flatMap((q) => edges.map((r) => ({ q, r })))
    .map((hex, at) => [hex, { land: lands[at % lands.length], thing: things[at % things.length] }]);
  const memory = tiles.reduce((known, [hex, tile]) => remember(known, hex, tile), {});
  for (const [hex, tile] of tiles) assert.deepEqual(recall(memory, hex), tile);
  assert.equal(recall(memory, { q: 1, r: 1 }), null);
});

Deno.test("a bridge is still there after a walk far away and back", () => {
  const road = Array.from({ length: 300 }, (_, r) => ({ q: 0, r }));
  const start = meadow({ north: "river" }, { difficulty: "wander" });
  const memory = road.reduce(
    (known, hex) => remember(known, hex, { land: "plain", thing: null }),
    start.memory,
  );
  const far = after({ ...start, memory }, "bridge north", ...Array(299).fill("south"));
  assert.equal(cellAt(seen(far), hexAt("north")), null);
  const back = after(JSON.parse(JSON.stringify(far)), ...Array(299).fill("north"));
  assert.equal(cellAt(seen(back), hexAt("north")).land, "bridge");
});

Deno.test("the first view holds the land in sight, and neither the rest nor the seed", () => {
  const state = setUp(frostline);
  assert.equal(cellsOf(seen(state)).length, within(HOME, 5).length);
  assert.ok(!JSON.stringify(seen(state)).includes(state.seed));
});

Deno.test("forests block sight, and a hill or a spyglass sees over them and further", () => {
  const [trees, behind, far] = [2, 3, 6].map((hexes) => Array(hexes).fill("north").join(" "));
  const sees = (state, path) => cellAt(seen(state), hexAt(path)).inSight;
  assert.deepEqual([sees(meadow(), behind), sees(meadow(), far)], [true, false]);
  assert.equal(sees(meadow({ [trees]: "forest" }), behind), false);
  assert.equal(sees(meadow({ [trees]: "forest", "north south": "hill" }), far), true);
  assert.equal(sees(meadow({ [trees]: "forest" }, { upgrades: ["spyglass"] }), far), true);
});

Deno.test("a straight line goes one neighbour at a time", () => {
  for (const end of within(HOME, 6).filter((hex) => distance(hex, HOME) > 0)) {
    const hexes = Array.from({ length: distance(HOME, end) + 1 }, (_, at) => along(HOME, end, at));
    assert.ok(hexes.slice(1).every((hex, at) => distance(hex, hexes[at]) === 1));
    assert.equal(distance(hexes.at(-1), end), 0);
  }
});
