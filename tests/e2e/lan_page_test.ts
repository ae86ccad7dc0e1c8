// A phone's page, on a link that fails.
import assert from "node:assert/strict";
import { browserTest, button, enter } from "../support/browser.ts";
import { startProxy } from "../support/proxy.ts";
import { serveTable } from "../support/server.ts";
import { until } from "../support/waiting.ts";

async function guess(page, word) {
  await page.locator(".keyboard").waitFor();
  await page.keyboard.type(`${word}\n`);
}

browserTest("a page mends its link, probes it on waking, and yields to a new tab", async (open) => {
  await using served = await serveTable("wordle", { word: "crane" }, { startsAt: 1 });
  using proxy = await startProxy(served.url);
  const watcher = await served.join("Cy", { role: "spectator" });
  const words = () => watcher.state.view.boards[0].rows.map(({ word }) => word).join(" ");
  const phone = await enter(await open(proxy.url), "Ada");

  proxy.unplug();
  await phone.getByText("Reconnecting").waitFor();
  await guess(phone, "slate");
  proxy.restore();
  await phone.getByText("Reconnecting").waitFor({ state: "hidden" });
  await until(() => words() === "SLATE");

  // With its timers frozen, only the waking can make the page send anything.
  await phone.clock.install();
  await phone.clock.pauseAt(Date.now() + 600_000);
  await phone.reload();
  await until(async () => (await phone.clock.runFor(20), phone.locator(".keyboard").count()));
  proxy.loseAnswers();
  await phone.evaluate("document.dispatchEvent(new Event('visibilitychange', { bubbles: true }))");
  await until(() => proxy.lost().includes("pong"));
  await phone.clock.runFor(4000);
  await phone.getByText("Reconnecting").waitFor();
  proxy.cut();
  await phone.clock.resume();
  await phone.getByText("Reconnecting").waitFor({ state: "hidden" });

  const tab = await phone.context().newPage();
  await tab.goto(phone.url());
  await phone.getByText("opened in another window").waitFor();
  await guess(tab, "moist");
  await until(() => words() === "SLATE MOIST");
  await button(phone, "Play here instead").click();
  await tab.getByText("opened in another window").waitFor();
});

browserTest(
  "the QR code's link gets in; without it the page asks for the password",
  async (open) => {
    const hosting = { password: "a b&c", limits: { wrongPasswordMs: 10 } };
    await using served = await serveTable("wordle", {}, { hosting });
    const scanned = await enter(await open(`${served.url}/#password=a%20b%26c`), "Ada");
    assert.ok(!scanned.url().includes("password"));

    const typed = await open(served.url);
    await typed.getByLabel("Your name").fill("Bo");
    await button(typed, "Play").click();
    for (const [said, password] of [["has a password", "abc"], ["not the table's", "a b&c"]]) {
      await typed.getByText(said).waitFor();
      await typed.getByLabel("Password").fill(password);
      await button(typed, "Play").click();
    }
    await button(typed, "Exit").waitFor();
    assert.deepEqual(served.table.summary.players.map(({ name }) => name), ["Ada", "Bo"]);
  },
);

browserTest("the owner's link and a refresh work where storage is refused", async (open) => {
  await using served = await serveTable("wordle", {});
  const page = await open("about:blank");
  await page.addInitScript(() =>
    Object.defineProperty(globalThis, "localStorage", { get: () => JSON.parse("refused") })
  );
  await page.goto(served.ownerUrl.replace("127.0.0.1", "parlor.local"));
  await enter(page, "Ada");
  await button(page, "Start Wordle").tap();
  await guess(page, "slate");
  await page.reload();
  await page.locator(".marked").nth(4).waitFor();
  assert.deepEqual(served.table.summary.players.map(({ name }) => name), ["Ada"]);
});

browserTest("a half-typed grace time is not sent", async (open) => {
  await using served = await serveTable("wordle", {});
  const watcher = await served.join("Cy", { role: "spectator" });
  const page = await enter(await open(served.ownerUrl), "Ada");
  await button(page, "Menu").tap();
  await page.getByLabel("Seconds after a solve").selectText();
  await page.keyboard.type("120\n");
  await until(() => watcher.last("table").rules.graceSeconds === 120);
  const tables = watcher.messages.filter(({ type }) => type === "table");
  assert.deepEqual([...new Set(tables.map(({ rules }) => rules.graceSeconds))], [90, 120]);
});
