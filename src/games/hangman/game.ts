import type { Game } from "../../core/game.ts";
import { about, type HangmanOptions } from "./about.ts";
import { advise } from "./advice.ts";
import { screen } from "./keys.ts";
import { outcome } from "./outcome.ts";
import { status } from "./progress.ts";
import { apply } from "./rules.ts";
import { setup } from "./setup.ts";
import type { HangmanState } from "./state.ts";
import { detailSchema, type HangmanDetail, statistics } from "./statistics.ts";
import { narrator } from "./text.ts";
import { view } from "./view.ts";
import type { HangmanView } from "./view_types.ts";

export const hangman: Game<HangmanState, HangmanView, HangmanOptions, HangmanDetail> = {
  about,
  setup,
  apply,
  status,
  view,
  advise,
  outcome,
  detailSchema,
  statistics,
  narrator,
  screen,
};
