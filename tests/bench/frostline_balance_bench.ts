// How often each way of playing wins. Arguments: the seeds for each row, then difficulties.
import { percent } from "../../src/core/wording.ts";
import { advice, beeline, random, run } from "../games/frostline/players.ts";
import { median, printTable, quantile } from "../support/figures.ts";

const [seeds = 200, ...chosen] = Deno.args;
const rows = (chosen.length > 0 ? chosen : ["easy", "normal", "hard"]).flatMap((difficulty) =>
  Object.entries(difficulty === "normal" ? { random, beeline, advice } : { beeline, advice })
    .map(([name, player]) => {
      const ends = Array.from({ length: +seeds }, (_, at) => run(player, difficulty, `seed ${at}`));
      const share = (ending) => percent(ends.filter((end) => end.ending === ending).length / seeds);
      const turns = ends.filter(({ ending }) => ending === "won").map(({ turn }) => turn);
      const range = `${median(turns)} (${quantile(turns, 0.1)} to ${quantile(turns, 0.9)})`;
      return {
        Difficulty: difficulty,
        Player: name,
        Won: share("won"),
        Frozen: share("frozen"),
        Fell: share("fallen"),
        Unfinished: share(null),
        "Turns to win: median (10th to 90th percentile)": turns.length > 0 ? range : "",
      };
    })
);
console.log(`${seeds} seeds for each row\n`);
printTable(rows);
