import { gameNamed } from "../../src/core/game.ts";
import { seededRandom } from "../../src/core/random.ts";
import { GAMES } from "./games.ts";
import { valueOf, WORDS } from "./rules.ts";

/** Plays the game's own advice for `most` moves, or to the end. A player has a `state` and can `move`. */
export async function playByAdvice(player, most) {
  for (let made = 0; made < most && player.state.status === "playing"; made++) {
    const { game, view, seat } = player.state;
    const adviser = {
      seat,
      words: WORDS,
      strength: "expert",
      random: seededRandom("advice", made),
    };
    await player.move(valueOf(gameNamed(GAMES, game).advise(view, adviser)).command);
  }
}
