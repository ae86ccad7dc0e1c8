// The full screen among a crowd, and through a series.
import assert from "node:assert/strict";
import { Pacer } from "../../src/terminal/io/pacer.ts";
import { readWordFile } from "../../src/words/file/word_file.ts";
import { unpack } from "../../src/words/packed.ts";
import { nameAt } from "../support/crowd.ts";
import { KEYS, playFullScreen } from "../support/emulator.ts";
import { inTurn } from "../support/table.ts";
import { until } from "../support/waiting.ts";

const [NEXT, PAUSE] = ["\x0e", "\x10"];

async function withGuests(count, game, options, settings) {
  const screen = await playFullScreen(game, options, { hosted: true, ...settings });
  screen.guests = await inTurn(Array(count).keys(), (at) => screen.join(nameAt(at + 1)));
  await screen.waitFor(new RegExp(nameAt(count)));
  return screen;
}

Deno.test("a series counts down, ranks a crowd with one's own row, and ends on a podium", async () => {
  await using screen = await withGuests(29, "wordle", { word: "those", rounds: 2, teams: 2 });
  screen.type("\r");
  await screen.waitFor(/Round 1 of 2[^]*Guess the word[^]*You are in the Otters[^]*Finish for 100/);
  screen.type(NEXT);
  await screen.waitFor(/round 1 of 2 · with 29 others[^]*Guess 1 of 6/);
  await inTurn(screen.guests, (guest) => guest.move("those"));
  await screen.waitFor(/You: 30th of 30 · Bo ✓/);
  screen.type(NEXT);
  await screen.waitFor(/End this round now/);
  screen.type("y");
  await screen.waitFor(/after round 1|Round 2 of 2/);
  screen.type(PAUSE);
  await screen.waitFor(/answer was THOSE[^]*after round 1 of 2[^]*Next: Wordle paused/i);
  assert.match(screen.text(), /1\. Foxes[^]* 1 Bo .* 200 \+200 Foxes[^]*▸ 30 Ada .* 0 \+0/);
  assert.match(screen.text(), /You are 30th of 30 with 0 points \(\+0\), 107 behind Bartholomew/);
  screen.type("/standings\r");
  await screen.waitFor(/╭─ Standings after[^]*scroll for more/);
  screen.type(`${KEYS.escape}${PAUSE}${KEYS.escape}e`);
  await screen.waitFor(/End the series now/);
  screen.type("y");
  await screen.waitFor(/★ Bo ★[^]*1st · 200[^]*▸ 30 Ada[^]*Fastest solve: Bo[^]*You came 30th/);
  screen.rest();
  screen.type("\r");
  await screen.waitFor(/Play another series/);
});

Deno.test("a party is started from the menu, and the lobby holds a hundred", async () => {
  await using screen = await withGuests(99, "wordle", {});
  await screen.waitFor(/Guest 100, Guest 99[^]*\/who lists all 100[^]*Start when everyone/);
  screen.type(`g5${KEYS.right}${KEYS.right}`);
  await screen.waitFor(/Rounds +‹ 2 ›[^]*What suits each game[^]*No teams/);
  screen.type("\r");
  await screen.waitFor(/Parlor Party[^]*Round 1 of 2/);
});

Deno.test("the host of a party in teams is told how to give up their seat", async () => {
  await using screen = await withGuests(2, "wordle", { teams: 2 });
  await screen.waitFor(/You are playing too/);
  screen.type("/watch\r");
  await screen.waitFor(/^(?![^]*playing too)[^]*Players \(2\)/);
});

Deno.test("a spectator sees progress while boards are closed, and follows once they open", async () => {
  await using screen = await withGuests(2, "hangman", { word: "zebra", race: true });
  screen.type("/watch\r\r");
  await screen.waitFor(/watching Bo and Max[^]*0 of 2 finished[^]*Boards are closed/);
  await screen.guests[1].move("z");
  await screen.waitFor(/1 Maximilian Oyelowo-W ━+·+ +\d+%[^]*2 Bo /);
  screen.type("/boards open\r/follow maxi\r");
  await screen.waitFor(/watching Maximilian/);
  screen.type(KEYS.right);
  await screen.waitFor(/watching Bo ·/);
  screen.type("/follow Zed\r");
  await screen.waitFor(/Nobody in this race has that name/);
});

Deno.test("a race ends on its own result, not on the best of all time", async () => {
  await using screen = await withGuests(7, "wordle", { word: "those" });
  screen.type("\r");
  await screen.waitFor(/Guess 1/);
  await screen.guests[6].move("those");
  screen.type("/end\r");
  await screen.waitFor(/Result of this race · 1 of 8 finished[^]*1 Mohammed[^]*▸ +2 Ada/);
  screen.type("\t");
  await screen.waitFor(/The word was THOSE[^]*You: joint 2nd of 8[^]*Tab race/);
});

