// Line mode among a crowd and through a series, and the menu in line mode.
import assert from "node:assert/strict";
import { dialInProcess } from "../../src/client/in_process.ts";
import { TableClient } from "../../src/client/table_client.ts";
import { sceneOf } from "../../src/client/client_state.ts";
import { narrate } from "../../src/terminal/line/narration.ts";
import { runParlor } from "../support/cli.ts";
import { nameAt } from "../support/crowd.ts";
import { tempFolder } from "../support/files.ts";
import { PRESENTERS } from "../support/games.ts";
import { inTurn, openTable, settled } from "../support/table.ts";

/** The owner's terminal among guests. `heard` gives what was said since it was last called. */
async function listenAmong(count, game, options) {
  const opened = openTable(game, options);
  const client = new TableClient(dialInProcess(opened.table), { name: "Ada", role: "player" });
  const lines = [];
  client.listen((message, before) => {
    const { known: now, known: { state } } = client;
    const playing = state?.view ? { ...PRESENTERS.get(game), scene: sceneOf(state, {}) } : null;
    lines.push(...narrate(message, { before, now, playing, abouts: PRESENTERS.abouts }));
  });
  client.connect();
  const guests = await inTurn(Array(count).keys(), (at) => opened.join(nameAt(at + 1)));
  const heard = () => settled().then(() => lines.splice(0).join("\n"));
  return { ...opened, client, guests, heard, [Symbol.dispose]: () => client.close() };
}

Deno.test("a series is told in sentences, and a crowd does not drown one's own game", async () => {
  using room = await listenAmong(11, "wordle", { word: "those", rounds: 2, teams: 2 });
  const { client, guests, heard, clock } = room;
  assert.match(await heard(), /Lars sat down\. At the table: 12 players\.$/);
  await client.request({ type: "start" });
  assert.match(await heard(), /Round 1 of 2 in 4 seconds: Wordle[^]*Finish for[^]*in the Otters/);
  await clock.advance(4000);
  assert.match(await heard(), /You play with 11 others/);
  await inTurn(guests, (guest) => guest.move("crane"));
  assert.equal(await heard(), "");
  await inTurn(guests, (guest) => guest.move("those"));
  assert.match(await heard(), /^Bo finished\.\nThe match ends[^]*Priya finished\.$/);
  await clock.advance(90_000);
  const news = await heard();
  assert.match(
    news,
    /after round 1 of 2:\n {2}1\. Bo \(Foxes\), 200 points[^]*12\. Ada \(Otters\)/,
  );
  assert.match(news, /You are 12th of 12 .* behind Lars\.\nRound 2 of 2 in 11 seconds/);
  assert.doesNotMatch(news, /High scores/);
});

Deno.test("a rival's move in a race of copies repeats nothing of one's own board", async () => {
  using room = await listenAmong(1, "hangman", { word: "zebra", race: true });
  await room.client.request({ type: "start" });
  await room.heard();
  await room.guests[0].move("z");
  assert.equal(await room.heard(), "");
  await room.guests[0].move("zebra");
  await room.client.request({ type: "giveup" });
  assert.match(
    await room.heard(),
    /^Bo finished\.[^]*This race: 1 of 2 finished\.\n.*1\. Bo[^]*2\. Ada \(you\)[^]*Seed: \w+/,
  );
});

Deno.test("the menu keeps its released numbers, and adds Continue, Today and Party", async () => {
  using folder = tempFolder();
  const run = (args, lines) => runParlor(args, lines, { dataDir: folder.path });
  await run(["wordle", "--word", "those", "--name", "Bo"], ["those", "/start word=zebra", "crane"]);
  const { stdout } = await run(["--name", "Ada"], [
    ...["statistics for another name", "bo", "replays", "1"],
    ...["today's puzzles: 0 of 4 done", "back", "party", "only me", "start", "/next"],
  ]);
  assert.match(stdout, /1\. Play Wordle[^]*5\. Resume\n +6\. Host a table[^]*13\. Quit/);
  assert.match(stdout, /14\. Continue Wordle, Bo: 1 of 6 guesses used/);
  assert.match(stdout, /Statistics for Bo[^]*1\. Wordle, Bo, 1 move, \d{4}-\d\d-\d\d: Bo wins/);
  assert.match(stdout, /4\. Frostline: not played yet[^]*Round 1 of 10/);
  assert.match(stdout, /15\. Today's puzzles.*\n +16\. Party\n +17\. Lesson/);
});

Deno.test("each game's options keep their released numbers", async () => {
  const seeds = await inTurn(["1", "2", "3", "4"], async (game) => {
    const { stdout } = await runParlor([], [game]);
    return Number(/(\d+)\. Seed/.exec(stdout)[1]);
  });
  assert.deepEqual(seeds, [11, 9, 13, 3]);
});

Deno.test("a hint says that it unranks, and a daily puzzle shows no seed", async () => {
  const { stdout } = await runParlor(["frostline", "--daily"], ["/hint", "/giveup"]);
  assert.match(stdout, /no longer ranked[^]*\/share shows/);
  assert.doesNotMatch(stdout, /Seed/);
});

Deno.test("a script's first move waits out the countdown, and is not lost", async () => {
  const series = ["wordle", "--rounds", "1", "--word", "those", "--json"];
  const { objects } = await runParlor(series, ["those"]);
  assert.equal(objects.findLast(({ type }) => type === "standings").rows[0].score, 200);
});

Deno.test("--json tells of a round after the standings of the one before", async () => {
  const { objects } = await runParlor(["wordle", "--rounds", "2", "--json"], [
    "/next",
    "/giveup",
    "/end",
  ]);
  const told = objects.filter(({ round }) => round).map(({ type, round }) => `${type} ${round}`);
  assert.deepEqual(told.slice(0, 3), ["round 1", "standings 1", "round 2"]);
});
