// What a move costs late in a long walk, against early on: through a real table and a SQLite file.
// The two walks take turns, so that a busy machine slows both alike.
import assert from "node:assert/strict";
import { Database } from "../../src/storage/database.ts";
import { storeOn } from "../../src/storage/store.ts";
import { advice } from "../games/frostline/players.ts";
import { median, printTable } from "../support/figures.ts";
import { tempFolder } from "../support/files.ts";
import { openTable } from "../support/table.ts";

const SEEDS = ["a", "b"];
const TURNS = [100, 3000];
/** Enough for the late walk to pay for a snapshot too. */
const MOVES = 250;

function walkTo(turn, seed, folder) {
  const store = storeOn(Database.open(`${folder}/${seed}${turn}`));
  const { joinAsOwner } = openTable("frostline", { difficulty: "wander", seed }, { store });
  const player = joinAsOwner("Ada");
  player.send({ type: "start" });
  const move = () => {
    const command = advice(player.state.view);
    player.messages.length = 0;
    const started = performance.now();
    player.move(command);
    const ms = performance.now() - started;
    assert.equal(player.last("refused"), undefined);
    return { ms, bytes: JSON.stringify(player.state.view).length };
  };
  while (player.state.view.turn < turn) move();
  return { move, view: player.state.view };
}

using folder = tempFolder();
const samples = TURNS.map(() => []);
const distances = TURNS.map(() => []);
for (const seed of SEEDS) {
  const walks = TURNS.map((turn) => walkTo(turn, seed, folder.path));
  walks.forEach(({ view }, at) => distances[at].push(-view.at.r));
  for (let made = 0; made < MOVES; made++) {
    walks.forEach(({ move }, at) => samples[at].push(move()));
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
