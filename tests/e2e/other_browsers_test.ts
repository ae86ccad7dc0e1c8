import assert from "node:assert/strict";
import { otherBrowserTests } from "../support/other_browsers.ts";
import { serveTable } from "../support/server.ts";
import { fakeClock } from "../support/table.ts";
import { until } from "../support/waiting.ts";

/** The word games are solved. In the others, at least one of the keys is a step. */
const KEYS = {
  wordle: (answer) => [...answer, "Enter"],
  hangman: (answer) => new Set(answer),
  dungeon: () => ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"],
  frostline: () => ["w", "e", "q", "s"],
};

/** Runs in the page. On a slow machine it may give up on its first hello, and offer another. */
function isDrawn(selector) {
  [...document.querySelectorAll("button")].find((each) => each.textContent === "Try again")
    ?.click();
  const box = document.querySelector(selector)?.getBoundingClientRect();
  return box?.width > 100 && box.height > 40;
}

/** On the board's own keyboard, where it has the key. */
function press(key) {
  const onBoard = [...document.querySelectorAll(".stage button")].find((each) =>
    each.textContent === key
  );
  if (onBoard) return onBoard.click();
  document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
}

function collectErrors() {
  globalThis.errors = [];
  addEventListener("error", ({ error }) => error && errors.push(String(error)));
  addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
}

otherBrowserTests("plays a party of all four games, and shows the big screen", async (page) => {
  const opening = { series: "party", clock: fakeClock() };
  await using served = await serveTable("wordle", { rounds: 4, seed: "browsers" }, opening);
  const drawn = (selector) => until(() => page.call(isDrawn, selector), () => selector);
  const owner = await served.joinAsOwner("Ada");
  await page.visit(`${served.url}/#name=Bo`);
  await page.call(collectErrors);
  await drawn(".room");
  await owner.send({ type: "start" });
  for (const [game, keysFor] of Object.entries(KEYS)) {
    await owner.send({ type: "next" });
    await drawn(`.stage .${game}`);
    const { answer } = served.table.state.match.state.first ?? served.table.state.match.state;
    for (const key of keysFor(answer)) await page.call(press, key);
    const hasPlayed = () => answer ? owner.state.progress.includes(1) : owner.state.moves > 0;
    await until(hasPlayed, () => `Bo's play in ${game}`);
  }
  await owner.send({ type: "next" });
  await drawn(".interval");
  assert.deepEqual(await page.call(() => errors), []);
  await page.visit(`${served.url}/`);
  await drawn(".podium");
  assert.match(await page.call(() => document.body.innerText), /Bo.* wins!/);

  await page.visit(`${served.url}/?screen`);
  await drawn(".tv-podium");
  await owner.send({ type: "again" });
  await owner.send({ type: "next" });
  await drawn(".tv-card svg");
});
