import assert from "node:assert/strict";
import { assertAccessible, browserTest, button, DESKTOP, enter } from "../support/browser.ts";
import { startHost, startParlor } from "../support/cli.ts";
import { joinSocket, serveTable } from "../support/server.ts";

const firstRows = (page) => page.locator(".grid > :first-child").allTextContents();

browserTest("a host, a phone, a terminal and a spectator race, and play again", async (open) => {
  await using host = await startHost(["wordle", "--word", "those", "--name", "Ada"]);
  const phone = await open(host.url);
  assert.equal(await phone.evaluate("isSecureContext"), false);
  await assertAccessible(phone);
  await enter(phone, "<i>Bo</i>");
  await assertAccessible(phone);
  await using guest = startParlor(["--join", host.url, "--name", "Di", "--json"]);
  await guest.waitFor(({ seat }) => seat === 2);
  const screen = await open(`${host.url}/?watch`, DESKTOP);
  await screen.getByLabel("Message").fill("<b>good luck</b>");
  await screen.keyboard.press("Enter");
  await phone.getByRole("log").getByText("<b>good luck</b>").waitFor();
  await host.waitFor(({ text }) => text === "<b>good luck</b>");

  await host.type("/start", "geese");
  for (const key of [..."SHOUT", "Enter"]) await button(phone, key).tap();
  await screen.locator(".marked").nth(9).waitFor();
  await screen.getByText("a player could watch from a second tab").waitFor();
  assert.deepEqual(await firstRows(screen), ["", "", ""]);
  await phone.reload();
  await phone.locator(".keyboard").waitFor();
  assert.deepEqual(await firstRows(phone), ["SHOUT", "", ""]);
  await assertAccessible(phone);

  await phone.keyboard.type("those\n");
  await host.waitFor(({ closesInMs }) => closesInMs);
  await host.type("those");
  await guest.type("/giveup");
  for (const page of [phone, screen]) {
    await page.getByRole("heading", { name: "<i>Bo</i> wins!" }).waitFor();
  }
  assert.deepEqual((await guest.waitFor(({ status }) => status === "over")).winners, [1]);
  assert.deepEqual(await firstRows(screen), ["GEESE", "SHOUT", ""]);
  await assertAccessible(phone);
  await assertAccessible(screen);

  await host.type("/again");
  await phone.locator(".keyboard").waitFor();
  await button(phone, "Chat").tap();
  assert.equal(await phone.locator(".people li").first().textContent(), "<i>Bo</i> (you)1");
  await button(phone, "Close").tap();
  await button(phone, "Exit").tap();
  await phone.getByText("You left the table.").waitFor();
});

browserTest(
  "the owner's page runs the table, and closing it leaves the table open",
  async (open) => {
    await using served = await serveTable("wordle", { word: "those" });
    const owner = await enter(await open(served.ownerUrl, DESKTOP), "Ada", "Watch");
    assert.ok(!owner.url().includes(served.table.state.ownerKey));
    const [bo] = [await joinSocket(served.url, "Bo"), await joinSocket(served.url, "Cy")];
    await button(owner, "Start Wordle").click();
    await bo.waitFor(({ status }) => status === "playing");
    bo.send({ type: "move", command: "geese" });
    await button(owner, "Menu").click();
    await owner.getByLabel("Open boards").check();
    await owner.getByRole("img", { name: /^G not in the word/, includeHidden: true }).waitFor();
    await assertAccessible(owner);
    await owner.close();
    bo.send({ type: "move", command: "those" });
    await bo.waitFor(({ moves }) => moves === 2);
  },
);

browserTest(
  "a big screen shows all of 2 or 32 boards, the score, chat and the QR code",
  async (open) => {
    for (const seats of [2, 32]) {
      await using served = await serveTable("wordle", {}, { startsAt: seats });
      for (let seat = 0; seat < seats; seat++) {
        await joinSocket(
          served.url,
          `Player number ${seat}`,
        );
      }
      const screen = await open(`${served.url}/?watch`, {
        viewport: { width: 1920, height: 1080 },
      });
      await screen.locator(".grid").nth(seats - 1).waitFor();
      const parts = await screen.locator(".grid, .people li, .chat, .invite svg").evaluateAll((
        all,
      ) =>
        all.map((each) => each.getBoundingClientRect()).map(({ right, bottom }) =>
          right <= 1920 && bottom <= 1080
        )
      );
      assert.deepEqual(parts, Array(2 * seats + 2).fill(true));
      await screen.close();
    }
  },
);

browserTest("a phone keeps its own board and keyboard in sight among 31 rivals", async (open) => {
  await using served = await serveTable("wordle", {}, { startsAt: 32 });
  for (let seat = 0; seat < 31; seat++) await served.join("Rival");
  const phone = await enter(await open(served.url), "Bo");
  const { y, height } = await phone.locator(".keyboard").boundingBox();
  assert.ok(y + height <= phone.viewportSize().height);
  await assertAccessible(phone);
});
