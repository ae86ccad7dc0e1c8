// Plays a dungeon by its hints, through the game's public members alone.
import { dungeon } from "../../../src/games/dungeon/game.ts";
import { adviceFor, statusOf, tryMove, valueOf } from "../../support/rules.ts";

/** Gives the last state and the hints taken. `until` may stop it before a hint is followed. */
export function followHints(first, until = (_hint, _state) => false) {
  const hints = [];
  let state = first;
  while (!statusOf(dungeon, state).over) {
    const hint = valueOf(adviceFor(dungeon, state));
    if (until(hint, state)) break;
    if (hints.push(hint) > 100 * (first.dungeon ?? first.levels.at(-1)).cells.length) {
      throw new Error("The hints go round.");
    }
    state = valueOf(tryMove(dungeon, state, hint.command, { number: hints.length }));
  }
  return { state, hints };
}

export const isGuess = ({ why }) => why.includes("guess");

/** The keys for a hint's command. `arrows` names the key of each direction. */
export function keysFor(command, arrows) {
  const [verb, way, caves] = command.split(" ");
  return { pickup: ["t", "a"], move: [arrows[way]], shoot: ["s", arrows[way], caves] }[verb];
}
