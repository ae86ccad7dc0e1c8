import assert from "node:assert/strict";
import { boardResult, leaders } from "../../src/games/wordle/reading.ts";
import { sheetRows } from "../../src/table/series/results.ts";
import { readWordFile } from "../../src/words/file/word_file.ts";
import { unpack } from "../../src/words/packed.ts";
import { inTurn, openTable } from "../support/table.ts";

const LIST = "árbol - tree\nniño - child\nbuenos días - good morning";
const WORDS = { tree: "arbol", child: "niño", "good morning": "buenos dias" };
const read = await readWordFile("a.txt", new TextEncoder().encode(LIST), { language: "es" });
const ownWords = unpack(read.value);

async function classroom(options = {}, names = ["Ada", "Bo", "Cy"]) {
  const room = openTable("hangman", { seed: "s", ...options }, { series: "lesson", ownWords });
  const teacher = await room.joinAsOwner("Oak");
  const pupils = await inTurn(names, (name) => room.join(name));
  const started = await teacher.send({ type: "start" });
  const clue = () => teacher.last("table").series.playing.clue;
  /** `knows` says whether a pupil solves the round with that clue. */
  const playAll = async (knows, players = pupils) => {
    const clues = [];
    while (teacher.last("table").series.phase !== "final") {
      if (teacher.last("table").series.phase === "waiting") await teacher.send({ type: "next" });
      const now = clue();
      clues.push(now);
      await inTurn(players.entries(), async ([at, pupil]) => {
        if (knows(at, now)) return await pupil.move(WORDS[now]);
        await pupil.move("z");
        await pupil.send({ type: "giveup" });
      });
    }
    return clues;
  };
  return { ...room, teacher, pupils, started, clue, playAll };
}

const report = async (person) =>
  (await person.send({ type: "report", topic: "results" })).find(({ type }) => type === "report");
const tables = ({ blocks }) =>
  blocks.filter(({ kind }) => kind === "table").map(({ rows }) => rows);

