import { seededRandom } from "../../src/core/random.ts";
import { LOADED } from "./games.ts";
import { valueOf, WORDS } from "./rules.ts";

/** Plays the game's own advice for `most` moves, or to the end. A player has a `state` and can `move`. */
export async function playByAdvice(player, most) {
  for (let made = 0; made < most && player.state.turn.includes(player.state.seat); made++) {
    const { game, view, seat } = player.state;
    const adviser = {
      seat,
      supplies: WORDS,
      botOptions: null,
      random: seededRandom("advice", made),
    };
    await player.move(valueOf(await LOADED.get(game).advise(view, adviser)).command);
  }
}
