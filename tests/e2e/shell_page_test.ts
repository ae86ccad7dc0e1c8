import assert from "node:assert/strict";
import { assertAccessible, browserTest, button, DESKTOP, enter } from "../support/browser.ts";
import { assertFitsPhones } from "../support/phone_sizes.ts";
import { serveTable } from "../support/server.ts";
import { fakeClock } from "../support/table.ts";
import { until } from "../support/waiting.ts";

const sees = (page, text) => page.getByText(text).first().waitFor();

async function press(page, ...names) {
  for (const name of names) await button(page, name).click();
}

/** Both clicks are made in one turn of the page, so the host cannot answer in between. */
function pressTwice(page, name) {
  return button(page, name).evaluate((each) => [each.click(), each.click()]);
}

browserTest("the page at a table with guests", async (open, t) => {
  const hosting = { password: "sesame" };
  await using served = await serveTable("wordle", { word: "those" }, {
    clock: fakeClock(),
    hosting,
  });
  const state = () => served.table.state;
  const ada = await served.joinAsOwner("Ada");
  const page = await open(`${served.url}/?watch`, DESKTOP);

  await t.step("Enter on the watching link's password form takes no seat", async () => {
    await page.getByLabel("Password").fill("sesame");
    await page.keyboard.press("Enter");
    await sees(page, "You are watching.");
    await page.getByLabel("Your name").fill("Bo");
    await press(page, "Use it");
    await until(() => ada.last("table").watching.includes("Bo") || served.clock.advance(1000));
    assert.deepEqual(ada.last("table").players.map(({ name }) => name), ["Ada"]);
  });

  await t.step("chat that is turned off is announced, and has no box", async () => {
    await ada.send({ type: "rules", rules: { chat: "nobody" } });
    await sees(page, "Chat is off.");
    assert.equal(await page.getByLabel("Message").count(), 0);
  });

  await t.step(
    "a spectator's replay is stepped, outlasts a new match, and tells of a refusal",
    async () => {
      await ada.send({ type: "start" });
      await ada.move("geese");
      await ada.move("those");
      await page.getByRole("heading", { name: "Ada wins!" }).waitFor();
      await press(page, "Menu", "Replays");
      await page.getByRole("button", { name: /Wordle: Ada, 2 moves.*wins.*2026-03-29/ }).click();
      await press(page, "Next move");
      await sees(page, "Ada: GEESE");
      await ada.send({ type: "start", options: { word: "those" } });
      await sees(page, "You are watching Ada.");
      await press(page, "Next move");
      await page.getByRole("button", { name: /^Wordle: Ada, 2 moves\s*2026/ }).waitFor();
      assert.equal(await page.locator(".replay").count(), 0);
      await press(page, "Close");
    },
  );

  await t.step("the owner's link works when it is pasted into the open tab", async () => {
    await page.evaluate(`location.hash = "owner=${state().ownerKey}"`);
    await sees(page, "You are watching Ada.");
    await until(async () => await page.evaluate("location.hash") === "");
    await page.getByLabel("Message").waitFor();
  });

  await t.step(
    "a match in play is ended only after a question, and two taps deal once",
    async () => {
      await ada.move("geese");
      await page.locator(".marked").first().waitFor();
      const { round } = state();
      await press(page, "Menu", "New match", "No", "End the match");
      assert.deepEqual([state().round, ada.state.status], [round, "playing"]);
      await press(page, "Yes");
      await pressTwice(page, "Play again");
      await press(page, "Sit down to play");
      await until(() => ada.last("table").players.length === 2);
      assert.equal(state().round, round + 1);
    },
  );

  await t.step("someone removed can be let back in", async () => {
    const cy = await served.join("Cy");
    await press(page, "Menu", "People and teams");
    await page.locator(".person", { has: page.getByLabel("Rename Cy") }).getByRole("button")
      .click();
    await press(page, "Yes");
    await until(() => cy.last("closed"));
    await press(page, "Let back in");
    await button(page, "Let back in").waitFor({ state: "detached" });
    assert.ok((await served.join("Cy", { token: cy.token })).last("you"));
    await press(page, "Close");
  });

  await t.step("Exit asks before it drops a guess that the host has not had", async () => {
    await ada.send({ type: "start", options: { word: "those" } });
    await page.locator(".keyboard").waitFor();
    await page.evaluate(() => {
      WebSocket.prototype.send = function () {
        this.close();
      };
    });
    await press(page, ..."SHOUT", "Enter");
    await sees(page, "Reconnecting…");
    await press(page, "Exit");
    await sees(page, "Your last move has not reached the host yet.");
  });
});

