// A race of four before a crowd: the real host beside two baselines, taking turns move by move.
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { median, printTable } from "../support/figures.ts";
import { startFloor, startOurs, startSocketIo } from "./crowd/contenders.ts";
import { openLightSocket } from "./crowd/light_socket.ts";
import { cpuMicroseconds, memoryMiB, skipUnlessLinux } from "./crowd/usage.ts";

const MOVES_BY_SIZE = { 100: 210, 1000: 126, 5000: 21 };
const WARM_UP_MOVES = 21;
const ARRIVING_AT_ONCE = 250;
const PATIENCE_MS = 30_000;
const STATE = Buffer.from('{"type":"state"');

async function gather(contender, size) {
  const crowd = { sockets: [], onState: () => {} };
  const arrive = async () => {
    const welcomed = Promise.withResolvers();
    let isIn = false;
    const socket = await openLightSocket(contender.server.url, contender.path, (bytes, socket) => {
      if (!isIn) return (isIn = contender.greet(String(bytes), socket)) && welcomed.resolve();
      if (bytes.includes(STATE)) crowd.onState(bytes);
      else contender.keepAlive?.(bytes, socket);
    });
    crowd.sockets.push(socket);
    if (contender.hello) socket.send(contender.hello);
    await welcomed.promise;
  };
  const queue = Array(size).keys();
  await Promise.all(Array.from({ length: ARRIVING_AT_ONCE }, async () => {
    for (const _ of queue) await arrive();
  }));
  return crowd;
}

/** Makes one move, and waits until every spectator has it. */
function broadcast({ contender, crowd }, state, check) {
  const { promise, resolve, reject } = Promise.withResolvers();
  let missing = crowd.sockets.length;
  const limit = setTimeout(
    () =>
      reject(new Error(`${missing} of ${crowd.sockets.length} at ${contender.name} missed a move`)),
    PATIENCE_MS,
  );
  const startedAt = performance.now();
  crowd.onState = (bytes) => {
    check?.(String(bytes));
    if (--missing === 0) resolve({ latency: performance.now() - startedAt, text: String(bytes) });
  };
  contender.move(state);
  return promise.finally(() => clearTimeout(limit));
}

async function playRound([ours, ...baselines], check) {
  const first = await broadcast(ours, null, check);
  const results = [first];
  for (const baseline of baselines) results.push(await broadcast(baseline, first.text));
  return results;
}

async function measure(size, moves) {
  await using stack = new AsyncDisposableStack();
  const entrants = [];
  for (const start of [startOurs, startFloor, startSocketIo]) {
    const contender = await start();
    const { pid } = stack.use(contender.server);
    const before = cpuMicroseconds(pid);
    const crowd = await gather(contender, size);
    stack.defer(() => crowd.sockets.forEach((socket) => socket.close()));
    entrants.push({ contender, crowd, pid, arrival: (cpuMicroseconds(pid) - before) / size });
  }
  for (let move = 0; move < WARM_UP_MOVES; move++) await playRound(entrants);
  const before = entrants.map(({ pid }) => cpuMicroseconds(pid));
  const rounds = [];
  for (let move = 0; move < moves; move++) rounds.push(await playRound(entrants));
  const cpu = entrants.map(({ pid }, at) => (cpuMicroseconds(pid) - before[at]) / moves / size);
  const latency = entrants.map((_, at) => median(rounds.map((round) => round[at].latency)));

  const finalStates = new Set();
  await playRound(entrants, (text) => finalStates.add(text));
  assert.equal(finalStates.size, 1, "every spectator ends on the same state");
  return entrants.map(({ contender, pid, arrival }, at) => ({
    "Spectators": size,
    "Server": contender.name,
    "State, bytes": median(rounds.map(([{ text }]) => text.length)),
    "CPU a message, µs": cpu[at].toFixed(1),
    "CPU / floor": (cpu[at] / cpu[1]).toFixed(2),
    "To the last, ms": latency[at].toFixed(1),
    "Time / floor": (latency[at] / latency[1]).toFixed(2),
    "CPU an arrival, µs": arrival.toFixed(0),
    "Peak MiB": memoryMiB(pid, "VmHWM").toFixed(0),
  }));
}

skipUnlessLinux();
const rows = [];
for (const size of Deno.args.length > 0 ? Deno.args : Object.keys(MOVES_BY_SIZE)) {
  rows.push(...await measure(Number(size), MOVES_BY_SIZE[size]));
}
printTable(rows);
Deno.exit(0);
