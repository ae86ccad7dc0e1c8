// The table's clock is fake, and is paused between rounds, so that no screen goes by on its own.
import assert from "node:assert/strict";
import { SCORING } from "../../src/protocol/scoring.ts";
import { playByAdvice } from "../support/advice.ts";
import { assertAccessible, browserTest, button, enter } from "../support/browser.ts";
import { startParlor } from "../support/cli.ts";
import { assertFitsPhones } from "../support/phone_sizes.ts";
import { serveTable } from "../support/server.ts";
import { fakeClock, settled } from "../support/table.ts";
import { until } from "../support/waiting.ts";

const LONG_NAME = "Maximiliana Woodward";
const sees = (page, text) => page.getByText(text).first().waitFor();

async function confirm(page, name) {
  await button(page, "Menu").tap();
  await button(page, name).tap();
  await button(page, "Yes").tap();
}

browserTest("two phones and a terminal play a party to its podium", async (open, t) => {
  const clock = fakeClock();
  const plan = { seed: "party", rounds: 4, teams: 2 };
  await using served = await serveTable("wordle", plan, { clock, series: "party" });
  const owner = await enter(await open(served.ownerUrl), "Ada");
  const guest = await enter(await open(served.url), LONG_NAME);
  await using terminal = startParlor(["--join", served.url, "--name", "Cy", "--json"]);
  await terminal.waitFor(({ seat }) => seat === 2);
  const expert = await served.join("Di");
  const marshal = await served.joinAsOwner("Marshal", { role: "spectator" });
  const round = async (title) => {
    for (const page of [owner, guest]) {
      await page.getByRole("heading", { name: title, level: 1 }).waitFor();
    }
    await guest.locator(".frame > .stage > *").waitFor();
    await assertFitsPhones(guest);
    await playByAdvice(expert, 200);
  };
  const timeOut = async () => {
    await clock.advance(expert.state.closesInMs);
    await marshal.send({ type: "pause" });
    await guest.getByRole("region", { name: "The round's result" }).waitFor();
  };

  await t.step("one tap starts it, with a countdown that says how to play", async () => {
    assert.equal(
      await owner.getByRole("link", { name: "Open the big screen" }).getAttribute("href"),
      "/?screen",
    );
    await assertFitsPhones(owner, { scrolls: true });
    await owner.getByRole("button", { name: "Start a party" }).tap();
    await until(() => expert.last("table").series);
    await sees(guest, expert.last("table").series.playing.how);
    await sees(guest, `You play as ${LONG_NAME}, for the Foxes.`);
    await assertFitsPhones(owner);
    await assertAccessible(guest);
    await button(owner, "Start now").tap();
  });

  await t.step("a round ends on the answer, your place and who is just ahead", async () => {
    await round("Wordle");
    await sees(guest, "Di finished.");
    const answer = expert.state.view.boards[3].rows.at(-1).word;
    for (const key of [...answer, "Enter"]) await button(guest, key).tap();
    await sees(guest, "You finished! Waiting for 2 players.");
    await button(guest, "Menu").tap();
    await button(guest, "Standings").waitFor();
    assert.equal(await button(guest, "Give up").count(), 0);
    await button(guest, "Close").tap();
    await terminal.waitFor(({ status }) => status === "playing");
    await terminal.type(answer);
    await until(() => expert.state.lanes[2].finished);
    await timeOut();
    await guest.getByRole("heading", { name: answer }).waitFor();
    await sees(guest, SCORING);
    assert.match(
      await guest.locator(".own-place").innerText(),
      /^1st\s+of 4 overall\s+\+200\s+for finishing 1st/,
    );
    const { rows } = expert.last("standings");
    await sees(owner, `${rows[2].name} is ${rows[2].score} points ahead.`);
    await assertFitsPhones(owner);
    await assertAccessible(owner);
  });

  await t.step("the owner changes a team, and skips a round after a question", async () => {
    await button(owner, "Menu").tap();
    await button(owner, "People and teams").tap();
    await owner.getByLabel(`Team of ${LONG_NAME}`).selectOption("Otters");
    await until(() => expert.last("table").series.teams[0].members.includes(LONG_NAME));
    await assertFitsPhones(owner, { scrolls: true });
    await assertAccessible(owner);
    await button(owner, "Close").tap();
    await button(owner, "Start now").tap();
    await round("Hangman");
    await confirm(owner, "Next round");
    await round("Dungeon");
  });

  await t.step("a latecomer watches the race, follows a player, and plays the next", async () => {
    const late = await enter(await open(served.url), "Eve");
    await sees(late, "Round 3 of 4. You play from the next round.");
    assert.equal(await late.locator(".lanes li").first().textContent(), "Di✓");
    await assertAccessible(late);
    await marshal.send({ type: "rules", rules: { openBoards: true } });
    await late.getByLabel("Following").selectOption("Di");
    await until(async () => await late.locator(".track i").nth(3).getAttribute("class") === "own");
    await marshal.send({ type: "next" });
    await sees(late, /Round 4 of 4. You are racing 4 players/);
    await late.close();
  });

  await t.step("the podium agrees with the terminal, and outlasts a reload", async () => {
    await round("Frostline");
    await clock.advance(expert.state.closesInMs);
    await settled();
    const { rows } = await terminal.waitFor(({ final }) => final);
    await guest.reload();
    await guest.getByRole("heading", { name: "Di wins!" }).waitFor();
    assert.deepEqual(
      await guest.locator(".podium span").allTextContents(),
      rows.slice(0, 3).map(({ name }) => name),
    );
    await sees(guest, "Most rounds won: Di");
    await assertAccessible(guest);
    await owner.reload();
    await owner.locator(".podium").waitFor();
    await assertFitsPhones(owner);
    await button(guest, "Results").tap();
    await guest.getByRole("heading", { name: "Party: 4 rounds" }).waitFor();
    await assertFitsPhones(guest, { scrolls: true });
  });
});
