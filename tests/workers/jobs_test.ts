import assert from "node:assert/strict";
import { wordle } from "../../src/games/wordle/game.ts";
import { Database } from "../../src/storage/database.ts";
import { storeOn } from "../../src/storage/store.ts";
import { jobsOver } from "../../src/workers/jobs.ts";
import { Pool } from "../../src/workers/pool.ts";
import { threadedJobs } from "../../src/workers/threaded_jobs.ts";
import { tempFolder } from "../support/files.ts";
import { LOADED } from "../support/games.ts";
import { asList, createLexicon, play, setUp, viewOf } from "../support/rules.ts";
import { openTable } from "../support/table.ts";

const MAIN = import.meta.resolve("../../main.ts");
const UNRELIABLE = import.meta.resolve("./unreliable_worker.ts");
const SETUP = { kind: "table", data: { ownWords: null, folder: null } };
const SOURCES = { games: LOADED, store: storeOn(Database.inMemory()), ownWords: null };

function question(seed, state = setUp(wordle)) {
  const plan = { game: "wordle", options: {} };
  return { plan, view: viewOf(wordle, state), seat: 0, names: ["Ada"], seed, forBot: false };
}

const jobsFrom = (entry, sources) =>
  threadedJobs({ ...SOURCES, ...sources }, { entry, hasGuests: true });

Deno.test("a worker answers as this thread would, with the player's own words", async () => {
  const ownWords = asList(["ZORBO", "ZORBA", "QUXLY"]);
  const begun = play(
    wordle,
    setUp(wordle, { word: "quxly" }, { words: createLexicon(ownWords) }),
    "crane",
  );
  const ended = question("a", play(wordle, begun, "quxly"));
  using threaded = jobsFrom(MAIN, { ownWords });
  assert.equal((await threaded.advise(question("a", begun))).value.command, "quxly");
  assert.deepEqual(
    await threaded.review(ended),
    await jobsOver({ ...SOURCES, ownWords }).review(ended),
  );
});

Deno.test("with guests, replays and statistics are read by another thread", async () => {
  using folder = tempFolder();
  const store = storeOn(Database.open(folder.path));
  const ada = await openTable("wordle", { word: "crane" }, { store, startsAt: 1 }).join("Ada");
  await ada.move("crane");
  store.matches.match = store.records.of = () => assert.fail("read on the table's thread");
  using jobs = jobsFrom(MAIN, { store });
  assert.equal(
    (await jobs.replay({ match: ada.state.match, step: 1 })).value.state.view.answer,
    "CRANE",
  );
  const stats = await jobs.stats({ player: "Ada", asker: "Ada", today: "2026-03-29" });
  assert.equal(stats.value.blocks[1].figures[0].value, "1");
  store.database.close();
});

Deno.test("a question that a failed worker dropped is put to a fresh one", async () => {
  using jobs = jobsFrom(UNRELIABLE);
  await jobs.advise(question("first"));
  assert.deepEqual(await jobs.advise(question("crash if used")), { ok: true, value: 1 });
});

Deno.test("a question that always fails is refused, and the next is answered", async () => {
  using jobs = jobsFrom(UNRELIABLE);
  const [failed, next] = await Promise.all(
    ["fail", "fine"].map((seed) => jobs.advise(question(seed))),
  );
  assert.match(failed.reason, /could not work that out/);
  assert.ok(next.ok);
});

Deno.test("a fault in a game's advice comes back as an error, not a crash", async () => {
  using pool = new Pool({ entry: MAIN, threads: 1 }, SETUP);
  await assert.rejects(
    pool.run({ name: "advise", input: { ...question("a"), view: null } }),
    /^Error: Cannot read/,
  );
});

Deno.test("a worker that cannot start gives a refusal", async () => {
  using jobs = jobsFrom(import.meta.resolve("./missing.ts"));
  assert.match((await jobs.review(question("a"))).reason, /could not work that out/);
});

Deno.test("a silent worker is given up on", async () => {
  using pool = new Pool({ entry: UNRELIABLE, threads: 1, patienceMs: 200 }, SETUP);
  await assert.rejects(pool.run({ input: { seed: "hang" } }), /too long/);
});

Deno.test("a pool starts no more threads than it may, and uses them again", async () => {
  using pool = new Pool({ entry: UNRELIABLE, threads: 2 }, SETUP);
  const answers = await Promise.all(
    Array.from({ length: 6 }, () => pool.run({ input: { seed: "fine" } })),
  );
  assert.equal(answers.filter(({ value }) => value === 1).length, 2);
});
