// 100 players and a big screen play a party through, and the host is killed in the middle of it.
import assert from "node:assert/strict";
import { seededRandom } from "../../src/core/random.ts";
import { launchBrowser } from "../support/browser.ts";
import { startHost } from "../support/cli.ts";
import { printTable } from "../support/figures.ts";
import { tempFolder } from "../support/files.ts";
import { LOADED } from "../support/games.ts";
import { WORDS } from "../support/rules.ts";
import { sleep, until } from "../support/waiting.ts";
import { connectGuest, ownerKeyOf, playNoting } from "./crowd/guests.ts";
import { memoryMiB, skipUnlessLinux } from "./crowd/usage.ts";
import { playedCommands, scoresByName, storedMatches } from "./crowd/worked_out.ts";

const [PLAYERS, ROUNDS] = [100, 4];
const acknowledged = new Map();

/** Follows the game's advice, and gives up after a number of moves that differs from player to player. */
async function playRound(client, random) {
  for (
    let left = random.integer(3, 45);
    client.known.state.turn.includes(client.known.state.seat);
    left--
  ) {
    const { game, view, seat, following } = client.known.state;
    const adviser = {
      seat: following === null ? seat : 0,
      supplies: WORDS,
      random,
      botOptions: { strength: "fair" },
    };
    const advice = await LOADED.get(game).advise(view, adviser);
    if (left > 0 && advice.ok) await playNoting(client, advice.value.command, acknowledged);
    else await client.request({ type: "giveup" });
    await sleep(random.integer(20, 200));
  }
}

skipUnlessLinux();
using folder = tempFolder();
const options = { dataDir: folder.path };
await using first = await startHost([
  "party",
  "--watch",
  "--rounds",
  `${ROUNDS}`,
  "--seconds",
  "3600",
  "--teams",
  "4",
], options);
const browser = await launchBrowser();
const screen = await browser.open(`${first.url}/?screen`, {
  viewport: { width: 1280, height: 720 },
});
const players = await Array.fromAsync(
  Array(PLAYERS).keys(),
  (at) =>
    connectGuest(
      first,
      { name: `Player ${at + 1}`, ownerKey: at ? undefined : ownerKeyOf(first) },
      300,
    ),
);
const [owner] = players;
await owner.request({ type: "start" });

let [host, peak, awayMs] = [first, 0, 0];
for (let round = 1; round <= ROUNDS; round++) {
  await owner.request({ type: "next" });
  await until(() => players.every(({ known }) => known.state.match === owner.known.state.match));
  const played = Promise.all(
    players.map((each, at) => playRound(each, seededRandom(`${round}`, at))),
  );
  if (round === 2) {
    await until(() => owner.known.state.moves > PLAYERS);
    peak = memoryMiB(host.pid, "VmHWM");
    await host.kill();
    const killedAt = performance.now();
    host = await startHost(["resume"], options);
    await until(() => players.every(({ known }) => known.link === "open"));
    awayMs = performance.now() - killedAt;
  }
  await played;
  await until(() => owner.known.standings?.round === round);
}

const { rows, final } = owner.known.standings;
await screen.getByText(rows[0].name, { exact: true }).first().waitFor();
await until(() => players.every(({ known }) => known.standings.final));
peak = Math.max(peak, memoryMiB(host.pid, "VmHWM"));
await host[Symbol.asyncDispose]();
await browser.close();
for (const client of players) client.close();

const matches = storedMatches(folder.path);
assert.deepEqual([final, browser.problems], [true, []]);
assert.deepEqual(playedCommands(matches), acknowledged);
assert.deepEqual(
  Object.fromEntries(rows.map(({ name, score }) => [name, score])),
  scoresByName(matches),
);
printTable([{
  "Players": rows.length,
  "Rounds": ROUNDS,
  "Moves": [...acknowledged.values()].flat().length,
  "All back after the kill, s": (awayMs / 1000).toFixed(1),
  "Host's peak, MiB": peak.toFixed(0),
}]);
