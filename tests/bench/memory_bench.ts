// What does not grow: a real host's memory, under huge messages and over a long evening, and the
// cost of a move in a long match.
import assert from "node:assert/strict";
import { PLAY, startHost } from "../support/cli.ts";
import { printTable } from "../support/figures.ts";
import { frameHeader, greet, openUpgraded } from "../support/raw_socket.ts";
import { openTable } from "../support/table.ts";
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

/** The owner comes back by token, to a new rival and two new spectators. Two say goodbye. */
async function playMatch({ url, ownerUrl }, number, token) {
  const [owner, rival, ...fans] = await Promise.all([
    greet(url, { name: "Ada", token, role: "player", ownerKey: ownerUrl.split("=")[1] }),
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
    const [id, answered] = [number * steps.length + at, Promise.withResolvers()];
    guest.socket.on("message", () => guest.messages.at(-1).id === id && answered.resolve());
    guest.send({ ...request, id });
    await answered.promise;
    assert.equal(guest.messages.find((each) => each.id === id).reason, undefined);
  }
  for (const { socket } of [owner, rival, ...fans]) socket.terminate();
  return owner.messages.find(({ type }) => type === "you").token;
}

async function longEvening() {
  const probe = [`--preload=${import.meta.dirname}/crowd/heap_probe.ts`];
  await using host = await startHost(["wordle", "--watch"], {
    program: PLAY.toSpliced(1, 0, ...probe).map((flag) =>
      flag.replace("--v8-flags=", "$&--expose-gc,")
    ),
  });
  const rows = [];
  for (let number = 1, token; number <= 1000; number++) {
    token = await playMatch(host, number, token);
    if (number % 200 !== 0) continue;
    Deno.kill(host.pid, "SIGUSR2");
    const line = await until(() => host.text.stderr.match(/^{.*}$/gm)?.[rows.length]);
    const { heapUsed, external, rss } = JSON.parse(line);
    rows.push({
      "Matches": number,
      "People so far": 1 + 3 * number,
      "Live heap, MiB": ((heapUsed + external) / MIB).toFixed(1),
      "Resident, MiB": (rss / MIB).toFixed(0),
    });
  }
  printTable(rows);
}

/** What a viewer is sent for each move of a long walk to and fro in a dungeon. */
async function longMatch() {
  const { join } = openTable("dungeon", { seed: "long", rows: 30, columns: 30 }, { startsAt: 1 });
  const [ada, fan] = [await join("Ada"), await join("Fan", { role: "spectator", protocol: 2 })];
  const { command } = (await ada.send({ type: "hint" })).find(({ type }) => type === "hint");
  const way =
    ada.state.view.here.exits.find((exit) => command.includes(` ${exit.toLowerCase()}`)) ??
      ada.state.view.here.exits[0];
  const rows = [];
  for (let move = 1; move <= 10_000; move++) {
    ada.messages.length = fan.messages.length = 0;
    await ada.move(`move ${move % 2 ? way : { N: "S", S: "N", E: "W", W: "E" }[way]}`);
    assert.equal(ada.state.moves, move);
    if ([100, 1000, 10_000].includes(move)) {
      rows.push({ "Dungeon move": move, "Bytes": JSON.stringify(fan.messages[0]).length });
    }
  }
  printTable(rows);
}

skipUnlessLinux();
await hugeMessages();
await longEvening();
await longMatch();
