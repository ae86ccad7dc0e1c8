import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import { PAGE_ASSETS } from "../../src/server/routes/page_assets.ts";
import { assertAccessible, browserTest, button, DESKTOP, PHONE } from "../support/browser.ts";
import { startHost } from "../support/cli.ts";
import { until } from "../support/waiting.ts";

const typedRow = async (page) =>
  (await page.locator(".current .tile").allTextContents()).map((letter) => letter || "_").join("");
const seeRow = (page, row) => until(async () => await typedRow(page) === row, () => row);

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function mouseDrag(page, from, to) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 4 });
  await page.mouse.up();
}

async function touchDrag(page, from, to) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", from);
  await touch("touchMove", { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });
  await touch("touchMove", to);
  await touch("touchEnd");
}

Deno.test("the whole page is at most 70 kB gzipped", () => {
  const bytes = Object.values(PAGE_ASSETS).reduce(
    (sum, { text }) => sum + gzipSync(text, { level: 9 }).length,
    0,
  );
  assert.ok(bytes > 10_000 && bytes <= 70_000, `${bytes} bytes`);
});

browserTest("--web opens on a choice, and Wordle is played by keys, to confetti", async (open) => {
  await using host = await startHost(["wordle", "--web", "--word", "those"]);
  const page = await open(host.ownerUrl, { ...PHONE, reducedMotion: "no-preference" });
  await page.getByText("Wordle options").click();
  await page.getByLabel("Tries").selectOption({ label: "Five (tight)" });
  await assertAccessible(page);
  await button(page, "Start Wordle").press("Enter");
  await button(page, "G").click();
  await page.evaluate('dispatchEvent(new KeyboardEvent("keydown", { key: "r", ctrlKey: true }))');
  await page.keyboard.type("eesx\n");
  await page.getByText("GEESX is not in the word list.").waitFor();
  await seeRow(page, "GEESX");
  await page.keyboard.press("Backspace");
  await button(page, "E").click();
  await page.keyboard.press("Enter");
  await page.getByRole("status").getByText("GEESE: G not in the word").waitFor();
  await seeRow(page, "_____");
  await page.keyboard.type("those\n");
  await page.locator(".confetti").waitFor({ state: "attached" });

  await page.evaluate("void (document.execCommand = () => false)");
  await button(page, "Share").click();
  await page.getByText("Copy the selected text.").waitFor();
  assert.equal(
    await page.evaluate("getSelection().toString()"),
    "Parlor 2/5\n\n⬛⬛⬛🟩🟩\n🟩🟩🟩🟩🟩",
  );
  await page.evaluate("delete document.execCommand");
  await button(page, "Share").click();
  await page.getByText("Copied.").waitFor();
});

browserTest("statistics, scores, help and a replay open from the page", async (open) => {
  await using host = await startHost(["wordle", "--web", "--word", "absolute", "--length", "8"]);
  const page = await open(host.ownerUrl);
  await button(page, "Start Wordle").tap();
  await page.locator(".keyboard").waitFor();
  await page.keyboard.type("strength\nabsolute\n");
  await button(page, "Play again").waitFor();
  await button(page, "Menu").tap();
  for (
    const [name, shown] of [["Statistics", "Favourite openers"], [
      "High scores",
      "No ranked wins yet.",
    ]]
  ) {
    await button(page, name).tap();
    await page.getByText(shown).first().waitFor();
    await assertAccessible(page);
    await button(page, "Close").tap();
  }
  await button(page, "Replays").tap();
  await page.getByRole("button", { name: /Wordle: Tester, 2 moves/ }).tap();
  await page.getByRole("slider").fill("1");
  await page.getByText("Tester: STRENGTH").waitFor();
  assert.equal(await page.locator("dialog .marked").count(), 8);
  await assertAccessible(page);
  await button(page, "Close").tap();
  await button(page, "How to play").tap();
  await page.getByText("Guess the hidden word.").waitFor();
  await assertAccessible(page);
});

browserTest(
  "letters are dragged in, between cells and out, by mouse and by touch",
  async (open) => {
    for (const [device, drag] of [[DESKTOP, mouseDrag], [PHONE, touchDrag]]) {
      await using host = await startHost(["wordle", "--web", "--word", "those"]);
      const page = await open(host.ownerUrl, device);
      await page.getByText("Wordle options").click();
      await page.getByLabel("Play by").selectOption({ label: "Drag and drop" });
      await button(page, "Start Wordle").click();
      // The spot just pressed is covered for a moment, against a double tap.
      await until(async () => await page.locator(".shield").count() === 0);
      const place = (name) =>
        centreOf(
          typeof name === "number" ? page.locator(`[data-cell="${name}"]`) : button(page, name),
        );
      const steps = [
        ["E", 4, "____E"],
        ["T", 2, "__T_E"],
        [2, 0, "T___E"],
        ["X", 1, "TX__E"],
        [1, "Q", "T___E"],
        ["O", 1, "TO__E"],
        ["H", 2, "TOH_E"],
        [1, 2, "THO_E"],
        ["S", 3, "THOSE"],
      ];
      for (const [from, to, row] of steps) {
        await drag(page, await place(from), await place(to));
        await seeRow(page, row);
      }
      await button(page, "Enter").click();
      await page.getByRole("heading", { name: "wins!" }).waitFor();
      await page.close();
    }
  },
);

browserTest("two share one screen, and the options and theme are remembered", async (open) => {
  await using host = await startHost(["wordle", "--web", "--word", "those"]);
  const page = await open(host.ownerUrl);
  await page.getByText("Wordle options").click();
  await page.getByLabel("Players at this screen").fill("Ada,Bo");
  await page.getByLabel("Hard mode").check();
  await page.getByLabel("Theme").selectOption("red");
  await button(page, "Start Wordle").tap();
  await page.getByText("Ada's turn").waitFor();
  await page.keyboard.type("jumpy\n");
  await page.getByText("Bo's turn").waitFor();
  assert.equal(
    await page.locator(".tile.B").first().evaluate((tile) =>
      getComputedStyle(tile).backgroundColor
    ),
    "rgb(179, 54, 44)",
  );
  await assertAccessible(page);

  await page.goto("about:blank");
  await host.kill();
  await using next = await startHost(["--web", "--port", new URL(host.url).port]);
  await page.goto(next.ownerUrl.replace("127.0.0.1", "parlor.local"));
  await page.getByText(/^Wordle options: Hard mode/).click();
  assert.equal(await page.getByLabel("Hard mode").isChecked(), true);
  assert.equal(await page.getByLabel("Theme").inputValue(), "red");
});
