import type { Game } from "../../core/game.ts";
import { about, type DungeonOptions } from "./about.ts";
import { advise } from "./advice.ts";
import { screen } from "./keys.ts";
import { outcome } from "./outcome.ts";
import { apply, status } from "./rules.ts";
import { setup } from "./setup.ts";
import type { DungeonState } from "./state.ts";
import { detailSchema, type DungeonDetail, statistics } from "./statistics.ts";
import { narrator } from "./text.ts";
import { view } from "./view.ts";
import type { DungeonView } from "./view_types.ts";

export const dungeon: Game<DungeonState, DungeonView, DungeonOptions, DungeonDetail> = {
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
