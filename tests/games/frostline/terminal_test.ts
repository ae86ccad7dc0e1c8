import assert from "node:assert/strict";
import { textOf, widthOf } from "../../../src/core/screen/styled.ts";
import { press } from "../../../src/games/frostline/controls.ts";
import { drawMap, LOOKS } from "../../../src/games/frostline/terminal/draw_map.ts";
import { frostline } from "../../../src/games/frostline/game.ts";
import { runParlor } from "../../support/cli.ts";
import { KEYS, playFullScreen } from "../../support/emulator.ts";
import { sceneOf } from "../../support/rules.ts";
import { after, meadow, seen } from "./meadow.ts";
import { advice, run } from "./players.ts";
import { presenterOf } from "../../support/games.ts";

function pressed(state, ...keys) {
  return keys.reduce(({ draft }, key) => press(draft, key, seen(state)), { draft: {} });
}

Deno.test("the map is drawn in hexes, and each meaning has a glyph of its own", () => {
  const state = meadow({ north: "river", northeast: "forest", southwest: "coins", south: "hill" });
  assert.deepEqual(drawMap(seen(state), undefined, { width: 13, height: 6 }).map(textOf), [
    "/ . \\___/ . \\",
    "\\___/~~~\\___/",
    "/ . \\___/&&&\\",
    "\\___/ @ \\___/",
    "/ $ \\___/ . \\",
    "\\___/n n\\___/",
  ]);
  const glyphs = Object.values(LOOKS).map(([glyph]) => glyph);
  assert.equal(new Set(glyphs).size, glyphs.length);
});

Deno.test("letters, the number pad and arrows all move", () => {
  const commands = (...lists) => lists.map((keys) => pressed(meadow(), ...keys).command);
  const six = ["northwest", "north", "northeast", "southwest", "south", "southeast"];
  assert.deepEqual(commands(..."qweasd"), six);
  assert.deepEqual(commands(..."QWEASD"), six.map((way) => `stride ${way}`));
  assert.deepEqual(commands(..."789123"), six);
  const arrows = ["left up", "up", "right up", "left down", "down", "right down"];
  assert.deepEqual(commands(...arrows.map((keys) => keys.split(" "))), six);
});

Deno.test("keys work the land, stride, answer, and ask before a fatal move", () => {
  const state = meadow({ north: "river" }, { health: 2, upgrades: ["stride"] });
  assert.equal(pressed(state, "b", "w").command, "bridge north");
  assert.equal(pressed(state, "S").command, "stride south");
  assert.equal(pressed(state, "W").command, "stride north", "to be refused, and never a swim");
  assert.equal(pressed(state, "b", "escape", "s").command, "south");
  assert.deepEqual(pressed(state, "w"), { draft: { risk: "north" } });
  assert.equal(pressed(state, "w", "w").command, undefined);
  assert.equal(pressed(state, "w", "y").command, "north");
  assert.equal(pressed(meadow({ "north south": "trader" }), "2").command, "buy broth");
});

Deno.test("line mode asks which way, and asks before a fatal move", () => {
  const scene = sceneOf(frostline, meadow({ northeast: "river" }, { health: 2 }));
  const read = (...answers) => presenterOf(frostline).narrator.read(scene, answers);
  assert.deepEqual(read("EAST", "south"), { command: "southeast" });
  assert.deepEqual(read("bridge", "east", "NE"), { command: "bridge northeast" });
  assert.deepEqual(read("east", "wait"), { command: "wait" });
  assert.match(read("east", "north").ask, /would kill you/);
  assert.deepEqual(read("east", "north", "yes"), { command: "northeast" });
  assert.ok("say" in read("ne", "no"));
});

Deno.test("a dialogue is told with its choices and their prices", () => {
  const scene = sceneOf(frostline, after(meadow({ north: "trader" }), "north"));
  const prices = /Firewood \(\+3 wood, -2 coins\)/;
  assert.match(presenterOf(frostline).narrator.describe(scene, null).join("\n"), prices);
  assert.match(
    presenterOf(frostline).screen.draw({}, scene, { width: 80, height: 18 }).map(textOf).join(),
    prices,
  );
});

Deno.test("a whole run fits small and large stages", () => {
  const watch = (state) => {
    for (const size of [{ width: 80, height: 18 }, { width: 200, height: 60 }]) {
      const lines = presenterOf(frostline).screen.draw({}, sceneOf(frostline, state), size);
      assert.ok(lines.length <= size.height && lines.every((line) => widthOf(line) <= size.width));
      assert.doesNotMatch(lines.map(textOf).join("\n"), /…/);
    }
  };
  assert.equal(run(advice, "easy", "b", { watch }).ending, "won");
});

Deno.test("full screen: the goal and keys at once, a free look, and a cold end", async () => {
  await using game = await playFullScreen("frostline", { seed: "a" });
  await game.waitFor(/light 5 beacons[^]*qweasd move/);
  assert.match(game.text(), /Frost {2}6 rows back[^]*w N {2}plain +1 turn/);
  game.type("lw");
  await game.waitFor(/Plain: quick going/);
  game.type(`l${KEYS.right}`);
  await game.waitFor(/Turn 0[^]*Northeast \(up\) or southeast \(down\)\?/);
  game.type(KEYS.up);
  await game.waitFor(/Turn 1\b/);
  while (!game.client.known.state.view.offers.at(-1).fatal) await game.client.move("wait");
  game.type("z");
  await game.waitFor(/That would kill you/);
  game.type("y");
  await game.waitFor(/The frost took Ada/);
});

Deno.test("line mode lists the six neighbours, and EAST and look are free", async () => {
  const typed = ["look", "EAST", "north", "/hint"];
  const { stdout, code } = await runParlor(["board", "--plain", "--seed", "a"], typed);
  assert.equal(code, 0);
  assert.equal(stdout.match(/^(North|South)(east|west)?: /gm).length, 3 * 6);
  assert.match(stdout, /Here: Plain[^]*northeast or southeast\?\nTurn 1\.[^]*Hint: /);
});

Deno.test("--json never asks, and plays a whole game to a win", async () => {
  const commands = [];
  const end = run(advice, "easy", "a", { watch: (_, command) => commands.push(command) });
  const args = ["frostline", "--json", "--difficulty", "easy", "--seed", "a"];
  const { objects } = await runParlor(args, ["EAST", "look", ...commands]);
  assert.match(objects[1].reason, /northeast or southeast\?/);
  assert.deepEqual([objects[2].view.turn, objects[2].view.at], [0, { q: 0, r: 0 }]);
  assert.equal(objects.filter(({ type }) => type === "refused").length, 1);
  assert.deepEqual([objects.at(-1).winners, objects.at(-1).view.turn], [[0], end.turn]);
});

Deno.test("line mode says where a stride lands", () => {
  const state = meadow({ "north north": "thorns" }, { upgrades: ["stride"] });
  assert.match(
    seen(state).summary,
    /North: plain \(walk 1 turn; stride to thorns, 1 turn, -1 health/,
  );
});
