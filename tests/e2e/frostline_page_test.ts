import assert from "node:assert/strict";
import { LETTERS } from "../../src/games/frostline/controls.ts";
import { frostline } from "../../src/games/frostline/game.ts";
import { DIRECTIONS, latitude } from "../../src/games/frostline/hex.ts";
import { advice } from "../games/frostline/players.ts";
import { assertAccessible, browserTest, button, DESKTOP, enter } from "../support/browser.ts";
import { startHost } from "../support/cli.ts";
import { assertFitsPhones } from "../support/phone_sizes.ts";
import { setUp, tryMove, valueOf, viewOf } from "../support/rules.ts";

/** Taps the hex so many columns east and rows north of the player. */
async function tapHex(page, east, north) {
  const { x, y } = await page.locator(".frostline[aria-busy=false] > svg").evaluate(
    (map, [x, y]) => new DOMPoint(x, y).matrixTransform(map.getScreenCTM()).toJSON(),
    [30 * east, -34 * north],
  );
  await page.touchscreen.tap(x, y);
}

browserTest("Frostline is played by keys and by touch, and can be watched", async (open) => {
  await using host = await startHost(["frostline", "--watch", "--seats", "1", "--seed", "a"]);
  const page = await enter(await open(host.url), "Bo");
  const says = (text, on = page) =>
    on.locator(".tray [role=status]", { hasText: text }).waitFor({ state: "attached" });
  await says("light 5 beacons");
  await assertAccessible(page);
  await page.getByText("Tap a hex beside you").waitFor();
  await assertFitsPhones(page);

  await page.keyboard.press("w");
  await says("Turn 1.");
  await tapHex(page, 0, -1);
  await says("Turn 2.");
  await page.keyboard.press("ArrowLeft");
  await says("Northwest (up) or southwest (down)?");
  await page.keyboard.press("ArrowUp");
  await says("Turn 3.");
  await page.locator(".frostline[aria-busy=false]").waitFor();
  await button(page, "Chop C").tap();
  await says("Which way to chop?");
  await page.keyboard.press("Escape");
  await tapHex(page, -1, 0.5);
  await says("Forest: 3 turns");
  await page.getByRole("button", { name: /^Chop/ }).tap();
  await says("8, 4 wood");

  const watcher = await open(`${host.url}/?watch`, DESKTOP);
  await says("They fell the trees.", watcher);
  assert.equal(await watcher.locator(".tray button").count(), 0);

  // However fast the keys come, none makes the fatal move.
  await page.keyboard.type("z".repeat(50) + "n");
  await says("Health 1 of 8");
  await page.locator(".frostline[aria-busy=false]").waitFor();
  await page.getByRole("button", { name: /^Wait/ }).tap();
  await says("That would kill you.");
  await assertAccessible(page);
  await button(page, "Yes Y").tap();
  await page.locator(".ending", { hasText: "The frost took Bo" }).waitFor();
});

function keysFor(command, { talk }) {
  const choice = talk?.choices.findIndex((each) => each.command === command) ?? -1;
  if (choice >= 0) return String(choice + 1);
  const verbs = { chop: "c", bridge: "b", camp: "f", wait: "z" };
  return command.split(" ").map((word) => verbs[word] ?? LETTERS[DIRECTIONS.indexOf(word)]).join(
    "",
  );
}

browserTest("taps on the map neither swim a river nor hide a beacon's upgrades", async (open) => {
  const seed = "e";
  await using host = await startHost(["frostline", "--watch", "--seats", "1", "--seed", seed]);
  const page = await enter(await open(host.url), "Bo");
  let [state, number] = [setUp(frostline, {}, { seed }), 0];
  async function followAdvice(until) {
    let view = viewOf(frostline, state);
    while (!until(view)) {
      const command = advice(view);
      await page.keyboard.type(keysFor(command, view));
      state = valueOf(tryMove(frostline, state, command, { seed, number: number++ }));
      view = viewOf(frostline, state);
      await page.locator(".tray .unseen", { hasText: view.summary }).waitFor({ state: "attached" });
    }
    return view;
  }

  const swimIn = ({ offers }) => offers.find(({ label }) => label === "Swim");
  const bank = await followAdvice(swimIn);
  const river = swimIn(bank).at;
  for (const _ of [1, 2]) {
    await tapHex(page, river.q - bank.at.q, latitude(river) - latitude(bank.at));
  }
  await page.getByRole("button", { name: /^Swim/ }).waitFor();
  await page.keyboard.press("Escape");

  await followAdvice(({ lit }) => lit === 1);
  await tapHex(page, 1, 1.5);
  await page.locator(".frostline .cursor").waitFor();
  await assertFitsPhones(page);
  await page.getByRole("button", { name: /Stride/ }).tap();
  await page.getByText("You gain Stride").waitFor();
});
