import assert from "node:assert/strict";
import { assertAccessible, browserTest, button, DESKTOP, enter } from "../support/browser.ts";
import { startHost } from "../support/cli.ts";

/** Taps the hex so many columns east and rows north of the player. */
async function tapHex(page, east, north) {
  const { x, y } = await page.locator(".frostline > svg").evaluate(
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
  const { y, height } = await page.locator(".frostline").boundingBox();
  assert.ok(y + height <= 700, "the board needs scrolling");

  await page.keyboard.press("w");
  await says("Turn 1.");
  await tapHex(page, 0, -1);
  await says("Turn 2.");
  await page.keyboard.press("ArrowLeft");
  await says("Northwest (up) or southwest (down)?");
  await page.keyboard.press("ArrowUp");
  await says("Turn 3.");
  await button(page, "Chop C").tap();
  await says("Which way to chop?");
  await page.keyboard.press("Escape");
  await tapHex(page, -1, 0.5);
  await says("Forest: 3 turns");
  await page.getByRole("button", { name: /^Chop/ }).tap();
  await says("8, 4 wood");

  const watcher = await open(`${host.url}/?watch`, DESKTOP);
  await says("You fell the trees.", watcher);
  assert.equal(await watcher.locator(".tray button").count(), 0);

  // However fast the keys come, none makes the fatal move.
  await page.keyboard.type("z".repeat(50) + "n");
  await says("Health 1 of 8");
  await page.getByRole("button", { name: /^Wait/ }).tap();
  await says("That would kill you.");
  await assertAccessible(page);
  await button(page, "Yes Y").tap();
  await page.locator(".ending", { hasText: "The frost took Bo" }).waitFor();
});
