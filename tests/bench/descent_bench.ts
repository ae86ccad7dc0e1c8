// The descent's promises: hints win it, shooting by rote does not, and it is dealt quickly.
import { seededRandom } from "../../src/core/random.ts";
import { percent } from "../../src/core/text/wording.ts";
import { PLANS } from "../../src/games/dungeon/descent/deal.ts";
import { firstState } from "../../src/games/dungeon/descent/rules.ts";
import { dungeon } from "../../src/games/dungeon/game.ts";
import { followHints } from "../games/dungeon/playing.ts";
import { playByRote } from "../games/dungeon/rote.ts";
import { median, printTable } from "../support/figures.ts";
import { setUp } from "../support/rules.ts";

const SEEDS = Number(Deno.env.get("SEEDS") ?? 200);
const MOST_BY_ROTE = 0.1;

const dice = seededRandom("rote", 0);
const PLAYERS = {
  "hints": (first) => followHints(first, (_, { shot }) => shot?.hit === "missed").state,
  "rote, nearest passage": playByRote,
  "rote, any passage": (first) => playByRote(first, dice.pick),
};

const times = [];
const descents = Array.from({ length: SEEDS }, (_, seed) => {
  const started = performance.now();
  const first = setUp(dungeon, { descent: true }, { seed: `descent ${seed}` });
  times.push(performance.now() - started);
  return first;
});

/** Levels share nothing but the score, so a descent is won when each of its levels is. */
function rowFor([player, play]) {
  const wins = descents.map(({ levels }) =>
    levels.map((level) => play(firstState([level])).progress.fate === "won")
  );
  const share = (test) => wins.filter(test).length / SEEDS;
  const whole = share((levels) => levels.every(Boolean));
  if (player === "hints" ? whole < 1 : whole >= MOST_BY_ROTE) Deno.exitCode = 1;
  const byLevel = PLANS.map((
    _,
    depth,
  ) => [`level ${depth + 1}`, percent(share((won) => won[depth]))]);
  return {
    player,
    seeds: SEEDS,
    "won all five": `${(100 * whole).toFixed(1)}%`,
    ...Object.fromEntries(byLevel),
  };
}

printTable(Object.entries(PLAYERS).map(rowFor));
printTable([{
  "median ms to deal": Math.round(median(times)),
  "slowest ms": Math.round(Math.max(...times)),
  "levels with a hoard": percent(
    descents.flatMap(({ levels }) => levels).filter(({ hoard }) => hoard !== null).length /
      (SEEDS * PLANS.length),
  ),
}]);
