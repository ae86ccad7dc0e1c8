// How long one guest can hold the host's thread, with ten times the usual of everything.
import assert from "node:assert/strict";
import { DatabaseSync } from "node:sqlite";
import { Database } from "../../src/storage/database.ts";
import { storeOn } from "../../src/storage/store.ts";
import { PLAY, startHost } from "../support/cli.ts";
import { printTable } from "../support/figures.ts";
import { tempFolder } from "../support/files.ts";
import { greet } from "../support/raw_socket.ts";
import { WORDS } from "../support/rules.ts";
import { openTable } from "../support/table.ts";
import { sleep, until } from "../support/waiting.ts";
import { connectGuest, ownerKeyOf } from "./crowd/guests.ts";

/** A table with a finished dungeon of 10,000 moves, and 20,000 records of one player. */
async function fill(folder) {
  const store = storeOn(Database.open(folder));
  store.database.run("PRAGMA synchronous = OFF");
  const { table, join } = openTable("dungeon", { seed: "long", rows: 30, columns: 30, pits: 0 }, {
    startsAt: 1,
    store,
  });
  const ada = await join("Ada");
  const [way] = ada.state.view.here.exits;
  for (let move = 0; move < 10_000; move++) {
    ada.messages.length = 0;
    await ada.move(`move ${move % 2 ? { N: "S", S: "N", E: "W", W: "E" }[way] : way}`);
  }
  await ada.send({ type: "giveup" });
  assert.equal(ada.state.moves, 10_001);
  const detail = { rows: Array(4).fill({ word: "CRANE", marks: "BYBGB" }), daily: null };
  const record = {
    seat: 0,
    game: "wordle",
    player: "Ada",
    won: false,
    date: "2026-03-29",
    category: "5 letters",
    score: null,
    once: null,
    detail,
  };
  store.records.merge(
    Array.from({ length: 20_000 }, (_, at) => ({ ...record, match: `m${at}`, endedAt: at })),
  );
  await table.close();
  store.database.close();
  return ada.state.match;
}

using folder = tempFolder();
const match = await fill(folder.path);
const program = PLAY.toSpliced(1, 0, `--preload=${import.meta.dirname}/crowd/stall_probe.ts`);
await using host = await startHost(["resume", "--port", "0", "--bind", "127.0.0.1"], {
  dataDir: folder.path,
  program,
});
const owner = await connectGuest(host, { name: "Bo", ownerKey: ownerKeyOf(host) });
const fan = await connectGuest(host, { name: "Fan", role: "spectator" });
const ask = async (client, request) =>
  assert.equal((await client.request(request)).reason, undefined);

const TRIALS = {
  "The last step of a replay of 10,000 moves, starting a worker": () =>
    ask(fan, { type: "replay", match, step: 10_001 }),
  "Statistics over 20,000 records": () => ask(fan, { type: "report", topic: "stats", name: "Ada" }),
  "Dealing a 100×100 dungeon, starting a worker": () =>
    ask(owner, {
      type: "start",
      game: "dungeon",
      options: { rows: 100, columns: 100, seed: "big" },
    }),
  "A hint in it": () => ask(owner, { type: "hint" }),
  "Its end, which shows the whole map": () => ask(owner, { type: "end" }),
  "The first Wordle guess, which loads the list": async () => {
    await ask(owner, { type: "start", game: "wordle", options: { word: "crane" } });
    await ask(owner, { type: "move", command: "moist" });
  },
  "A move while another process holds the write lock": async () => {
    const other = new DatabaseSync(`${folder.path}/parlor.db`);
    other.exec("PRAGMA busy_timeout = 5000; BEGIN IMMEDIATE");
    await ask(owner, { type: "move", command: "slate" });
    other.close();
  },
  "100 messages of 300 emoji": () =>
    Promise.all(
      Array.from({ length: 100 }, () => fan.request({ type: "chat", text: "🎉".repeat(300) })),
    ),
  "Joining and leaving 300 times": async () => {
    for (let time = 0; time < 300; time++) {
      const pest = await greet(host.url, { role: "player" });
      await pest.outcome();
      pest.socket.terminate();
    }
  },
  "Uploading a list of 6 MB": async () => {
    const words = [7, 8, 9, 10].flatMap(WORDS.guesses).join("\n");
    const body = words.repeat(Math.ceil(6e6 / words.length)).slice(0, 6e6);
    const reply = await fetch(`${host.url}/dictionaries/import?id=big.txt`, {
      method: "POST",
      headers: { "Owner-Key": ownerKeyOf(host) },
      body,
    });
    assert.equal(reply.status, 200, await reply.text());
  },
};

async function longestHold() {
  const holds = () => [...host.text.stderr.matchAll(/held (.*)\n/g)];
  const before = holds().length;
  await sleep(50);
  Deno.kill(host.pid, "SIGUSR2");
  return Number((await until(() => holds()[before]))[1]);
}

const rows = [];
for (const [Request, trial] of Object.entries(TRIALS)) {
  await longestHold();
  await trial();
  rows.push({ Request, "Longest hold, ms": (await longestHold()).toFixed(0) });
}
for (const client of [owner, fan]) client.close();
printTable(rows);
