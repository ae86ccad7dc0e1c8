import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { line } from "../../src/core/screen/styled.ts";
import { Replay } from "../../src/table/history/replay.ts";
import { Painter } from "../../src/terminal/io/painter.ts";
import { ReplayScreen } from "../../src/terminal/screen/replay_screen.ts";
import { emulator, KEYS, playFullScreen } from "../support/emulator.ts";
import { GAMES, presenterOf } from "../support/games.ts";
import { openTable } from "../support/table.ts";
import { until } from "../support/waiting.ts";

const those = (settings, options) =>
  playFullScreen("wordle", { word: "those", ...options }, settings);

Deno.test("a match is played to a win and again, with marks that need no colour", async () => {
  await using screen = await those({ colour: false });
  await screen.waitFor(/Guess 1 of 6/);
  assert.match(screen.lines()[23], /Enter guess.*\? help.*Esc menu/);
  screen.type(`sh${KEYS.up}${KEYS.left}out\r`);
  await screen.waitFor(/\(S\).*\[H\].*\[O\].* U .*\(T\)/);
  screen.type("THOSE\r");
  await screen.waitFor(/Ada wins! The word was THOSE/);
  screen.rest();
  screen.type("\r");
  await screen.waitFor(/Guess 1 of 6/);
  assert.doesNotMatch(screen.written.join(""), /[34]8;5/);
});

Deno.test("a refused word is explained and stays to be corrected", async () => {
  await using screen = await those();
  await screen.waitFor(/Guess 1/);
  screen.type("cranx\r");
  await screen.waitFor(/C .* R .* A .* N .* X [^]*CRANX is not in the word list/);
  screen.type("\x7fe\r");
  await screen.waitFor(/N .*\[E\][^]*Guess 2 of 6/);
});

Deno.test("playing again after the daily word deals another", async () => {
  await using screen = await playFullScreen("wordle", { daily: true });
  await screen.waitFor(/Guess 1 of 6 · Daily 88/);
  screen.type("/giveup\r");
  await screen.waitFor(/Not this time/);
  screen.rest();
  screen.type("\r");
  await screen.waitFor(/Guess 1 of 6 *$/m);
});

Deno.test("keys typed as a match ends leave its ending, until the hands have rested", async () => {
  for (const { about } of GAMES) {
    await using screen = await playFullScreen(about.id);
    await screen.waitFor(/\? help/);
    const { match } = screen.client.known.state;
    screen.type("/giveup\r");
    await screen.waitFor(/play again/);
    for (const pause of [600, 200]) {
      screen.rest(pause);
      screen.type("\rrgcx?");
      await screen.waitFor(/How to play/);
      screen.type("?");
      await screen.waitFor(/play again/);
    }
    assert.equal(screen.table.state.match.id, match);
    screen.rest();
    screen.type("\r");
    await until(() => screen.table.state.match.id !== match);
  }
});

Deno.test("themes colour the tiles", async () => {
  for (const [theme, paper] of [["classic", 240], ["red", 124]]) {
    await using screen = await those({}, { theme });
    await screen.waitFor(/Guess 1/);
    screen.type("jumpy\r");
    await screen.waitFor(/Guess 2/);
    const y = screen.lines().findIndex((row) => row.includes("▐ J"));
    assert.equal(screen.cell(screen.lines()[y].indexOf("J"), y).getBgColor(), paper);
  }
});

Deno.test("every game's help fits one screen", async () => {
  for (const { about } of GAMES) {
    await using screen = await playFullScreen(about.id);
    await screen.waitFor(/\? help/);
    screen.type("?");
    await screen.waitFor(/How to play[^]*Ctrl-C[^]*╰[^]*Esc back/);
    assert.doesNotMatch(screen.lines()[23], /scroll/, about.id);
  }
});

Deno.test("a move on the slash line is asked about, as in line mode", async () => {
  for (const [hosted, prefix] of [[false, "/"], [true, "/play "]]) {
    await using screen = await playFullScreen("frostline", { seed: "a" }, { hosted });
    await screen.waitFor(/\? help/);
    if (hosted) screen.type("\r");
    await screen.waitFor(/Turn 0/);
    screen.type(`${prefix}east\r`);
    await screen.waitFor(/northeast or southeast\?/i);
    screen.type("north\r");
    await screen.waitFor(/Turn 1/);
    assert.deepEqual(screen.client.known.state.view.at, { q: 1, r: -1 });
    screen.type(`${prefix}look\r`);
    await screen.waitFor(/Look[^]*Southwest: plain/);
  }
});

Deno.test("the menu changes options without leaving", async () => {
  await using screen = await those();
  await screen.waitFor(/Guess 1/);
  screen.type(`${KEYS.escape}g1${KEYS.left}`);
  await screen.waitFor(/Five \(tight\)/);
  screen.type("99\r");
  await screen.waitFor(/must be a whole number from 1 to 20/);
  screen.type("\x7f\x7f5\r");
  await screen.waitFor(/Guess 1 of 5/);
});

Deno.test("a window that is too small says so, and a larger one is redrawn", async () => {
  await using screen = await those();
  await screen.waitFor(/Guess 1/);
  screen.resize(50, 10);
  await screen.waitFor(/too small \(50×10\)/);
  screen.resize(120, 40);
  await screen.waitFor(/Guess 1/);
  assert.match(screen.lines()[39], /Esc menu/);
});

