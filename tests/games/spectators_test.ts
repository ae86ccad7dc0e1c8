import assert from "node:assert/strict";
import { textOf } from "../../src/core/screen/styled.ts";
import { retold } from "../../src/core/text/retold.ts";
import { dungeon } from "../../src/games/dungeon/game.ts";
import { frostline } from "../../src/games/frostline/game.ts";
import { presenterOf } from "../support/games.ts";
import { adviceFor, play, sceneOf, setUp } from "../support/rules.ts";

Deno.test("a log is retold of someone else", () => {
  const text = "You go east, and an Otyugh eats you. The smell where you stood was your warning.";
  assert.equal(retold(text, 0), text);
  assert.equal(
    retold(text, null),
    "They go east, and an Otyugh eats them. The smell where they stood was their warning.",
  );
});

Deno.test("a spectator of a game for one is told who plays, and is neither you nor given keys", () => {
  for (const [game, options] of [[dungeon, {}], [dungeon, { descent: true }], [frostline, {}]]) {
    const { screen, narrator } = presenterOf(game);
    let state = setUp(game, options);
    for (let move = 0; move < 8; move++) {
      const scene = sceneOf(game, state, null);
      const drawn = screen.draw(screen.blank, scene, { width: 80, height: 20 }).map(textOf);
      for (const text of [drawn.join("\n"), narrator.describe(scene, null).join("\n")]) {
        assert.match(text, /Ada/);
        assert.doesNotMatch(text, /\b(your?|keys|type)\b/i);
      }
      state = play(game, state, adviceFor(game, state).value.command);
    }
  }
});
