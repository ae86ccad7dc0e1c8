import assert from "node:assert/strict";
import { browserTest, button, DESKTOP, enter } from "../support/browser.ts";
import { startProxy } from "../support/proxy.ts";
import { serveTable } from "../support/server.ts";
import { until } from "../support/waiting.ts";

const seeRow = (page, row) =>
  until(async () => (await page.locator(".current .tile").allTextContents()).join("") === row);

browserTest(
  "Wordle takes composed text, refuses a repeat, and holds a guess for the host",
  async (open) => {
    await using served = await serveTable("wordle", { language: "es", word: "señal" }, {
      startsAt: 1,
    });
    using link = await startProxy(served.url);
    const page = await enter(await open(link.url, DESKTOP), "Ada");
    await button(page, "Ñ").waitFor();
    await page.getByLabel("Your guess").focus();
    await page.keyboard.insertText("ж");
    await page.getByText("Ж is not in this alphabet").waitFor();

    const session = await page.context().newCDPSession(page);
    await page.keyboard.type("ni");
    await session.send("Input.imeSetComposition", {
      text: "˜",
      selectionStart: 1,
      selectionEnd: 1,
    });
    await page.keyboard.insertText("ñ");
    await page.keyboard.insertText("ós");
    await seeRow(page, "NIÑOS");
    await page.keyboard.press("Enter");
    await page.locator(".marked").first().waitFor();
    await page.keyboard.type("niños\n");
    await page.getByText("NIÑOS was already guessed").waitFor();

    for (const _ of "niños") await page.keyboard.press("Backspace");
    link.unplug();
    await page.keyboard.type("señal\n");
    await page.getByRole("img", { name: "SEÑAL, waiting for the host" }).waitFor();
    link.restore();
    await page.locator(".solved").waitFor();
    assert.equal(await page.locator(".marked").count(), 10);
  },
);

browserTest("a double tap on a bar places one bet", async (open) => {
  await using served = await serveTable("hangman", { mode: "odds", seed: "a" }, { startsAt: 1 });
  const page = await enter(await open(served.url), "Ada");
  const bar = page.locator(".chances button").first();
  await bar.waitFor();
  // The page's timers stand still, so the second tap is in time however slow the machine.
  await page.evaluate(
    "void (setTimeout = (wait => (act, ms) => ms < 200 && wait(act, ms))(setTimeout))",
  );
  await bar.tap();
  await page.locator(".scene > p b").waitFor();
  assert.equal(await page.locator(".chances button:enabled").count(), 0);
});
