import type { Game } from "../../core/game.ts";
import type { Lexicon } from "../shared/lexicon.ts";
import { about, type WordleOptions } from "./about.ts";
import { share, verdict } from "./ending.ts";
import { apply, lanes, status, vet } from "./rules/moves.ts";
import { outcome } from "./rules/outcome.ts";
import { reseat, setup } from "./rules/setup.ts";
import type { WordleState } from "./rules/state.ts";
import { detailSchema, statistics, type WordleDetail } from "./rules/statistics.ts";
import { ownView, view } from "./view.ts";
import type { WordleView } from "./view_types.ts";

export const wordle: Game<WordleState, WordleView, WordleOptions, WordleDetail, Lexicon> = {
  about,
  rules: {
    setup,
    reseat,
    vet,
    apply,
    status,
    view,
    ownView,
    lanes,
    outcome,
    verdict: (state, names) => verdict(view(state), names),
    share: (state, seat) => share(view(state), seat),
  },
  // The coach is large, and the first screen does not need it.
  advise: async (view, adviser) => (await import("./advice.ts")).advise(view, adviser),
  review: async (view, adviser) => (await import("./coach/review.ts")).review(view, adviser),
  standing: ({ boards, tries }, seat) => `${boards[seat].rows.length} of ${tries} guesses used`,
  detailSchema,
  statistics,
};
