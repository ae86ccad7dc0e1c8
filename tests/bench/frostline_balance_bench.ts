// How often each way of playing wins.
import { percent } from "../../src/core/text/wording.ts";
import * as players from "../games/frostline/players.ts";
import { median, printTable, quantile } from "../support/figures.ts";

const TRIALS = [
  ["normal", "random", 50],
  ["normal", "beeline", 50],
  ["normal", "advice", 100],
  ["easy", "advice", 30],
  ["hard", "advice", 50],
];

printTable(TRIALS.map(([difficulty, name, seeds]) => {
  const play = (_, at) => players.run(players[name], difficulty, `seed ${at}`);
  const ends = Array.from({ length: seeds }, play);
  const share = (ending) => percent(ends.filter((end) => end.ending === ending).length / seeds);
  const turns = ends.filter(({ ending }) => ending === "won").map(({ turn }) => turn);
  const range = `${median(turns)} (${quantile(turns, 0.1)} to ${quantile(turns, 0.9)})`;
  return {
    Difficulty: difficulty,
    Player: name,
    Seeds: seeds,
    Won: share("won"),
    Froze: share("frozen"),
    Fell: share("fallen"),
    Unfinished: share(null),
    "Turns to win": turns.length > 0 ? range : "",
  };
}));
