import type { Options } from "../../core/options.ts";
import { dayNumber } from "../../core/text/calendar.ts";
import type { Game, Setup } from "../../core/game.ts";
import { count } from "../../core/text/wording.ts";
import type { Lexicon } from "../shared/lexicon.ts";
import { withDaily } from "../shared/daily.ts";
import { wordOfDay } from "../shared/dealing.ts";
import { race } from "../shared/race.ts";
import { about, type HangmanOptions } from "./about.ts";
import { advise } from "./advice.ts";
import { share, verdict } from "./ending.ts";
import { apply } from "./rules/moves.ts";
import { outcome, racing } from "./rules/outcome.ts";
import { status } from "./rules/progress.ts";
import { reseat, setup } from "./rules/setup.ts";
import type { HangmanState } from "./rules/state.ts";
import { detailSchema, type HangmanDetail, statistics } from "./rules/statistics.ts";
import { view, waitingView } from "./view.ts";
import type { HangmanView } from "./view_types.ts";

/** Five letters are all that some languages have. Wordle's word of the day is never the same one. */
function dailyWord(
  { supplies, random, today }: Setup<HangmanState, HangmanOptions, Lexicon>,
): Options {
  const length = supplies.answers(7).length > 0 ? 7 : 5;
  const wordles = wordOfDay(supplies.calendar(length), dayNumber(today));
  const others = supplies.answers(length).filter((word) => word !== wordles);
  return others.length > 0 ? { word: random.pick(others) } : {};
}

export const hangman: Game<HangmanState, HangmanView, HangmanOptions, HangmanDetail, Lexicon> = {
  about,
  ...race(
    withDaily(about, {
      setup,
      reseat,
      apply,
      status,
      view,
      outcome,
      verdict: (state, names) => verdict(view(state), names),
      share: (state, seat) => "day" in state ? share(view(state), seat) : null,
    }, dailyWord),
    { ...racing, waitingView },
  ),
  advise,
  standing: ({ pattern, triesLeft }) =>
    `${[...pattern].join(" ")}, ${count(triesLeft, "miss", "misses")} left`,
  detailSchema,
  statistics,
};
