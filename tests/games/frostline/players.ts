// Three ways to play, each from the view alone, and a whole run with one of them.
import { least } from "../../../src/core/least.ts";
import { seededRandom } from "../../../src/core/random.ts";
import { frostline } from "../../../src/games/frostline/game.ts";
import { distance, neighbours } from "../../../src/games/frostline/hex.ts";
import { cellAt, placeOf } from "../../../src/games/frostline/window.ts";
import { setUp, tryMove, valueOf, viewOf } from "../../support/rules.ts";

const open = (view) => [...view.offers, ...view.talk?.choices ?? []].filter((each) => !each.barred);

export const random = (view, dice) => dice.pick(open(view)).command;

export const advice = (view) => valueOf(frostline.advise(view)).command;

/** Takes the fewest steps to the beacon, round lakes and peaks, and chops only the beacon's wood. */
export function beeline(view) {
  const offers = open(view);
  if (view.offers.length === 0) return offers[0].command;
  const chop = view.wood < 4 && offers.find(({ label }) => label === "Chop");
  if (chop) return chop.command;
  const seeksWood = view.wood < 4 && view.beacon.distance <= 3;
  const steps = offers.filter(({ command, direction }) => command === direction);
  const first = firstStep(view, steps, seeksWood);
  return first?.command ?? "wait";
}

function firstStep(view, steps, seeksWood) {
  const reached = new Map(steps.map((first) => [placeOf(view.at, first.at), [first.at, first, 1]]));
  for (const [hex, first, length] of reached.values()) {
    const cell = cellAt(view, hex);
    if (seeksWood && cell?.land === "forest") return first;
    for (const next of cell ? neighbours(hex) : []) {
      const [place, land] = [placeOf(view.at, next), cellAt(view, next)?.land];
      const isOpen = place >= 0 && land !== "lake" && land !== "peak";
      if (isOpen && !reached.has(place)) reached.set(place, [next, first, length + 1]);
    }
  }
  const left = (hex) => distance(hex, view.beacon.at);
  const ends = [...reached.values()].filter(([hex]) => !cellAt(view, hex) || left(hex) === 0);
  return least(ends, ([hex, , length]) => length + 1.01 * left(hex))?.[1];
}

/** Gives the last state. `watch` sees each state with the command that is about to be played. */
export function run(player, difficulty, seed, { mostMoves = 600, watch = () => {} } = {}) {
  const dice = seededRandom(seed, "player");
  let state = setUp(frostline, { difficulty }, { seed });
  for (let number = 0; !state.ending && number < mostMoves; number++) {
    const command = player(viewOf(frostline, state), dice);
    watch(state, command);
    state = valueOf(tryMove(frostline, state, command, { seed, number }));
  }
  return state;
}
