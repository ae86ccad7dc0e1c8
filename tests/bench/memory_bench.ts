// What does not grow: a real host's memory, under huge messages and over a long evening, and the
// cost of a move in a long match.
import assert from "node:assert/strict";
import { ok } from "../../src/core/result.ts";
import { Database } from "../../src/storage/database.ts";
import { storeOn } from "../../src/storage/store.ts";
import { newTable } from "../../src/table/state/state.ts";
import { Table } from "../../src/table/table.ts";
import { PLAY, startHost } from "../support/cli.ts";
import { printTable } from "../support/figures.ts";
import { tempFolder } from "../support/files.ts";
import { GAMES } from "../support/games.ts";
import { frameHeader, greet, openUpgraded } from "../support/raw_socket.ts";
import { joinTable, testServices } from "../support/table.ts";
import { until } from "../support/waiting.ts";
import { memoryMiB, skipUnlessLinux } from "./crowd/usage.ts";

const MIB = 1024 * 1024;
const HUGE = 60_000_000;

async function hugeMessages() {
  await using host = await startHost(["wordle"]);
  await (await greet(host.url)).outcome();
  const senders = await Promise.all(Array.from({ length: 8 }, () => openUpgraded(host.url)));
  const payload = new Uint8Array(HUGE).fill(0x20);
  Deno.writeTextFileSync(`/proc/${host.pid}/clear_refs`, "5"); // Forgets the peak so far.
  const before = memoryMiB(host.pid, "VmRSS");
  for (const { stream } of senders) {
    [frameHeader(HUGE), payload].forEach((bytes) => stream.write(bytes));
  }
  await Promise.all(senders.map(({ closed }) => closed));
  assert.equal((await (await greet(host.url)).outcome()).type, "you");
  const added = memoryMiB(host.pid, "VmHWM") - before;
  printTable([{ "Messages at once": "8 of 60 MB", "Peak added, MiB": added.toFixed(1) }]);
}

/** Two new players and two new spectators each time. One of each says goodbye. */
async function playMatch({ url, ownerUrl }, number) {
  const [owner, rival, ...fans] = await Promise.all([
    greet(url, { name: `Owner ${number}`, role: "player", ownerKey: ownerUrl.split("=")[1] }),
    greet(url, { name: `Rival ${number}`, role: "player" }),
    greet(url, { name: `Fan ${number}` }),
    greet(url, { name: "Spectator" }),
  ]);
  const steps = [
    [rival, { type: "chat", text: `good luck ${number}` }],
    [owner, { type: "start", options: { word: "crane" } }],
    [rival, { type: "move", command: "slate" }],
    [owner, { type: "move", command: "crane" }],
    [owner, { type: "end" }],
    [fans[0], { type: "leave" }],
    [rival, { type: "leave" }],
  ];
  for (const [at, [guest, request]] of steps.entries()) {
    const answered = Promise.withResolvers();
    guest.socket.on("message", () => guest.messages.at(-1).id === at + 1 && answered.resolve());
    guest.send({ ...request, id: at + 1 });
    await answered.promise;
    assert.equal(guest.messages.find(({ id }) => id === at + 1).reason, undefined);
  }
  for (const { socket } of [owner, rival, ...fans]) socket.terminate();
}

async function longEvening() {
  const probe = ["--v8-flags=--expose-gc", `--preload=${import.meta.dirname}/crowd/heap_probe.ts`];
  await using host = await startHost(["wordle", "--watch"], {
    program: PLAY.toSpliced(1, 0, ...probe),
  });
  const rows = [];
  for (let number = 1; number <= 1000; number++) {
    await playMatch(host, number);
    if (number % 200 !== 0) continue;
    Deno.kill(host.pid, "SIGUSR2");
    const line = await until(() => host.text.stderr.split("\n").slice(0, -1)[rows.length]);
    const { heapUsed, external, rss } = JSON.parse(line);
    rows.push({
      "Matches": number,
      "People so far": 4 * number,
      "Live heap, MiB": ((heapUsed + external) / MIB).toFixed(1),
      "Resident, MiB": (rss / MIB).toFixed(0),
    });
  }
  printTable(rows);
}

/** The game only counts, so that what is measured is the table and its store. */
function longMatch() {
  using folder = tempFolder();
  const store = storeOn(Database.open(folder.path));
  const counter = {
    ...GAMES[0],
    vet: undefined,
    setup: () => ok(0),
    apply: (count) => ok(count + 1),
    status: () => ({ over: false, turn: [0] }),
    view: (count) => count,
    outcome: () => ({ once: null }),
  };
  const saved = newTable({ plan: { game: counter.about.id, options: {} }, startsAt: 1 });
  const ada = joinTable(
    new Table({ ...testServices({ store }), games: [counter] }, saved),
    "Ada",
  );
  const rows = [2500, 5000, 7500, 10_000].map((upTo) => {
    const before = process.cpuUsage();
    for (let move = 0; move < 2500; move++) ada.move("on");
    const { user, system } = process.cpuUsage(before);
    assert.equal(ada.state.view, upTo);
    return { "Moves so far": upTo, "CPU a move, µs": ((user + system) / 2500).toFixed(0) };
  });
  store.database.close();
  printTable(rows);
}

skipUnlessLinux();
await hugeMessages();
await longEvening();
longMatch();
