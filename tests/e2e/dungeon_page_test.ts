import assert from "node:assert/strict";
import { PRESETS } from "../../src/games/dungeon/about.ts";
import { dungeon } from "../../src/games/dungeon/game.ts";
import { followHints, keysFor } from "../games/dungeon/playing.ts";
import { assertAccessible, browserTest, button, DESKTOP, enter } from "../support/browser.ts";
import { startHost } from "../support/cli.ts";
import { setUp } from "../support/rules.ts";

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
  const { y, height } = await button(page, "Hint").boundingBox();
  assert.ok(y + height <= 700, "the whole game fits a phone");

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
