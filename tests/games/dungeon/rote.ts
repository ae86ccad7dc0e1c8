// A player who never weighs a clue: explore, and when that stops, test a passage with no draft.
import { dungeon } from "../../../src/games/dungeon/game.ts";
import { NAMES } from "../../../src/games/dungeon/grid.ts";
import { stepsOf, trails } from "../../../src/games/dungeon/reasoning/trails.ts";
import { tryMove, viewOf } from "../../support/rules.ts";

/** Gives the last state. `choose` picks among the passages, which come nearest first. */
export function playByRote(first, choose = ([nearest]) => nearest) {
  let state = first;
  const tries = (command) => {
    const moved = !state.progress.fate && tryMove(dungeon, state, command);
    if (moved.ok) state = moved.value;
    return moved.ok;
  };
  function testPassage() {
    const { grid, at, places } = viewOf(dungeon, state);
    const passages = trails(grid, at, (each) => places[each]?.exits ?? "")
      .filter(({ at, last }) => !places[at] && !places[last.from.at].draft).toArray();
    if (passages.length === 0) return false;
    const ways = stepsOf(choose(passages)).map(({ way }) => NAMES[way]);
    const last = ways.pop();
    ways.forEach((way) => tries(`move ${way}`));
    const shoot = () => tries(`shoot ${last} 1`);
    return shoot() && (state.shot.hit !== "wounded" || shoot()) && tries(`move ${last}`);
  }
  while (["descend", "pickup", "explore"].some(tries) || testPassage());
  return state;
}
