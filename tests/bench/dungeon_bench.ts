// The dungeon's promises: hints win every fair dungeon, and any settings get a quick answer.
import { PRESETS } from "../../src/games/dungeon/about.ts";
import { dungeon } from "../../src/games/dungeon/game.ts";
import { followHints, isGuess } from "../games/dungeon/playing.ts";
import { median, printTable } from "../support/figures.ts";
import { adviceFor, setUp, tryMove, trySetUp, valueOf, viewOf } from "../support/rules.ts";

const SEEDS = { small: 400, medium: 400, large: 100 };
const LIMIT_MS = 2000;
const HARD_SETTINGS = [
  "100 100 false 0 0.2 1 0",
  "100 100 false 4 0.3 3 2",
  "100 100 true 1000 0.3 200 100",
  "100 100 true 10001 1 1000 1000",
  "100 100 false 0 0.2 3000 3000",
  "100 100 false 0 0.2 9999 0",
  "100 100 true 10001 0.2 9999 0",
  "100 100 false 0 0.2 1 9994",
  "30 30 false 40 0.2 40 40",
  "2 2 false 0 0.2 1 0",
  "4 4 false 9 0.2 1 0",
  "5 5 true 26 0.2 1 0",
  "5 5 false 0 0.3 25 0",
  "5 5 false 17 0.3 1 0",
];

/** In processor time, which other programs on the machine disturb least. */
function timed(action) {
  const before = process.cpuUsage();
  const result = action();
  const { user, system } = process.cpuUsage(before);
  return { result, ms: (user + system) / 1000 };
}

function optionsFrom(text) {
  const names = Object.keys(PRESETS.small);
  return Object.fromEntries(text.split(" ").map((value, at) => [names[at], value]));
}

function sweep(preset, seeds) {
  const made = Array.from(
    { length: seeds },
    (_, seed) => timed(() => setUp(dungeon, PRESETS[preset], { seed: `${preset} ${seed}` })),
  );
  const games = made.filter(({ result }) => result.fair)
    .map(({ result }) => followHints(result, isGuess));
  const won = games.filter(({ state }) => state.progress.fate === "won").length;
  if (won < games.length || games.length < 0.99 * seeds) Deno.exitCode = 1;
  return {
    preset,
    seeds,
    fair: games.length,
    "won by hints": won,
    "median hints": median(games.map(({ hints }) => hints.length)),
    "median ms to make": median(made.map(({ ms }) => ms)).toFixed(1),
  };
}

function generation(settings) {
  const runs = ["a", "b"].map((seed) =>
    timed(() => trySetUp(dungeon, optionsFrom(settings), { seed }))
  );
  const slowest = Math.max(...runs.map(({ ms }) => ms));
  if (slowest > LIMIT_MS) Deno.exitCode = 1;
  const results = runs.map(({ result }) =>
    result.ok ? (result.value.fair ? "fair" : "winnable") : "refused"
  );
  return { settings, "two seeds": results.join(", "), "slowest ms": Math.round(slowest) };
}

/** The worst case for a move: the largest dungeon, with all but one place explored. */
function lateGame() {
  const first = setUp(dungeon, optionsFrom("100 100 false 0 0.2 1 0"));
  const { cells, end } = first.dungeon;
  const places = Object.fromEntries([...cells.entries()].filter(([at]) => at !== end));
  const state = { ...first, progress: { ...first.progress, places } };
  const command = `move ${viewOf(dungeon, state).here.exits[0]}`;
  const cost = (action) => median(Array.from({ length: 21 }, () => timed(action).ms)).toFixed(2);
  return {
    "move ms": cost(() => valueOf(tryMove(dungeon, state, command))),
    "view as JSON ms": cost(() => JSON.stringify(viewOf(dungeon, state))),
    "hint ms": cost(() => adviceFor(dungeon, state)),
    "view KB": Math.round(JSON.stringify(viewOf(dungeon, state)).length / 1000),
    "first state KB": Math.round(JSON.stringify(first).length / 1000),
  };
}

printTable(HARD_SETTINGS.map(generation));
printTable(Object.entries(SEEDS).map(([preset, seeds]) => sweep(preset, seeds)));
printTable([lateGame()]);
