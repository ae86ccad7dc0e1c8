import assert from "node:assert/strict";
import { FIVE } from "../games/hangman/support.ts";
import { assertAccessible, browserTest, button, enter } from "../support/browser.ts";
import { startHost } from "../support/cli.ts";
import { seatCrowd } from "../support/crowd.ts";
import { tempFolder } from "../support/files.ts";
import { serveTable } from "../support/server.ts";
import { until } from "../support/waiting.ts";

const says = (page, text) => page.getByRole("status").getByText(text).waitFor();

browserTest("Hangman in the page, by keys and by touch", async (open, t) => {
  using folder = tempFolder();
  const file = `${folder.path}/words.txt`;
  Deno.writeTextFileSync(file, FIVE.join("\n"));
  await using host = await startHost(["hangman", "--watch", "--words", file]);
  const page = await enter(await open(host.url), "Ada");

  await t.step("classic", async () => {
    await host.type("/start word=alpha");
    await button(page, "P").tap();
    await says(page, "Yes, P! 1 point.");
    await page.keyboard.type("z\n");
    await says(page, "No Z.");
    assert.equal(await page.locator(".hangman .popped").count(), 1);
    await assertAccessible(page);
    await page.keyboard.type("alpha\n");
    await says(page, "Ada wins with 5 points!");
  });

  await t.step("odds", async () => {
    await host.type("/start mode=odds word=bug");
    await button(page, "C 60% in place 1, pays 5").tap();
    await says(page, "No C in place 1.");
    assert.equal(await page.locator(".hangman .stage").count(), 5);
    await assertAccessible(page);
    await page.keyboard.type("2 u\n");
    await button(page, "Finish").waitFor();
    await page.keyboard.press("Enter");
    await says(page, "Ada wins with 20 points!");
    await page.getByText("Last rounds").tap();
    await page.getByRole("row", { name: "ALPHA 3 Ada" }).waitFor();
  });

  await t.step("a secret word is masked", async () => {
    await host.type("/start mode=classic setter=true players=Bo,Cy");
    await says(page, "Bo is choosing a secret word.");
    assert.equal(await page.locator(".hangman input").count(), 0);
    const setter = await enter(await open(host.url), "Di");
    await host.type("/start players=");
    await setter.getByLabel("Secret word").and(setter.locator("[type=password]")).fill("jazz");
    await button(setter, "Set").tap();
    await button(page, "Z").tap();
    await says(setter, "Ada: Yes, Z! 2 points.");
  });

  await t.step("six players' names are whole, and leave the box for a bet in sight", async () => {
    await using served = await serveTable("hangman", { mode: "odds" }, { startsAt: 6 });
    await seatCrowd(served, 5);
    const phone = await enter(await open(served.url), "Mohammed Al-Mansouri");
    await phone.setViewportSize({ width: 360, height: 640 });
    const isInSight = () => {
      const names = [...document.querySelectorAll(".tally span")];
      return document.querySelector(".puzzle form")?.getBoundingClientRect().bottom <= 640 &&
        names.every((name) => name.scrollWidth <= name.clientWidth);
    };
    await until(() => phone.evaluate(isInSight));
  });
});
