import assert from "node:assert/strict";
import { assertAccessible, browserTest, button, DESKTOP, enter } from "../support/browser.ts";
import { startHost } from "../support/cli.ts";

browserTest("a teacher pastes a list, mends it, plays it and downloads the sheet", async (open) => {
  await using host = await startHost(["wordle", "--watch"]);
  const teacher = await open(host.ownerUrl, DESKTOP);
  await enter(teacher, "Ms Oak");
  const pupil = await enter(await open(host.url), "=Ada");
  await button(teacher, "Lesson").click();
  const panel = teacher.getByRole("dialog");
  await panel.getByLabel("Paste a list").fill("Week 3:\naño - yaer\nR2D2 - robot");
  await panel.getByText(/without its ñ/).waitFor();
  await panel.getByText(/cannot be played: "R2D2"/).waitFor();
  await panel.locator("select[name=language]").selectOption("es");
  await panel.getByText(/without its ñ/).waitFor({ state: "detached" });
  await assertAccessible(teacher);
  await panel.getByLabel("Clue 1").fill("year");
  await panel.getByLabel("Clue 1").blur();
  await panel.getByText(/R2D2"/).waitFor({ state: "detached" });
  assert.equal(await panel.getByLabel("One entry a line").count(), 0);
  await panel.getByLabel("Hide scores").check();
  await button(teacher, "Start for 1 pupil").click();
  await teacher.getByRole("heading", { name: "year" }).waitFor();
  await button(pupil, "Ñ").click();
  await teacher.locator(".lanes svg:not([aria-label='0%'])").waitFor();
  await button(teacher, "Show the answer").click();
  await pupil.getByRole("heading", { name: "año" }).waitFor();
  await assertAccessible(pupil);
  const [download] = await Promise.all([
    teacher.waitForEvent("download"),
    button(teacher, "Download CSV").click(),
  ]);
  assert.match(
    new TextDecoder("utf-8", { ignoreBOM: true }).decode(Deno.readFileSync(await download.path())),
    /^\ufeffround,.*\r\n1,hangman,año,"'=Ada",,no,/,
  );
  await button(teacher, "Report").click();
  await teacher.getByRole("cell", { name: "1 of 1" }).waitFor();
  await assertAccessible(teacher);
  assert.equal((await fetch(`${host.url}/results/csv`, { method: "HEAD" })).status, 403);
});