Deno.test("a lesson plays every entry once, and reports what to teach again", async () => {
  const { teacher, pupils, playAll, table } = await classroom();
  const clues = await playAll((at, clue) =>
    clue === "tree" || at === 0 || (at === 1 && clue === "child")
  );
  assert.deepEqual(clues.toSorted(), ["child", "good morning", "tree"]);
  assert.equal(teacher.last("you").seated, false);
  assert.deepEqual(tables(await report(teacher)), [
    [
      ["buenos días", "good morning", "2 of 3", "Z ×2"],
      ["niño", "child", "1 of 3", "Z"],
      ["árbol", "tree", "0 of 3", ""],
    ],
    [
      ["Ada", "3 of 3", "", "buenos días, niño, árbol"],
      ["Bo", "2 of 3", "buenos días", "niño, árbol"],
      ["Cy", "1 of 3", "buenos días, niño", "árbol"],
    ],
  ]);
  assert.equal(sheetRows(table.state.series).length, 9);
  assert.match((await pupils[0].send({ type: "missed" }))[0].reason, /Only the table's owner/);
  await teacher.send({ type: "missed" });
  assert.deepEqual(await playAll(() => true), ["good morning"]);
  assert.match((await teacher.send({ type: "missed" }))[0].reason, /Nobody missed/);
});

Deno.test("a pupil is told no entry before its time, and nothing of the others' results", async () => {
  const { teacher, pupils: [ada, bo], clue, playAll, records } = await classroom({}, ["Ada", "Bo"]);
  assert.equal(clue(), null);
  await teacher.send({ type: "next" });
  const heard = JSON.stringify(ada.messages).toLowerCase();
  assert.deepEqual(Object.keys(WORDS).filter((each) => heard.includes(`"${each}"`)), [clue()]);
  assert.doesNotMatch(heard, /rbol|niño|buenos|"seed":"s"/);
  await teacher.send({ type: "end" });
  await teacher.send({ type: "again" });
  await playAll((at) => at === 0);
  assert.doesNotMatch(JSON.stringify(await report(ada)), /Bo\b|Missed|"Z"/);
  assert.deepEqual(tables(await report(bo))[0][0], ["árbol", "tree", "Z"]);
  assert.deepEqual(records.of("hangman", "Bo"), []);
  await inTurn([ada, teacher], (each) => each.send({ type: "replays" }));
  assert.deepEqual([ada, teacher].map((each) => each.last("replays").matches.length), [0, 4]);
  assert.equal(
    (await ada.send({ type: "replay", match: ada.state.match, step: 1 }))[0].type,
    "refused",
  );
});

Deno.test("revealing ends a round, and leaves time to see its answer", async () => {
  const { teacher, pupils: [ada], clue } = await classroom({ rounds: 2 });
  await teacher.send({ type: "next" });
  const asked = clue();
  await teacher.send({ type: "reveal" });
  assert.deepEqual([ada.state.ending.clue, ada.last("table").series.phase], [asked, "waiting"]);
});

Deno.test("in practice a missed entry comes round again", async () => {
  const { teacher, playAll } = await classroom({ practice: true }, []);
  let tries = 0;
  const clues = await playAll((_, clue) => clue !== "child" || ++tries > 2, [teacher]);
  assert.deepEqual(clues.slice(3), ["child", "child"]);
  assert.deepEqual(tables(await report(teacher))[0][0], ["niño", "child", "1 of 1", "Z ×2"]);
});

Deno.test("Wordle names what it cannot play to the teacher, and records a misspelling", async () => {
  const { teacher, pupils: [ada], started, clue } = await classroom({ game: "wordle" }, ["Ada"]);
  assert.equal(
    started.find(({ type }) => type === "notice").text,
    'Wordle cannot play 1 entry: "buenos días".',
  );
  assert.doesNotMatch(JSON.stringify(ada.messages), /buenos/);
  await teacher.send({ type: "next" });
  const wrong = { tree: "ARVOL", child: "NINO" }[clue()];
  await inTurn([wrong, WORDS[clue()]], ada.move);
  assert.equal(tables(await report(teacher))[0][0][3], wrong);
});

Deno.test("an unranked lesson shows no score, place or clock", async () => {
  const { teacher, pupils: [ada], playAll, resume } = await classroom({
    unranked: true,
    seconds: 600,
  });
  await playAll((at) => at < 2);
  assert.deepEqual(ada.state.placings.map(({ place }) => place), [1, 1, 3]);
  assert.deepEqual(ada.last("standings").rows, []);
  assert.ok(ada.messages.every(({ closesInMs }) => !closesInMs));
  assert.ok(teacher.last("table").players.every(({ points }) => points === 0));
  assert.equal((await resume()).table.summary.series.unranked, true);
});

Deno.test("an unranked lesson's Wordle boards have no times, leaders or winner", async () => {
  const room = await classroom({ game: "wordle", unranked: true });
  const { teacher, pupils: [ada, bo] } = room;
  await room.clock.advance(10_000);
  const word = WORDS[teacher.last("table").series.playing.clue];
  await bo.move(word);
  const { view } = ada.state;
  assert.deepEqual(view.boards.map((board) => boardResult(board, 6)), ["", "solved", ""]);
  assert.deepEqual(leaders(view, [0, 1, 2], 2), [0, 1]);
  await teacher.send({ type: "reveal" });
  assert.deepEqual([ada.state.status, ada.state.view.winner], ["over", null]);
});

Deno.test("a lesson waits for pupils, and any dictionary makes one", async () => {
  const room = openTable();
  const teacher = await room.joinAsOwner("Oak");
  const start = { type: "start", game: "lesson", options: { dictionary: "food", rounds: 4 } };
  assert.match((await teacher.send(start))[0].reason, /No pupil has joined/);
  await room.join("Ada");
  await teacher.send(start);
  const { series, players } = teacher.last("table");
  assert.deepEqual([series.title, series.rounds, players.map(({ name }) => name)], [
    "Food and drink",
    4,
    ["Ada"],
  ]);
});
