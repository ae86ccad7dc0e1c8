// How long the coach takes, how long it holds up the host's thread, and how well the bots play.
import { LOADED } from "../support/games.ts";
import { wordle } from "../../src/games/wordle/game.ts";
import { Database } from "../../src/storage/database.ts";
import { storeOn } from "../../src/storage/store.ts";
import { jobsOver } from "../../src/workers/jobs.ts";
import { threadedJobs } from "../../src/workers/threaded_jobs.ts";
import { followAdvice } from "../games/wordle/coach_support.ts";
import { printTable } from "../support/figures.ts";
import { play, setUp, viewOf, WORDS } from "../support/rules.ts";

const ENTRY = import.meta.resolve("../../main.ts");
const MATCHES = 200;
const SOURCES = { games: LOADED, store: storeOn(Database.inMemory()), ownWords: null };

const threaded = () => threadedJobs(SOURCES, { entry: ENTRY, hasGuests: true });

function question(state) {
  const plan = { game: "wordle", options: {} };
  return { plan, view: viewOf(wordle, state), seat: 0, names: ["Ada"], seed: "a", forBot: false };
}

/** Six poor guesses, which leave the coach the most to think about. */
function lostMatch(length, word) {
  const dull = WORDS.guesses(length).toSorted((a, b) => new Set(a).size - new Set(b).size);
  return question(play(wordle, setUp(wordle, { length, word }), ...dull.slice(0, 6)));
}

/** The time that `work` takes, and the longest wait between ticks of a 1 ms timer meanwhile. */
async function watch(work) {
  const ticks = [performance.now()];
  const timer = setInterval(() => ticks.push(performance.now()), 1);
  const results = [await work()].flat();
  clearInterval(timer);
  ticks.push(performance.now());
  if (!results.every(({ ok }) => ok)) throw new Error("The coach refused.");
  const stall = Math.max(...ticks.slice(1).map((tick, at) => tick - ticks[at]));
  return { took: Math.round(ticks.at(-1) - ticks[0]), stall: stall.toFixed(1) };
}

async function cold(ask) {
  using jobs = threaded();
  return await watch(() => ask(jobs));
}

const timings = [];
for (const length of [4, 5, 6, 7, 8]) {
  const opening = question(setUp(wordle, { length }));
  const [usual, unlisted] = [lostMatch(length, ""), lostMatch(length, "ZORBOQUX".slice(0, length))];
  const wellPlayed = question(followAdvice({ length }).state);
  const rush = (jobs) =>
    Promise.all([jobs.review(usual), ...Array(8).fill(opening).map((q) => jobs.advise(q))]);
  const hint = await cold((jobs) => jobs.advise(opening));
  using warm = threaded();
  await rush(warm);
  timings.push({
    letters: length,
    "first hint": hint.took,
    "review": (await cold((jobs) => jobs.review(usual))).took,
    "review of good play": (await cold((jobs) => jobs.review(wellPlayed))).took,
    "review, unlisted answer": (await cold((jobs) => jobs.review(unlisted))).took,
    "stall, starting a worker": hint.stall,
    "stall, thinking": (await watch(() => rush(warm))).stall,
    "stall without workers": (await watch(() => rush(jobsOver(SOURCES)))).stall,
  });
}
console.log("Milliseconds. Hints and reviews include starting a worker.");
console.log("A stall is the event loop's longest delay. Thinking is eight bots and a review.\n");
printTable(timings);

console.log(`${MATCHES} five-letter matches each.\n`);
printTable(["casual", "fair", "expert"].map((strength) => {
  const lengths = Array.from(
    { length: MATCHES },
    (_, seed) => followAdvice({ tries: 20 }, { strength, seed }).guesses.length,
  );
  return {
    strength,
    "mean guesses": (lengths.reduce((sum, length) => sum + length) / MATCHES).toFixed(2),
    "solved in six": `${100 * lengths.filter((length) => length <= 6).length / MATCHES}%`,
  };
}));
