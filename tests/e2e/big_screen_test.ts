import assert from "node:assert/strict";
import axe from "axe-core";
import { readWordFile } from "../../src/words/file/word_file.ts";
import { unpack } from "../../src/words/packed.ts";
import { browserTest, button } from "../support/browser.ts";
import { nameAt, playUnevenly, seatCrowd } from "../support/crowd.ts";
import { serveTable } from "../support/server.ts";
import { fakeClock } from "../support/table.ts";
import { until } from "../support/waiting.ts";

const FULL_HD = { width: 1920, height: 1080 };
const HD = { width: 1280, height: 720 };

/** Its clock stands still, so a scene stays until the table moves on. */
async function openScreen(open, url) {
  const page = await open(`${url}/?screen`, { viewport: FULL_HD, deviceScaleFactor: 0.2 });
  await page.clock.setFixedTime(0);
  return page;
}

/** Runs in the page. Gives each text that is small, off the screen, or outside its card. */
function unreadable() {
  const walker = document.createTreeWalker(document.querySelector("#app"), NodeFilter.SHOW_TEXT);
  const faults = [];
  while (walker.nextNode()) {
    const { data, parentElement } = walker.currentNode;
    const range = new Range();
    range.selectNode(walker.currentNode);
    const text = range.getBoundingClientRect();
    const size = parseFloat(getComputedStyle(parentElement).fontSize);
    // A font's own box stands taller than its letters.
    const isInside = (box) =>
      text.left >= box.left - 2 && text.right <= box.right + 2 && text.top >= box.top - size / 4 &&
      text.bottom <= box.bottom + size / 4;
    const boxes = [".tv-grid > li", "main", "#app"].flatMap((each) =>
      parentElement.closest(each) ?? []
    );
    const isLarge = size >= innerHeight / 54 - 0.05;
    const isReadable = isLarge && boxes.every((box) => isInside(box.getBoundingClientRect()));
    if (text.width > 0 && !isReadable) faults.push(data);
  }
  const { scrollWidth, scrollHeight } = document.documentElement;
  return scrollWidth > innerWidth || scrollHeight > innerHeight ? ["it scrolls"] : faults;
}

async function assertScene(page, scene, names = [], { audit = true } = {}) {
  await page.locator(scene).first().waitFor();
  const missing = async () => {
    const text = await page.locator("main").textContent();
    return names.filter((name) => !text.includes(name));
  };
  await until(async () => (await missing()).length === 0, () => `every name in ${scene}`);
  const isHd = page.viewportSize().height === HD.height;
  for (const size of audit ? (isHd ? [HD, FULL_HD] : [FULL_HD, HD]) : [page.viewportSize()]) {
    await page.setViewportSize(size);
    await page.waitForFunction((width) => globalThis.innerWidth === width, size.width);
    assert.deepEqual(await page.evaluate(unreadable), [], `${scene} at ${size.height}p`);
  }
  assert.equal(await page.locator("button:visible, input:visible, a:visible").count(), 1);
  if (!audit) return;
  if (!await page.evaluate("'axe' in window")) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(
    "axe.run({ resultTypes: ['violations'], selectors: false }).then(({ violations }) => ({ violations }))",
  );
  assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), []);
}

