import type { Game } from "../../core/game.ts";
import { about, type WordleOptions } from "./about.ts";
import { advise } from "./advice.ts";
import { review } from "./coach/review.ts";
import { screen } from "./keys.ts";
import { outcome } from "./outcome.ts";
import { apply, status, vet } from "./rules.ts";
import { setup } from "./setup.ts";
import type { WordleState } from "./state.ts";
import { detailSchema, statistics, type WordleDetail } from "./statistics.ts";
import { narrator } from "./text.ts";
import { view } from "./view.ts";
import type { WordleView } from "./view_types.ts";

export const wordle: Game<WordleState, WordleView, WordleOptions, WordleDetail> = {
  about,
  setup,
  vet,
  apply,
  status,
  view,
  advise,
  review,
  outcome,
  detailSchema,
  statistics,
  narrator,
  screen,
};