browserTest("the page for someone alone", async (open, t) => {
  await using served = await serveTable("wordle", {}, {
    clock: fakeClock(),
    hosting: { private: true },
  });
  const match = () => served.table.state.match;
  const page = await enter(await open(served.ownerUrl), "Ada");
  const today = page.getByRole("region", { name: "Today's Wordle" });
  const home = () => press(page, "Menu", "Change game or options");

  await t.step("today's puzzle warns before a hint or a new game spends it", async () => {
    await today.waitFor();
    assert.ok(await page.getByLabel("Tries").isHidden(), "the options push the party down");
    await assertFitsPhones(page, { scrolls: true });
    await button(today, "Play today's puzzle").click();
    await press(page, ..."JUMPY", "Enter");
    await page.locator(".marked").first().waitFor();
    await press(page, "Hint");
    await sees(page, "With a hint, today's puzzle is not ranked");
    await assertFitsPhones(page);
    await press(page, "No");
    await home();
    await page.getByRole("heading", { name: "Continue" }).waitFor();
    await assertAccessible(page);
    await press(page, "Start Wordle");
    await sees(page, "This gives up today's puzzle");
    await press(page, "No", "Go on with today's puzzle");
    await page.locator("dialog").waitFor({ state: "detached" });
    assert.deepEqual([match().moves, match().ranked], [1, true]);
  });

  await t.step(
    "once solved it has a streak, can be shared again, and a repeat is marked",
    async () => {
      await page.keyboard.type(`${match().state.answer}\n`);
      await button(page, "Play again").waitFor();
      await assertFitsPhones(page);
      await press(page, "Change game");
      await today.getByText("Solved · 1 day in a row").waitFor();
      await button(today, "Share").click();
      assert.match(await today.getByRole("textbox").inputValue(), /^Parlor \d+ 2\/6/);
      await press(page, "Close", "Menu", "High scores");
      await sees(page.getByRole("dialog"), "2026-03-29");
      await assertFitsPhones(page, { scrolls: true });
      await press(page, "Close", "Restart the same puzzle");
      await sees(page, "Not ranked: only the day's first try");
    },
  );

  await t.step("statistics are shown for any name that has played", async () => {
    await home();
    await page.getByLabel("Playing as").fill("Bo");
    await page.keyboard.press("Enter");
    await until(() => served.table.state.members[0].name === "Bo");
    assert.equal(served.store.settings.get("name"), "Bo", "the next start would forget the name");
    await press(page, "Close", "Menu", "Statistics");
    await page.getByRole("combobox", { name: "Player" }).selectOption("Ada");
    await sees(page, "Statistics for Ada");
    await press(page, "Close", "Close");
  });

  await t.step("a button's second tap misses what the first brought up", async () => {
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 3_600_000);
    for (const name of ["Menu", "Close"]) {
      const { x, y } = await button(page, name).boundingBox();
      await page.mouse.click(x + 9, y + 9);
      await page.clock.runFor(100);
      const under = `document.elementFromPoint(${x + 9}, ${y + 9}).className`;
      assert.equal(await page.evaluate(under), "shield", name);
      await page.clock.runFor(1000);
    }
    await page.clock.resume();
  });

  await t.step("each game fits a phone, as do four players at one", async () => {
    for (const title of ["Hangman", "Dungeon", "Frostline", "Wordle"]) {
      await home();
      await page.locator(".games button", { hasText: title }).click();
      await button(page, `Start ${title}`).waitFor();
      await page.getByText(`${title} options`).click();
      if (title === "Wordle") {
        await page.getByLabel("Players at this screen").fill("Ada,Bo,Cy,Mohammed Al-Mansouri");
      }
      await page.locator("form [name=seed]").evaluate((field) => {
        field.value = "fits";
        field.dispatchEvent(new Event("input"));
      });
      await press(page, `Start ${title}`);
      await page.getByRole("heading", { name: title, level: 1 }).waitFor();
      await page.locator("dialog").waitFor({ state: "detached" });
      await assertFitsPhones(page);
    }
  });

  await t.step("at a shared screen, statistics open on the name that they show", async () => {
    await page.keyboard.type("jumpy\n");
    await page.locator(".marked").first().waitFor();
    await press(page, "Menu", "Statistics");
    const name = await page.getByRole("combobox", { name: "Player" }).inputValue();
    await sees(page, `Statistics for ${name}`);
  });
});
