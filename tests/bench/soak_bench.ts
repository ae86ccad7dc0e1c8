// Kills a real host 100 times at random moments, while three guests play without a pause.
import assert from "node:assert/strict";
import { dialSocket } from "../../src/client/socket.ts";
import { TableClient } from "../../src/client/table_client.ts";
import { Database } from "../../src/storage/database.ts";
import { storeOn } from "../../src/storage/store.ts";
import { startHost, startParlor } from "../support/cli.ts";
import { printTable } from "../support/figures.ts";
import { tempFolder } from "../support/files.ts";
import { sleep, until } from "../support/waiting.ts";

const KILLS = 100;
const NAMES = ["Ada", "Bo", "Cy"];
const GUESSES = ["crane", "slate", "moist", "pound", "light", "fudge", "zzzzz"];
const START = { type: "start", options: { word: "crane" } };
const PATIENCE = { quietMs: 5000, answerMs: 4000, retryMs: 10 };

const tally = {
  acknowledged: new Map(),
  winners: new Map(),
  refused: 0,
  interrupted: 0,
  starts: 0,
};
let playing = true;

async function sitDown({ url }, name, ownerKey) {
  const dial = dialSocket(`${url.replace("http", "ws")}/ws`);
  const client = new TableClient(dial, { name, role: "player", ownerKey }, PATIENCE);
  const guest = { client, losses: 0 };
  client.listen((message, { state }) => {
    if (message === null) guest.losses++;
    if (message?.type !== "state" || message.status === "lobby") return;
    assert.equal(message.seat, NAMES.indexOf(name), "a seat changed hands");
    assert.ok(message.match !== state?.match || message.moves >= state.moves, "a state went back");
    if (message.status === "over") tally.winners.set(message.match, message.winners[0]);
  });
  client.connect();
  await until(() => client.known.you);
  return guest;
}

async function takeTurn(guest) {
  const { client, losses } = guest;
  const { state, you } = client.known;
  if (state.status !== "playing" && you.owner) {
    assert.ok((await client.request(START)).ok);
    return tally.starts++;
  }
  if (!state.turn.includes(state.seat)) return;
  const guess = GUESSES[Math.floor(Math.random() * GUESSES.length)];
  const { ok } = await client.move(guess);
  if (ok) tally.acknowledged.getOrInsert(`${state.match} ${state.seat}`, []).push(guess);
  else tally.refused++;
  if (guest.losses > losses) tally.interrupted++;
}

async function keepPlaying(guest) {
  while (playing) await Promise.all([takeTurn(guest), sleep(20 + 10 * Math.random())]);
}

/** Every fifth host is killed as it starts, ready or not. */
async function killAgainAndAgain(first, guests, options) {
  const links = () => guests.map(({ client }) => client.known.link);
  let host = first;
  for (let kill = 1; kill <= KILLS; kill++) {
    await sleep(Math.random() * (host.url ? 150 : 300));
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

function storedMoves(folder) {
  const database = Database.open(folder);
  const { matches } = storeOn(database);
  const ids = database.all("SELECT id FROM matches").map(({ id }) => id);
  const moves = ids.flatMap((id) => matches.match(id).moves.map((move) => ({ id, ...move })));
  database.close();
  const boards = Map.groupBy(moves, ({ id, seat }) => `${id} ${seat}`).entries()
    .map(([board, made]) => [board, made.map(({ command }) => command)]);
  return { matches: ids.length, moves: moves.length, boards: new Map(boards) };
}

using folder = tempFolder();
const options = { dataDir: folder.path };
await using first = await startHost(["wordle", "--watch"], options);
const guests = [];
for (const name of NAMES) {
  guests.push(await sitDown(first, name, guests[0] ? undefined : first.ownerUrl.split("=")[1]));
}
const played = Promise.all(guests.map(keepPlaying));
await using last = await killAgainAndAgain(first, guests, options);
playing = false;
await played;
await guests[0].client.request({ type: "ping" });
await last.kill();
for (const { client } of guests) client.close();

const stored = storedMoves(folder.path);
assert.deepEqual(stored.boards, tally.acknowledged, "the moves kept are those acknowledged");
assert.equal(stored.matches, tally.starts);
const wins = NAMES.map((_, seat) =>
  [...tally.winners.values()].filter((won) => won === seat).length
);
assert.deepEqual(guests[0].client.known.table.players.map(({ points }) => points), wins);
printTable([{
  "Kills": KILLS,
  "Matches": stored.matches,
  "Moves acknowledged": [...tally.acknowledged.values()].flat().length,
  "Moves stored": stored.moves,
  "Refused": tally.refused,
  "Cut off in flight": tally.interrupted,
  "Running score": wins.join(", "),
}]);
