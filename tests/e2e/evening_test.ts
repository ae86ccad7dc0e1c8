import assert from "node:assert/strict";
import { playByAdvice } from "../support/advice.ts";
import { assertAccessible, browserTest, button, DESKTOP, enter } from "../support/browser.ts";
import { GAMES } from "../support/games.ts";
import { serveTable } from "../support/server.ts";
import { until } from "../support/waiting.ts";

browserTest("an evening of all four games keeps its people, score and replays", async (open) => {
  await using served = await serveTable("wordle", {});
  const bo = await served.join("Bo");
  const owner = await enter(await open(served.ownerUrl), "Ada", "Watch");
  const screen = await open(`${served.url}/?watch`, DESKTOP);
  let wins = 0;
  for (const [round, { about: { id, title } }] of GAMES.entries()) {
    if (round > 0) await button(owner, "Change game").tap();
    await owner.getByRole("button", { name: new RegExp(`^${title}`) }).tap();
    await owner.getByText(`${title} options`).tap();
    await owner.getByText("More options").tap();
    await owner.locator("form").getByLabel("Seed").fill("b");
    await assertAccessible(owner);
    await button(owner, `Start ${title}`).tap();
    await until(() => bo.state.game === id && bo.state.status === "playing");
    await screen.getByRole("heading", { name: title, level: 1 }).waitFor();
    await assertAccessible(screen);
    await playByAdvice(bo, 1000);
    wins += bo.state.winners.length;
    await screen.getByRole("heading", { name: bo.state.ending.verdict }).waitFor();
  }
  assert.ok(wins >= 2);
  assert.equal(await screen.locator(".people li").textContent(), `Bo${wins}`);

  await button(owner, "Menu").tap();
  await button(owner, "Replays").tap();
  await owner.getByRole("button", { name: /^Dungeon: Bo/ }).tap();
  await owner.getByRole("slider").fill("3");
  await owner.locator("dialog .dungeon").waitFor();
  await assertAccessible(owner);
  await button(owner, "Close").tap();

  const { seed } = bo.state.ending;
  await button(owner, "Same world").tap();
  await until(() => bo.state.status === "playing");
  await bo.send({ type: "giveup" });
  assert.equal(bo.state.ending.seed, seed);
});