Deno.test("Tab turns to the race in a game that has a use for Tab, which then needs Shift", async () => {
  const games = [["hangman", {}, /Shift-Tab back/], ["dungeon", { descent: true }, /Enter go/]];
  for (const [game, options, afterShiftTab] of games) {
    await using screen = await withGuests(1, game, { ...options, race: true, seed: "a" });
    screen.type("\r");
    await screen.waitFor(/Shift-Tab.*Tab race/);
    screen.type("\t");
    await screen.waitFor(/0 of 2 finished[^]*Tab board/);
    screen.type("\t\x1b[Z");
    await screen.waitFor(afterShiftTab);
  }
});

Deno.test("a remark is edited with Alt, and none of it is played", async () => {
  await using screen = await withGuests(1, "wordle", { word: "those" });
  screen.type("\r");
  await screen.waitFor(/Guess 1/);
  screen.type("/x\x7f\x7fgood lcuk\x1b\x7fluck\x1bb\x1bz\x1b[15~crane \r/chat nobody\r");
  await screen.waitFor(/Ada: good crane luck[^]*Chat is off/);
  assert.equal(screen.client.known.state.moves, 0);
});

Deno.test("a burst of requests to draw makes one frame, and none is made on the spot", async () => {
  let frames = 0;
  const pacer = new Pacer(() => frames++);
  for (let each = 0; each < 100; each++) pacer.request();
  assert.equal(frames, 0);
  await until(() => frames > 0);
  pacer.stop();
  assert.equal(frames, 1);
});

Deno.test("with open boards, a spectator follows one of a crowd in Wordle too", async () => {
  await using screen = await withGuests(12, "wordle", { word: "those" }, { openBoards: true });
  screen.type("/watch\r\r");
  await screen.waitFor(/watching 12 players/);
  await screen.guests[11].move("jumpy");
  screen.type("/follow mei\r");
  await screen.waitFor(/J .* U .* M .* P .* Y [^]*You are following Mei/);
});

Deno.test("a word that the end of a race cuts short does not start the next match", async () => {
  await using screen = await withGuests(1, "wordle", { word: "those" });
  screen.type("\r");
  await screen.waitFor(/Guess 1/);
  await screen.guests[0].move("those");
  screen.type("ma");
  await screen.waitFor(/│ M ││ A │/);
  await screen.clock.advance(90_000);
  await screen.waitFor(/play again/);
  screen.rest();
  screen.type("gic\r/who\r");
  await screen.waitFor(/Bo: 1 point/);
  assert.equal(screen.client.known.state.status, "over");
});

Deno.test("a lesson without scores shows its teacher the clue and the class, and no places", async () => {
  const read = await readWordFile(
    "a.txt",
    new TextEncoder().encode("zebra - striped\nzebus - striped"),
    {},
  );
  const settings = { series: "lesson", ownWords: unpack(read.value) };
  await using screen = await withGuests(2, "hangman", { unranked: true, rounds: 1 }, settings);
  screen.type("\r");
  await screen.waitFor(/Round 1 of 1/);
  assert.doesNotMatch(screen.text(), /points/);
  screen.type(NEXT);
  await screen.waitFor(/Clue: striped[^]*The class/);
  await screen.guests[1].move("z");
  await screen.waitFor(/^ +Bo +·+ +0%[^]*^ +Maximilian Oyelowo-W ━/m);
  assert.doesNotMatch(screen.text(), /sit down| \d:\d\d/);
  await inTurn(screen.guests, (guest) => guest.send({ type: "giveup" }));
  await screen.waitFor(/The answer was zeb.. · striped[^]*lesson is over[^]*m missed.*r results/i);
});

Deno.test("a lesson with one pupil ends on its answer, with no podium and no points", async () => {
  const read = await readWordFile("a.txt", new TextEncoder().encode("zebra - striped"), {});
  const settings = { series: "lesson", ownWords: unpack(read.value) };
  await using screen = await withGuests(1, "hangman", {}, settings);
  screen.type("\r");
  await screen.waitFor(/Round 1 of 1/);
  screen.type(NEXT);
  await screen.waitFor(/Clue: striped/);
  await screen.guests[0].move("zebra");
  await screen.waitFor(/The answer was zebra · striped[^]*lesson is over/i);
  assert.doesNotMatch(screen.text(), /points|1st/);
});
