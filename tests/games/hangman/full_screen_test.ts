import assert from "node:assert/strict";
import { textOf } from "../../../src/core/screen/styled.ts";
import { drawBalloons } from "../../../src/games/hangman/terminal/balloons.ts";
import { KEYS, playFullScreen } from "../../support/emulator.ts";
import { classic, FIVE, seen } from "./support.ts";

const odds = (word, ownWords = FIVE) =>
  playFullScreen("hangman", { mode: "odds", word }, { ownWords });

Deno.test("classic: a guess waits in the box for Enter, a miss pops, and a win plays again", async () => {
  await using game = await playFullScreen("hangman", { word: "alpha" }, { colour: false });
  game.type("p\ra\rz");
  await game.waitFor(/│ A ││ _ ││ P ││ _ ││ A │[^]*│ Z [^]*Misses left 6 +Score 3/);
  game.type("\r");
  await game.waitFor(/POP[^]*Misses left 5/);
  game.type("z\r");
  await game.waitFor(/Z was already guessed/);
  game.type("7");
  await game.waitFor(/Only letters count/);
  game.type("alphx\x7fa\r");
  await game.waitFor(/ALPHA +4 +Ada[^]*Ada wins with 5 points! The word was ALPHA/);
  game.rest();
  game.type("\r");
  await game.waitFor(/Misses left 6 +Score 0/);
  game.type("\t");
  await game.waitFor(/Last rounds[^]*ALPHA/);
});

Deno.test("the gallows is for odds mode and for those who ask", async () => {
  const cases = [[{}, false], [{ gallows: true }, true], [{ mode: "odds" }, true], [{
    mode: "odds",
    gallows: false,
  }, false]];
  for (const [options, gallows] of cases) {
    await using game = await playFullScreen("hangman", options);
    await game.waitFor(/Misses left/);
    assert.deepEqual([game.text().includes("┯"), game.text().includes("/\\_/\\")], [
      gallows,
      !gallows,
    ]);
  }
});

Deno.test("there is one balloon for each miss left, at any count and height", () => {
  for (let tries = 1; tries <= 26; tries++) {
    for (const height of [8, 18]) {
      const view = { ...seen(classic("cat")), tries, triesLeft: Math.ceil(tries / 2) };
      const picture = drawBalloons(view, height).map(textOf).join("\n");
      assert.equal(picture.match(/▄███▄|▟█▙|●/g).length, view.triesLeft, picture);
    }
  }
});

Deno.test("odds: arrows pick a bet, and one key finishes", async () => {
  await using game = await odds("bug");
  await game.waitFor(/▸C +60%/);
  game.type(KEYS.right + KEYS.down + KEYS.down);
  await game.waitFor(/U in place 2 is 20%: win 30 or lose 15/);
  game.type("\r");
  await game.waitFor(/Words left 1 +Right guesses 100%[^]*One word is left/);
  game.type("\r");
  await game.waitFor(/Ada wins with 40 points/);
});

Deno.test("odds: a typed bet is sent as typed, even an impossible one", async () => {
  await using game = await odds("cat");
  game.type("1 c\r1 a\r");
  await game.waitFor(/Place 1 is already found/);
  game.type("2q\r");
  await game.waitFor(/Misses left 6 +Score 5[^]*No word left has Q in place 2/);
});

Deno.test("odds: a long list scrolls down, and a long word sideways", async () => {
  const list = [..."ABCDEFGHIJKLMNOPQRST"].map((letter) => letter.repeat(15));
  await using game = await odds(list[0], list);
  await game.waitFor(/›[^]*↓11/);
  game.type("14" + KEYS.down.repeat(25));
  await game.waitFor(/‹[^]*╰─14╯[^]*▸T +5%[^]*↑11/);
});

Deno.test("at one screen, the secret word is never drawn, and the setter changes", async () => {
  await using game = await playFullScreen("hangman", { players: "Ada,Bo", setter: true });
  game.type("jazz");
  await game.waitFor(/Ada is choosing[^]*│ •••• /);
  game.type("\r");
  await game.waitFor(/Bo's turn/);
  assert.doesNotMatch(game.text(), /J ?A ?Z ?Z/i);
  game.type("jazz\r");
  await game.waitFor(/Bo wins with 4 points/);
  game.rest();
  game.type("\r");
  await game.waitFor(/Bo is choosing/);
});
