// What a move costs late in a long walk, against early on: through a real table and a SQLite file.
// The two walks take turns, so that a busy machine slows both alike.
import assert from "node:assert/strict";
import { Database } from "../../src/storage/database.ts";
import { storeOn } from "../../src/storage/store.ts";
import { advice } from "../games/frostline/players.ts";
import { median, printTable } from "../support/figures.ts";
import { tempFolder } from "../support/files.ts";
import { inTurn, openTable } from "../support/table.ts";

const SEEDS = ["a", "b"];
const TURNS = [100, 3000];
/** Enough for the late walk to pay for a snapshot too. */
const MOVES = 250;

async function walkTo(turn, seed, folder) {
  const store = storeOn(Database.open(`${folder}/${seed}${turn}`));
  const { joinAsOwner } = openTable("frostline", { difficulty: "wander", seed }, { store });
  const player = await joinAsOwner("Ada");
  await player.send({ type: "start" });
  const move = async () => {
    const command = advice(player.state.view);
    player.messages.length = 0;
    const started = performance.now();
    await player.move(command);
    const ms = performance.now() - started;
    assert.equal(player.last("refused"), undefined);
    return { ms, bytes: JSON.stringify(player.state.view).length };
  };
  while (player.state.view.turn < turn) await move();
  return { move, view: player.state.view };
}

using folder = tempFolder();
const samples = TURNS.map(() => []);
const distances = TURNS.map(() => []);
for (const seed of SEEDS) {
  const walks = await inTurn(TURNS, (turn) => walkTo(turn, seed, folder.path));
  walks.forEach(({ view }, at) => distances[at].push(-view.at.r));
  for (let made = 0; made < MOVES; made++) {
    for (const [at, { move }] of walks.entries()) samples[at].push(await move());
  }
}

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const measures = {
  "Rows from the start": (at) => mean(distances[at]),
  "Median move, ms": (at) => median(samples[at].map(({ ms }) => ms)),
  "Mean move, ms": (at) => mean(samples[at].map(({ ms }) => ms)),
  "Mean view, bytes": (at) => mean(samples[at].map(({ bytes }) => bytes)),
};
const shown = (value) => value.toFixed(value < 20 ? 2 : 0);
printTable(
  Object.entries(measures).map(([name, measure]) => ({
    Measure: name,
    "From turn 100": shown(measure(0)),
    "From turn 3,000": shown(measure(1)),
    Ratio: shown(measure(1) / measure(0)),
  })),
);
