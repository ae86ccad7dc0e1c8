import assert from "node:assert/strict";
import { PRESETS } from "../../src/games/dungeon/about.ts";
import { frontier, nameOf } from "../../src/games/dungeon/descent/places.ts";
import { dungeon } from "../../src/games/dungeon/game.ts";
import { followHints, keysFor } from "../games/dungeon/playing.ts";
import { assertAccessible, browserTest, button, DESKTOP, enter } from "../support/browser.ts";
import { startHost } from "../support/cli.ts";
import { assertFitsPhones } from "../support/phone_sizes.ts";
import { play, setUp } from "../support/rules.ts";

const ARROWS = { north: "ArrowUp", east: "ArrowRight", south: "ArrowDown", west: "ArrowLeft" };
const SEED = "b";

const logged = (page, text) =>
  page.locator(".dungeon [role=log]").getByText(text).first().waitFor();

browserTest("the dungeon is played by touch and by keys, while a friend watches", async (open) => {
  const commands = followHints(setUp(dungeon, PRESETS.small, { seed: SEED })).hints
    .map(({ command }) => command);
  const settings = ["--preset", "small", "--seed", SEED, "--watch", "--seats", "1"];
  await using host = await startHost(["dungeon", ...settings]);
  const page = await enter(await open(host.url), "Ada");
  const watcher = await open(`${host.url}/?watch`, DESKTOP);
  await page.getByText("Beware the Otyugh").waitFor();
  await assertAccessible(page);
  await button(page, "Map").tap();
  await button(page, "Shoot").tap();
  await page.locator(".dungeon .exit").first().waitFor();
  await assertFitsPhones(page);
  await button(page, "Cancel").tap();
  await button(page, "Zoom").tap();

  // Touch takes the first move and the first shot, and the keys all the rest.
  const byTouch = ["move", "shoot"].map((verb) => commands.findIndex((it) => it.startsWith(verb)));
  for (const [nth, command] of commands.entries()) {
    const [, way, caves] = command.split(" ");
    if (byTouch.includes(nth)) {
      for (const name of caves ? ["Shoot", way, caves] : [way]) await button(page, name).tap();
    } else for (const key of keysFor(command, ARROWS)) await page.keyboard.press(key);
    if (nth === byTouch[1]) {
      await watcher.locator(".dungeon .trace").waitFor({ state: "attached" });
      assert.equal(await watcher.locator(".dungeon .otyugh, .dungeon .pit").count(), 0);
      assert.equal(await button(watcher, "Shoot").count(), 0);
    }
  }

  await logged(page, "Daylight");
  await logged(watcher, "Daylight");
  await page.getByRole("heading", { name: /Ada wins! \d+ points/ }).waitFor();
  await button(page, "Zoom").waitFor();
  assert.equal(await page.locator(".dungeon .pit").count(), PRESETS.small.pits);
  await assertAccessible(page);
});

browserTest(
  "a descent is played by touch to its stairs, and a death is explained",
  async (open) => {
    const first = setUp(dungeon, { descent: true }, { seed: SEED });
    const { hints } = followHints(first, ({ command }) => command === "descend");
    const settings = ["--descent", "--seed", SEED, "--watch", "--seats", "1"];
    await using host = await startHost(["dungeon", ...settings]);
    const page = await enter(await open(host.url), "Ada");
    let state = first;
    const played = async (command) => {
      state = play(dungeon, state, command);
      await page.locator(`.descent[data-turn="${state.turn}"]`).waitFor();
    };
    const choose = (name) => page.getByRole("button", { name: new RegExp(`^${name}:`) }).tap();
    for (const { command } of hints) {
      const [verb, name] = command.split(" ");
      if (name) await choose(name);
      await button(page, { explore: "Explore", go: `Go ${name}`, shoot: "Shoot" }[verb]).tap();
      await played(command);
    }
    await assertAccessible(page);
    await button(page, "Descend").click();
    await played("descend");

    const lethal = (at) => first.levels[1].cells[at].otyugh;
    await button(page, "Explore").tap();
    await played("explore");
    const lair = nameOf(state.progress.grid, frontier(state.progress).find(lethal));
    await choose(lair);
    await button(page, "! Suspect").tap();
    await page.getByText("marked suspect").waitFor();
    await assertFitsPhones(page);
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 600_000);
    await button(page, `Go ${lair}`).tap();
    await page.getByText("The safe way was").waitFor();
    await page.locator(".descent .ring.way").waitFor();

    // Taps and keys that were meant for the match do not reach Play again.
    const again = page.locator(".ending button").first();
    const takes = () =>
      again.evaluate((it) => [getComputedStyle(it).pointerEvents, it === document.activeElement]);
    for (const _ of [1, 2, 3]) {
      await page.clock.runFor(600);
      await page.keyboard.press("Enter");
    }
    assert.deepEqual(await takes(), ["none", false]);
    await page.clock.runFor(2000);
    assert.deepEqual(await takes(), ["auto", true]);
  },
);