browserTest("the big screen", async (open, t) => {
  await t.step("shows a party of 30, with every name whole and large", async () => {
    const [clock, options] = [fakeClock(), { rounds: 4, teams: 8, seed: "stage" }];
    await using served = await serveTable("wordle", options, { series: "party", clock });
    const page = await openScreen(open, served.url);
    const players = await seatCrowd(served, 30, (at) => at === 9 ? "W".repeat(20) : nameAt(at));
    const [owner] = players;
    const names = players.map((player) => player.last("you").name);
    await assertScene(page, ".tv-lobby", names);
    assert.ok(
      (await page.getByLabel("QR code").boundingBox()).height >= page.viewportSize().height / 3,
    );
    await button(page, "Sound").click();
    await owner.send({ type: "start" });
    await assertScene(page, ".tv-count");
    await owner.send({ type: "next" });
    const { answer } = served.table.state.match.first;
    await players[9].move(answer);
    await assertScene(page, ".tv-finished", [...names, "has finished!"]);
    await clock.advance(owner.state.closesInMs);
    await assertScene(page, ".tv-standings", [...names, answer, "+200", "Badgers"]);
    await owner.send({ type: "pause" });
    await page.getByText("Paused").waitFor();
    await owner.send({ type: "continue" });
    for (const title of ["Hangman", "Dungeon", "Frostline"]) {
      await owner.send({ type: "next" });
      await playUnevenly(players.slice(0, 3), 2);
      await assertScene(page, `h1:text("${title}")`, names, { audit: false });
    }
    await page.clock.pauseAt(60_000);
    await owner.send({ type: "next" });
    await page.getByText("Nobody finished.").waitFor();
    await page.clock.resume();
    await until(async () => {
      await page.clock.fastForward(5000);
      return page.locator(".tv-podium").isVisible();
    });
    await assertScene(page, ".tv-podium", [...names, "Fastest solve", "Otters"]);
    assert.equal(owner.last("table").players.length, 30);
    await page.close();
  });

  await t.step("shows the leaders of 100, and no letter of an open board", async () => {
    const [clock, options] = [fakeClock(), { rounds: 2, seconds: 60, word: "crane" }];
    await using served = await serveTable("wordle", options, { clock, openBoards: true });
    const players = await seatCrowd(served, 100, nameAt, 2);
    const page = await openScreen(open, served.url);
    await assertScene(page, ".tv-lobby", ["Guest 100"], { audit: false });
    await players[0].send({ type: "start" });
    await players[0].send({ type: "next" });
    await players[98].move("crate");
    await players[99].move("crane");
    await assertScene(page, ".tv-finished", ["Guest 100", "Guest 99", "80 more"], { audit: false });
    assert.doesNotMatch(await page.locator("main").innerHTML(), /crane|crate|>[a-z]</i);
    await clock.advance(60_000);
    await assertScene(page, ".tv-standings", ["Guest 100", "77 more"], { audit: false });
    await page.close();
  });

  await t.step("fits a few long names, and drops one that is removed or changed", async () => {
    const [clock, options] = [fakeClock(), { rounds: 2, seconds: 60, word: "crane" }];
    await using served = await serveTable("wordle", options, { clock });
    const [owner, bo] = await seatCrowd(served, 9);
    const page = await openScreen(open, served.url);
    const loses = (name) => until(async () => !(await page.textContent("main")).includes(name));
    await page.getByText("9 players").waitFor();
    assert.ok(
      await page.locator(".tv-arrivals").evaluate((list) => list.scrollHeight <= list.clientHeight),
    );
    await owner.send({ type: "start" });
    await owner.send({ type: "next" });
    await bo.move("crane");
    await page.getByText("Bo has finished!").waitFor();
    await owner.send({ type: "remove", name: "Bo" });
    await loses("Bo");
    await clock.advance(60_000);
    await page.locator(".tv-standings").waitFor();
    await loses("Bo");
    await owner.send({ type: "rename", name: "Priya", to: "Pia" });
    await loses("Priya");
    await page.close();
  });

  await t.step("asks for a password, takes no seat, and shows a match of turns", async () => {
    const opening = { clock: fakeClock(), hosting: { password: "pears" } };
    await using served = await serveTable("hangman", { word: "lantern" }, opening);
    const [ada] = await seatCrowd(served, 2);
    const page = await openScreen(open, served.url);
    await page.getByLabel("Password").fill("pears");
    await page.keyboard.press("Enter");
    await page.locator(".tv-lobby").waitFor();
    await page.reload();
    await page.locator(".tv-lobby").waitFor();
    await ada.send({ type: "start" });
    await page.locator(".tv-turns > ul").getByText("Ada to play").waitFor();
    assert.deepEqual(ada.state.players, ["Ada", "Bo"]);
    assert.deepEqual(await page.evaluate("Object.keys(localStorage)"), []);
    await ada.send({ type: "end" });
    await page.getByRole("heading", { name: "lantern" }).waitFor();
  });

  await t.step("shows a lesson's clue, and in an unranked one no clock or score", async () => {
    const list = new TextEncoder().encode("buenos días - good morning");
    const ownWords = unpack((await readWordFile("a.txt", list, { language: "es" })).value);
    const opening = { series: "lesson", ownWords, clock: fakeClock() };
    await using served = await serveTable("hangman", { unranked: true }, opening);
    const [teacher, pupil] = await seatCrowd(served, 2);
    await teacher.send({ type: "start" });
    await teacher.send({ type: "next" });
    const page = await openScreen(open, served.url);
    await assertScene(page, ".tv-clue", ["good morning", "Bo"], { audit: false });
    assert.equal(await page.getByRole("timer").textContent(), "");
    await pupil.move("buenos dias");
    await assertScene(page, ".tv-answer", ["buenos días", "good morning"]);
    assert.doesNotMatch(await page.locator("main").textContent(), /\d/);
    await page.close();
  });

  await t.step("tells a browser that it is too old, and gives it no seat", async () => {
    await using served = await serveTable("wordle", {});
    const userAgent = "Mozilla/5.0 (Android 9; Mobile; rv:109.0) Gecko/109.0 Firefox/109.0";
    const page = await open(`${served.url}/#name=Ada`, { userAgent });
    await page.getByText("This browser is too old").waitFor();
    assert.equal(await page.locator("#app").count(), 0);
    assert.deepEqual(served.table.state.members, []);
  });
});
