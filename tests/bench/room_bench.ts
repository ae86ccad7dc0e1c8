// A room of 30 and of 100 in which everyone plays: the real host beside three others, race by race.
import { Buffer } from "node:buffer";
import { median, printTable } from "../support/figures.ts";
import { sleep } from "../support/waiting.ts";
import { cpuMicroseconds, memoryMiB, skipUnlessLinux } from "./crowd/usage.ts";
import { CONTENDERS } from "./room/contenders.ts";

const GUESSES = ["slate", "moist", "pound", "crane"];
const PATIENCE_MS = 30_000;
const RACES = { 30: 4, 100: 2 };

async function openRoom(start, size) {
  const room = { ...await start(), sockets: [], bytes: 0, onFrame() {} };
  for (let seat = 0; seat < size; seat++) {
    room.sockets.push(
      await room.join(seat, (frame) => (room.bytes += frame.length, room.onFrame(frame))),
    );
  }
  await sleep(300);
  return room;
}

/** The time from acting until every player has been told of that many moves. */
function timed(room, moves, act) {
  const { promise, resolve, reject } = Promise.withResolvers();
  let missing = room.sockets.length;
  const limit = setTimeout(() => reject(new Error(`${missing} missed move ${moves}`)), PATIENCE_MS);
  const isFirstOrLast = moves % (GUESSES.length * missing) === 0;
  const [mark, startedAt] = [Buffer.from(room.hasSeen(moves, isFirstOrLast)), performance.now()];
  room.onFrame = (frame) =>
    frame.includes(mark) && --missing === 0 && resolve(performance.now() - startedAt);
  act();
  return promise.finally(() => clearTimeout(limit));
}

/** One race, from its deal to its end: a move at a time, or each row from everyone at once. */
async function race(room, atOnce) {
  const { sockets, server } = room;
  const [times, cpu, bytes] = [[], cpuMicroseconds(server.pid), room.bytes];
  await timed(room, 0, () => room.send(sockets[0], 0));
  const seats = [...sockets.keys()];
  let moves = 0;
  for (const guess of GUESSES) {
    for (const movers of atOnce ? [seats] : seats.map((seat) => [seat])) {
      moves += movers.length;
      times.push(
        await timed(
          room,
          moves,
          () => movers.forEach((seat) => room.send(sockets[seat], seat, guess)),
        ),
      );
    }
  }
  return {
    time: median(times),
    cpu: (cpuMicroseconds(server.pid) - cpu) / moves,
    bytes: (room.bytes - bytes) / moves / sockets.length,
  };
}

async function measure(size) {
  const rooms = await Array.fromAsync(Object.values(CONTENDERS), (start) => openRoom(start, size));
  const runs = rooms.map(() => ({ single: [], together: [] }));
  for (let round = -1; round < RACES[size]; round++) {
    for (const [at, room] of rooms.entries()) {
      const [single, together] = [await race(room, false), await race(room, true)];
      if (round >= 0) runs[at].single.push(single), runs[at].together.push(together);
    }
  }
  const mean = (races, figure) => races.reduce((sum, each) => sum + each[figure], 0) / races.length;
  const rows = runs.map(({ single, together }, at) => ({
    "Players": size,
    "Server": Object.keys(CONTENDERS)[at],
    "Bytes": mean(single, "bytes").toFixed(0),
    "CPU, ms": (mean(single, "cpu") / 1000).toFixed(2),
    "Time, ms": mean(single, "time").toFixed(2),
    "At once: CPU, ms": (mean(together, "cpu") / 1000).toFixed(2),
    "At once: time, ms": mean(together, "time").toFixed(1),
    "Peak MiB": memoryMiB(rooms[at].server.pid, "VmHWM").toFixed(0),
  }));
  for (const { server } of rooms) await server[Symbol.asyncDispose]();
  return rows;
}

skipUnlessLinux();
const sizes = Deno.args.length > 0 ? Deno.args : Object.keys(RACES);
printTable((await Array.fromAsync(sizes, (size) => measure(Number(size)))).flat());
Deno.exit(0);
