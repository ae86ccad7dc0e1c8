import assert from "node:assert/strict";
import { GAMES } from "../support/games.ts";
import { wordle } from "../../src/games/wordle/game.ts";
import { createLexicon } from "../../src/words/lexicon.ts";
import { Pool } from "../../src/workers/pool.ts";
import { InlineThinker, ThreadedThinker } from "../../src/workers/thinker.ts";
import { play, setUp, viewOf, WORDS } from "../support/rules.ts";

const MAIN = import.meta.resolve("../../main.ts");
const UNRELIABLE = import.meta.resolve("./unreliable_worker.ts");
const BRIEFING = { trade: "advise", brief: { ownWords: null } };

function question(seed, state = setUp(wordle)) {
  return { game: "wordle", view: viewOf(wordle, state), seat: 0, seed, strength: "expert" };
}

Deno.test("a worker answers as this thread would, with the player's own words", async () => {
  const words = createLexicon(["ZORBO", "ZORBA", "QUXLY"]);
  const begun = play(wordle, setUp(wordle, { word: "quxly" }, { words }), "crane");
  const ended = play(wordle, begun, "quxly");
  const inline = new InlineThinker(GAMES, words);
  using threaded = new ThreadedThinker(GAMES, words, MAIN);
  assert.equal((await threaded.advise(question("a", begun))).value.command, "quxly");
  assert.deepEqual(
    await threaded.review(question("a", ended)),
    await inline.review(question("a", ended)),
  );
});

Deno.test("a game with quick advice needs no worker", async () => {
  const quick = { ...wordle, about: { ...wordle.about, slowAdvice: undefined } };
  using thinker = new ThreadedThinker([quick], WORDS, UNRELIABLE);
  assert.match((await thinker.advise(question("fail"))).value.command, /^[a-z]{5}$/);
});

Deno.test("a hint goes ahead of the bots that wait, and a review has its own thread", async () => {
  using thinker = new ThreadedThinker(GAMES, WORDS, UNRELIABLE);
  const bots = Array.from({ length: 8 }, () => thinker.advise(question("bot")));
  const [hint, review] = [thinker.advise(question("hint")), thinker.review(question("review"))];
  assert.deepEqual([(await hint).value, (await review).value], [2, 1]);
  assert.ok((await Promise.all(bots)).every(({ ok }) => ok));
});

Deno.test("a question that a failed worker dropped is put to a fresh one", async () => {
  using thinker = new ThreadedThinker(GAMES, WORDS, UNRELIABLE);
  await thinker.advise(question("first"));
  assert.deepEqual(await thinker.advise(question("crash if used")), { ok: true, value: 1 });
});

Deno.test("a question that always fails is refused, and the next is answered", async () => {
  using thinker = new ThreadedThinker(GAMES, WORDS, UNRELIABLE);
  const [failed, next] = await Promise.all(
    ["fail", "fine"].map((seed) => thinker.advise(question(seed))),
  );
  assert.match(failed.reason, /could not answer/);
  assert.ok(next.ok);
});

Deno.test("a fault in a game's advice comes back as an error, not a crash", async () => {
  using pool = new Pool({ entry: MAIN, threads: 1 }, BRIEFING);
  await assert.rejects(pool.run({ ...question("a"), view: null }), /^Error: Cannot read/);
});

Deno.test("a worker that cannot start gives a refusal", async () => {
  using thinker = new ThreadedThinker(GAMES, WORDS, import.meta.resolve("./missing.ts"));
  assert.match((await thinker.review(question("a"))).reason, /could not answer/);
});

Deno.test("a silent worker is given up on", async () => {
  using pool = new Pool({ entry: UNRELIABLE, threads: 1, patienceMs: 200 }, BRIEFING);
  await assert.rejects(pool.run({ seed: "hang" }), /too long/);
});

Deno.test("a pool starts no more threads than it may, and uses them again", async () => {
  using pool = new Pool({ entry: UNRELIABLE, threads: 2 }, BRIEFING);
  const answers = await Promise.all(Array.from({ length: 6 }, () => pool.run({ seed: "fine" })));
  assert.equal(answers.filter(({ value }) => value === 1).length, 2);
});
