// Kills a real host 1,000 times at random moments, while three guests play a series without a pause.
import assert from "node:assert/strict";
import { startHost, startParlor } from "../support/cli.ts";
import { printTable } from "../support/figures.ts";
import { tempFolder } from "../support/files.ts";
import { sleep, until } from "../support/waiting.ts";
import { connectGuest, ownerKeyOf, playNoting } from "./crowd/guests.ts";
import { playedCommands, scoresByName, storedMatches } from "./crowd/worked_out.ts";

const KILLS = Number(Deno.args[0] ?? 1000);
const NAMES = ["Ada", "Bo", "Cy"];
const GUESSES = ["crane", "slate", "moist", "pound", "light", "fudge", "zzzzz"];

const acknowledged = new Map();
let [playing, interrupted] = [true, 0];

async function keepPlaying(client, seat) {
  let losses = 0;
  client.listen((message, { state }) => {
    if (message === null) losses++;
    if (message?.type !== "state") return;
    assert.equal(message.seat, seat, "a seat changed hands");
    assert.ok(message.match !== state.match || message.moves >= state.moves, "a state went back");
  });
  while (playing) {
    const [{ state, you }, before] = [client.known, losses];
    if (state.status !== "playing" && you.owner) await client.request({ type: "next" });
    else if (state.turn.includes(seat)) {
      await playNoting(client, GUESSES[Math.floor(Math.random() * GUESSES.length)], acknowledged);
    }
    if (losses > before) interrupted++;
    await sleep(20 + 10 * Math.random());
  }
}

/** Every fifth host is killed as it starts, ready or not. */
async function killAgainAndAgain(first, guests, options) {
  const links = () => guests.map(({ known }) => known.link);
  let host = first;
  for (let kill = 1; kill <= KILLS; kill++) {
    await sleep(Math.random() * (host.url ? 120 : 300));
    await host[Symbol.asyncDispose]();
    await until(() => !links().includes("open"));
    const isDoomed = kill % 5 === 1;
    host = isDoomed
      ? startParlor(["resume", "--host", "--bind", "127.0.0.1", "--json"], options)
      : await startHost(["resume"], options);
    if (isDoomed) continue;
    assert.equal(host.url, first.url);
    await until(() => links().every((link) => link === "open"));
  }
  return host;
}

using folder = tempFolder();
const options = { dataDir: folder.path };
await using first = await startHost(
  ["wordle", "--watch", "--rounds", "500", "--tries", "12"],
  options,
);
const guests = await Array.fromAsync(
  NAMES,
  (name, at) => connectGuest(first, { name, ownerKey: at ? undefined : ownerKeyOf(first) }),
);
await guests[0].request({ type: "start" });
const played = Promise.all(guests.map(keepPlaying));
await using last = await killAgainAndAgain(first, guests, options);
playing = false;
await played;
assert.ok((await guests[0].request({ type: "end" })).ok, "the series lasted to the end");
const { rows, round } = guests[0].known.standings;
await last.kill();
for (const client of guests) client.close();

const matches = storedMatches(folder.path);
assert.deepEqual(playedCommands(matches), acknowledged, "the moves kept are those acknowledged");
assert.deepEqual(
  Object.fromEntries(rows.map(({ name, score }) => [name, score])),
  scoresByName(matches),
);
printTable([{
  "Kills": KILLS,
  "Rounds": round,
  "Moves acknowledged and stored": [...acknowledged.values()].flat().length,
  "Requests cut off in flight": interrupted,
}]);
