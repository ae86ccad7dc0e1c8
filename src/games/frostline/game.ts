import type { Game } from "../../core/game.ts";
import { about, type FrostlineOptions } from "./about.ts";
import { advise } from "./advice.ts";
import { screen } from "./keys.ts";
import { detailSchema, type FrostlineDetail, outcome, statistics } from "./outcome.ts";
import { apply, status } from "./rules.ts";
import { setup } from "./setup.ts";
import type { FrostlineState } from "./state.ts";
import { narrator } from "./text.ts";
import { view } from "./view.ts";
import type { FrostlineView } from "./view_types.ts";

export const frostline: Game<FrostlineState, FrostlineView, FrostlineOptions, FrostlineDetail> = {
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
