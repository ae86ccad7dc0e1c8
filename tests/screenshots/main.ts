// Plays a party and two games in the terminal, and saves the pictures that the README shows.
import { invitationTo } from "../../src/server/invitation.ts";
import { playByAdvice } from "../support/advice.ts";
import { launchBrowser, PHONE } from "../support/browser.ts";
import { seatCrowd } from "../support/crowd.ts";
import { playFullScreen } from "../support/emulator.ts";
import { ROOT } from "../support/files.ts";
import { serveTable } from "../support/server.ts";
import { fakeClock, inTurn } from "../support/table.ts";
import { sleep } from "../support/waiting.ts";
import { terminalHtml } from "./terminal_html.ts";

const PLAYERS = "Ada Bo Priya Kenji Zoë Inés Tom Wanjiru Lars Mei Noor Diego".split(" ");
const OPENERS = "moist plumb fudge night candy wharf brick".split(" ");
/** Long enough for whatever moves to come to rest. */
const SETTLE_MS = 2500;

const browser = await launchBrowser();

async function pictureOf(page, width) {
  await sleep(SETTLE_MS);
  const image = (await page.screenshot()).toBase64();
  return `<img width="${width}" src="data:image/png;base64,${image}">`;
}

/** A player's seat, taken over by a phone that holds their token. */
async function phonePicture(url, player) {
  const { name, token } = player.last("you");
  const page = await browser.open(`${url}/icon.svg`, { ...PHONE, deviceScaleFactor: 2 });
  const visit = JSON.stringify({ name, token, role: "player", staying: true });
  await page.evaluate((visit) => localStorage.setItem("parlor visit", visit), visit);
  await page.goto(new URL("/", page.url()).href);
  await page.locator(".stage").waitFor();
  return pictureOf(page, 278);
}

/** Everyone has opened in their own way, and some have gone on to finish. */
const ROUNDS = [
  async (player, at) => {
    await inTurn(OPENERS.slice(at % 5, at % 5 + 1 + at % 2), player.move);
    await playByAdvice(player, [1, 1, 4, 0, 2, 4][at % 6]);
  },
  async (player, at) => {
    await inTurn([..."zqjxk"].slice(0, at % 5), player.move);
    await playByAdvice(player, [4, 5, 12, 2, 3, 1, 12][at % 7]);
  },
  () => {},
  (player, at) => playByAdvice(player, 15 - at),
];

/** The big screen in the second round of a party, between phones in the first and the last. */
async function partyPictures() {
  const [clock, options] = [fakeClock(), { rounds: 4, teams: 3, seed: "parlor" }];
  await using served = await serveTable("wordle", options, { series: "party", clock });
  const screen = await browser.open(`${served.url}/?screen`, {
    viewport: { width: 1920, height: 1080 },
  });
  await served.table.openTo(
    served.table.state.hosting,
    invitationTo("http://192.168.1.20:7777", null),
  );
  const players = await seatCrowd(served, PLAYERS.length, (at) => PLAYERS[at]);
  const owner = await served.joinAsOwner("Host", { role: "spectator" });
  await owner.send({ type: "start" });
  const pictures = [];
  for (const [round, play] of ROUNDS.entries()) {
    await owner.send({ type: "next" });
    await clock.advance(23_000);
    await inTurn(players.entries(), ([at, player]) => play(player, at));
    if (round === 1) pictures.push(await pictureOf(screen, 960));
    if (round % 3 === 0) pictures.push(await phonePicture(served.url, players[round]));
  }
  return pictures;
}

async function racePicture() {
  await using screen = await playFullScreen("wordle", { word: "those" }, { hosted: true });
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
  await using screen = await playFullScreen("frostline", { seed: "parlor" });
  await screen.waitFor(/Frostline/);
  const player = {
    get state() {
      return screen.client.known.state;
    },
    move: (command) => screen.client.move(command),
  };
  await playByAdvice(player, 14);
  await sleep(100);
  return terminalHtml(screen);
}

async function save(name, parts) {
  const page = await browser.open("about:blank", { viewport: { width: 2000, height: 800 } });
  const style =
    "main { display: inline-flex; gap: 16px } main > * { border-radius: 14px; outline: 1px solid #8886; outline-offset: -1px }";
  await page.setContent(`<style>${style}</style><main>${parts.join("")}</main>`);
  await page.locator("main").screenshot({
    path: `${ROOT}docs/images/${name}.png`,
    omitBackground: true,
  });
}

await save("party", await partyPictures());
await save("terminals", [await racePicture(), await frostlinePicture()]);
await browser.close();
