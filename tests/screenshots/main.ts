// Plays a little of each game, and saves the pictures that the README shows.
import { GAMES } from "../support/games.ts";
import { button, DESKTOP, launchBrowser, PHONE } from "../support/browser.ts";
import { playFullScreen } from "../support/emulator.ts";
import { ROOT } from "../support/files.ts";
import { serveTable } from "../support/server.ts";
import { sleep } from "../support/waiting.ts";
import { terminalHtml } from "./terminal_html.ts";
import { playByAdvice } from "../support/advice.ts";
import { joinTable } from "../support/table.ts";

const SCENES = {
  wordle: { options: { word: "those" }, moves: ["crane", "moist", "shone"] },
  hangman: { options: { word: "lantern" }, moves: ["e", "s", "a", "o", "n"] },
  dungeon: { options: { seed: "parlor" }, advised: 14 },
  frostline: { options: { seed: "parlor" }, advised: 14 },
};

const browser = await launchBrowser();

async function phonePicture({ about: { id } }, colorScheme) {
  const { options, moves = [], advised = 0 } = SCENES[id];
  await using served = await serveTable(id, options, { startsAt: 1, hosting: { private: true } });
  const player = await joinTable(served.table, "Ada");
  for (const move of moves) await player.move(move);
  await playByAdvice(player, advised);
  const page = await browser.open(`${served.url}/?watch`, { ...PHONE, colorScheme });
  await page.evaluate(
    (token) =>
      localStorage.setItem(
        "parlor visit",
        JSON.stringify({ name: "Ada", role: "player", staying: true, token }),
      ),
    player.last("you").token,
  );
  await page.goto(new URL("/", page.url()).href);
  await button(page, "Hint").waitFor();
  return `<img src="data:image/png;base64,${(await page.screenshot()).toBase64()}">`;
}

async function racePicture() {
  await using screen = await playFullScreen("wordle", SCENES.wordle.options, { hosted: true });
  await screen.waitFor(/Players/);
  const [bo, cy] = [await screen.join("Bo"), await screen.join("Cy")];
  screen.type("\rcrane\rmoist\rsho");
  await screen.waitFor(/Guess 3/);
  for (const [guest, word] of [[bo, "slate"], [bo, "house"], [cy, "audio"]]) guest.move(word);
  await cy.send({ type: "chat", text: "no vowels left to try" });
  await screen.waitFor(/no vowels/);
  return terminalHtml(screen);
}

async function frostlinePicture() {
  await using screen = await playFullScreen("frostline", SCENES.frostline.options);
  await screen.waitFor(/Frostline/);
  const player = {
    get state() {
      return screen.client.known.state;
    },
    move: (command) => screen.client.move(command),
  };
  await playByAdvice(player, SCENES.frostline.advised);
  await sleep(100);
  return terminalHtml(screen);
}

async function save(name, parts) {
  const page = await browser.open("about:blank", {
    ...DESKTOP,
    viewport: { width: 2000, height: 800 },
  });
  const style =
    "main { display: inline-flex; gap: 16px } main > * { border-radius: 14px; outline: 1px solid #8886; outline-offset: -1px } img { width: 270px }";
  await page.setContent(`<style>${style}</style><main>${parts.join("")}</main>`);
  await page.locator("main").screenshot({
    path: `${ROOT}docs/images/${name}.png`,
    omitBackground: true,
  });
}

const phones = [];
for (const [at, game] of GAMES.entries()) {
  phones.push(await phonePicture(game, at === 2 ? "dark" : "light"));
}
await save("phones", phones);
await save("terminals", [await racePicture(), await frostlinePicture()]);
await browser.close();
