import assert from "node:assert/strict";
import { textOf } from "../../../src/core/screen/styled.ts";
import { dungeon } from "../../../src/games/dungeon/game.ts";
import { runParlor } from "../../support/cli.ts";
import { KEYS, playFullScreen } from "../../support/emulator.ts";
import { sceneOf, setUp } from "../../support/rules.ts";
import { drawn, stateAfter } from "./pictures.ts";
import { followHints, keysFor } from "./playing.ts";
import { presenterOf } from "../../support/games.ts";

const { hints, state: won } = followHints(setUp(dungeon, {}, { seed: "c" }));
const COMMANDS = hints.map(({ command }) => command);
const ARROWS = { north: KEYS.up, east: KEYS.right, south: KEYS.down, west: KEYS.left };

function screenOf(state, draft = {}) {
  const size = { width: 80, height: 18 };
  return presenterOf(dungeon).screen.draw(
    { ...presenterOf(dungeon).screen.blank, ...draft },
    sceneOf(dungeon, state),
    size,
  )
    .map(textOf).join("\n");
}

Deno.test("the full screen welcomes, plays to a win by keys, and restarts", async () => {
  await using screen = await playFullScreen("dungeon", { seed: "c" });
  await screen.waitFor(/Welcome[^]*won without a guess/);
  screen.type(COMMANDS.flatMap((command) => keysFor(command, ARROWS)).join(""));
  await screen.waitFor(/Ada wins! \d+ points/);
  assert.match(screen.text(), /Daylight/);
  assert.equal(screen.text().match(/●/g).length, 3, "both pits, and the legend");
  screen.rest();
  screen.type("r");
  await screen.waitFor(/Welcome/);
  assert.deepEqual(screen.client.known.state.view.at, won.dungeon.start);
});

Deno.test("Escape cancels a shot, and a wall does not", async () => {
  await using screen = await playFullScreen("dungeon", { seed: "c" });
  await screen.waitFor(/Welcome/);
  screen.type(`s${KEYS.down}`);
  await screen.waitFor(/That is a wall/);
  screen.type(KEYS.up);
  await screen.waitFor(/Shoot north: how many caves/);
  screen.type(KEYS.escape);
  await screen.waitFor(/Welcome/);
  screen.type("t");
  await screen.waitFor(/3 arrows[^]*You pick up/);
});

Deno.test("with no arrows, the keys of a shot do not move the player", () => {
  const scene = sceneOf(dungeon, stateAfter(drawn("+---S---E"), "s w 1, s w 1, s w 1"));
  const drawing = presenterOf(dungeon).screen.press(presenterOf(dungeon).screen.blank, "s", scene);
  assert.match(drawing.notice, /no arrows/);
  assert.equal(presenterOf(dungeon).screen.press(drawing.draft, "right", scene).command, undefined);
});

Deno.test("the map remembers clues, marks wrapping exits and hides the rest", () => {
  const state = drawn(`
    S---+---+---E--
        |
    +   P   +   +`);
  const text = screenOf(stateAfter(state, "m e, m e"));
  assert.match(text, /◄.*».*@/);
  assert.doesNotMatch(text, /[Ö●]/);
});

Deno.test("the map scrolls with the player, and at the end with the arrow keys", () => {
  const long = drawn(`S---${"+---".repeat(40)}E`);
  assert.match(screenOf(stateAfter(long, "x")), /Row 1\/1, column 40\/42[^]*@/);
  const over = stateAfter(long, "x, x, m e");
  const press = (draft) =>
    presenterOf(dungeon).screen.press(draft, "left", sceneOf(dungeon, over)).draft;
  const panned = Array.from({ length: 14 }).reduce(press, presenterOf(dungeon).screen.blank);
  assert.doesNotMatch(screenOf(over), /S─/);
  assert.match(screenOf(over, panned), /S─/);
});

Deno.test("line mode asks for just what a move lacks", () => {
  const scene = sceneOf(dungeon, stateAfter(drawn("S---*---+---+---E"), "m e"));
  const read = (...answers) => presenterOf(dungeon).narrator.read(scene, answers);
  assert.deepEqual(read("M"), { ask: "Which way (E-W)?" });
  assert.deepEqual(read("M", "e"), { command: "M e" });
  assert.deepEqual(read("s", "east"), { ask: "How many caves (1-5)?" });
  assert.deepEqual(read("s", "2"), { ask: "Which way (E-W)?" });
  assert.deepEqual(read("s", "north"), { command: "s north" });
  assert.deepEqual(read("s", "move west"), { command: "move west" });
  assert.deepEqual(read("s", "east", "west"), { command: "s east west" }, "not a step west");
  assert.match(read("p").ask, /Treasure, Arrows, or Both/);
  assert.deepEqual(read("pickup"), { command: "pickup" });
  assert.match(read("look").say.join(" "), /tunnel.*east and west.*2 sapphires.*carry 3 arrows/);
});

Deno.test("line mode plays to a win, a word at a time, in prose", async () => {
  const words = COMMANDS.flatMap((command) => command.split(" "));
  const { code, stdout } = await runParlor(["dungeon", "--seed", "c"], [...words, "/stats"]);
  assert.equal(code, 0);
  assert.match(stdout, /Otyughs slain[^]*Found the way out\D+1/);
  assert.match(stdout, /Move, Pickup, or Shoot \(M-P-S\)\?[^]*How many caves[^]*Tester wins!/);
  assert.match(stdout, /The way out was at row \d column \d/);
  assert.doesNotMatch(stdout, /[─│]/);
});

Deno.test("--json takes the seven settings, and answers each line once", async () => {
  const args = "dungeon 5 5 false 0 0.3 4 0 --seed c --json".split(" ");
  const { objects } = await runParlor(args, ["m", "/hint", "/giveup"]);
  assert.deepEqual(objects.map(({ type }) => type), ["state", "refused", "hint", "state"]);
  assert.deepEqual([objects[0].view.fair, objects[0].view.map], [true, null]);
  const { cells } = objects[3].view.map;
  assert.deepEqual([cells.length, cells.filter(({ otyugh }) => otyugh).length], [25, 4]);
});

Deno.test("impossible settings end with status 2", async () => {
  const { code, stdout, stderr } = await runParlor("dungeon 4 4 false 9 0.3 1 0".split(" "));
  assert.deepEqual([code, stdout], [2, ""]);
  assert.match(stderr, /--interconnectivity.*Try \d/);
});
