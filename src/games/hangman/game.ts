import type { Game } from "../../core/game.ts";
import type { Lexicon } from "../shared/lexicon.ts";
import { race } from "../shared/race.ts";
import { about, type HangmanOptions } from "./about.ts";
import { advise } from "./advice.ts";
import { verdict } from "./ending.ts";
import { apply } from "./rules/moves.ts";
import { outcome, racing } from "./rules/outcome.ts";
import { status } from "./rules/progress.ts";
import { reseat, setup } from "./rules/setup.ts";
import type { HangmanState } from "./rules/state.ts";
import { detailSchema, type HangmanDetail, statistics } from "./rules/statistics.ts";
import { view, waitingView } from "./view.ts";
import type { HangmanView } from "./view_types.ts";

export const hangman: Game<HangmanState, HangmanView, HangmanOptions, HangmanDetail, Lexicon> = {
  about,
  ...race({
    setup,
    reseat,
    apply,
    status,
    view,
    outcome,
    verdict: (state, names) => verdict(view(state), names),
  }, { ...racing, waitingView }),
  advise,
  detailSchema,
  statistics,
};