Deno.test("the host sees the lobby, chats, and races a guest with a wide name", async () => {
  await using screen = await those({ hosted: true, width: 120 });
  const guest = await screen.join("李雷🎲");
  await screen.waitFor(/http:\/\/192\.168\.1\.20:7777[^]*李雷🎲[^]*Private owner link/);
  screen.type("/good luck\r\r");
  await screen.waitFor(/Guess 1/);
  assert.equal(guest.last("chat").text, "good luck");
  guest.move("geese");
  guest.send({ type: "chat", text: "\x1b[2Jhi 🎉" });
  await screen.waitFor(/- +- +- +\[ \] ?\[ \]/);
  await screen.waitFor(/\[2Jhi/);
  for (let y = 1; y < 22; y++) assert.equal(screen.cell(90, y).getChars(), "│", `row ${y}`);
});

Deno.test("only changed cells are redrawn, and never a control code", () => {
  const painter = new Painter(true);
  const size = { width: 10, height: 2 };
  painter.paint([line("one"), line("two")], size);
  assert.equal(painter.paint([line("one"), line("two")], size), "");
  assert.equal(painter.paint([line("one"), line("t\x1boo")], size), "\x1b[2;2H\x1b[0mo");
});

Deno.test("a replay steps, rewinds and plays by itself", async () => {
  const { joinAsOwner, matches } = openTable("wordle", { word: "those" }, { startsAt: 1 });
  const ada = await joinAsOwner("Ada");
  for (const word of ["geese", "those"]) await ada.move(word);
  const screen = emulator();
  const watching = new ReplayScreen(
    {
      ...presenterOf(GAMES[0]),
      title: "Wordle",
      replay: new Replay(GAMES[0], matches.match(ada.state.match)),
    },
    {},
    screen.display,
  ).run();
  screen.type(KEYS.right);
  await screen.waitFor(/move 1 of 2[^]*Ada: geese/);
  screen.type(KEYS.left);
  await screen.waitFor(/move 0 of 2/);
  screen.type(" ");
  await screen.waitFor(/move 2 of 2[^]*Ada wins/);
  screen.type("q");
  await watching;
});

Deno.test("a remark that starts like a command is chat, and the keys say which it is", async () => {
  await using screen = await those({ hosted: true });
  const guest = await screen.join("Bo");
  await screen.waitFor(/Bo/);
  screen.type("/quit");
  await screen.waitFor(/Enter run the command/);
  screen.type(" peeking");
  await screen.waitFor(/Enter say it/);
  screen.type("\r");
  await screen.waitFor(/Ada: quit peeking/);
  assert.equal(guest.last("chat").text, "quit peeking");
});

Deno.test("the menu asks before it ends a match, and a stray Enter says no", async () => {
  await using screen = await those();
  screen.type("crane\r");
  await screen.waitFor(/Guess 2/);
  screen.type(`${KEYS.escape}n`);
  await screen.waitFor(/This ends the match in play/);
  screen.type(`\r${KEYS.escape}u`);
  await screen.waitFor(/Give up this match\?/);
  assert.equal(screen.client.known.state.moves, 1);
  screen.type("y");
  await screen.waitFor(/not ranked · seed [0-9a-f]{32}[^]*Not this time/);
});

Deno.test("a hint is asked about once, since it unranks the match", async () => {
  await using screen = await playFullScreen("dungeon");
  screen.type("h");
  await screen.waitFor(/With a hint, this match is not ranked/);
  assert.equal(screen.client.known.state.ranked, true);
  screen.type("y");
  await screen.waitFor(/· not ranked[^]*Hint: /);
});

Deno.test("a begun daily is not forfeited without a question, and a repeat says what it is", async () => {
  await using screen = await playFullScreen("wordle", { daily: true });
  screen.type("jumpy\r");
  await screen.waitFor(/Guess 2/);
  screen.type("/start wordle daily=false\r");
  await screen.waitFor(/This forfeits today's puzzle/);
  screen.type("n/giveup\r");
  await screen.waitFor(/Not this time/);
  screen.rest();
  screen.type("x");
  await screen.waitFor(/Copied/);
  const copied = /\]52;c;([\w+/=]+)/.exec(screen.written.join(""))[1];
  assert.equal(Buffer.from(copied, "base64").toString(), screen.client.known.state.ending.share);
  screen.type(`${KEYS.escape}/again\r`);
  await screen.waitFor(/not ranked[^]*Guess 1[^]*will not count/);
});

Deno.test("game keys keep their places in a Cyrillic layout, but a word's letters are letters", async () => {
  await using frostline = await playFullScreen("frostline", { seed: "a" });
  frostline.type("я\x1b[G");
  await frostline.waitFor(/Turn 2/);
  frostline.type("ж");
  await frostline.waitFor(/That key does nothing here/);
  await using wordle = await those();
  wordle.type("ф");
  await wordle.waitFor(/ф is not a letter|Only letters|not .* alphabet/i);
});

Deno.test("a guess made while the link is down stays in its row, and is played once", async () => {
  await using screen = await those({ hosted: true });
  screen.type("\r");
  await screen.waitFor(/Guess 1/);
  screen.link.cut();
  screen.type("crane\r");
  await screen.waitFor(/Reconnecting[^]*C .* R .* A .* N .* E [^]*Waiting to be sent: CRANE/);
  screen.type("crane\r");
  await screen.waitFor(/Your last move is still waiting/);
  screen.link.mend();
  await screen.waitFor(/Guess 2/);
  assert.equal(screen.client.known.state.moves, 1);
});
