// What the host's own full screen costs its thread, among a hundred players who chat in emoji.
import { dialInProcess } from "../../src/client/in_process.ts";
import { TableClient } from "../../src/client/table_client.ts";
import { Painter } from "../../src/terminal/io/painter.ts";
import { FullScreenShell } from "../../src/terminal/screen/full_screen_shell.ts";
import { nameAt } from "../support/crowd.ts";
import { PRESENTERS } from "../support/games.ts";
import { inTurn, openTable } from "../support/table.ts";

const PLAYERS = 100;
const GUESSES = ["crane", "slate", "audio"];

async function measure(size) {
  const { table, join, clock } = openTable("wordle", { word: "those" });
  const client = new TableClient(dialInProcess(table), { name: "Ada", role: "player" });
  const [painter, frames] = [new Painter(true), []];
  let began = 0;
  const display = {
    // A frame starts by asking for the size, and ends once it is painted.
    get size() {
      began = performance.now();
      return size;
    },
    show(lines) {
      painter.paint(lines, size);
      frames.push(performance.now() - began);
    },
    open() {},
    close() {},
  };
  const seating = { client, presenters: PRESENTERS, preferences: {}, hostNotes: null };
  const ended = new FullScreenShell(seating, display).run();
  const guests = await inTurn(Array(PLAYERS - 1).keys(), (at) => join(nameAt(at + 1)));
  await client.request({ type: "start" });
  frames.length = 0;
  const start = performance.now();
  for (const guess of GUESSES) {
    await inTurn(guests, async (guest) => {
      await guest.move(guess);
      await guest.send({ type: "chat", text: "🎉👩‍👧🇳🇿".repeat(40) });
      await clock.advance(100);
      for (const each of guests) each.messages.length = 0;
    });
  }
  const elapsed = performance.now() - start;
  client.close();
  await ended;
  await table.close();
  return { frames: frames.toSorted((a, b) => a - b), elapsed };
}

console.log("| Screen | Frames a second | Median frame | Longest frame | Share of the thread |");
console.log("| --- | --- | --- | --- | --- |");
for (const size of [{ width: 80, height: 24 }, { width: 200, height: 60 }]) {
  const { frames, elapsed } = await measure(size);
  const cells = [
    `${size.width}×${size.height}`,
    (1000 * frames.length / elapsed).toFixed(0),
    `${frames[frames.length >> 1].toFixed(1)} ms`,
    `${frames.at(-1).toFixed(1)} ms`,
    `${(100 * frames.reduce((sum, each) => sum + each, 0) / elapsed).toFixed(0)}%`,
  ];
  console.log(`| ${cells.join(" | ")} |`);
}
