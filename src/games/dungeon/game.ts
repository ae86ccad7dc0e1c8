import type { Game } from "../../core/game.ts";
import { count } from "../../core/text/wording.ts";
import { withDaily } from "../shared/daily.ts";
import { race } from "../shared/race.ts";
import { about, type DungeonOptions } from "./about.ts";
import { advise } from "./advice.ts";
import { verdict } from "./ending.ts";
import { setup } from "./rules/making/setup.ts";
import { apply, status } from "./rules/moves.ts";
import { outcome, racing } from "./rules/outcome.ts";
import type { DungeonState } from "./rules/state.ts";
import { detailSchema, type DungeonDetail, statistics } from "./rules/statistics.ts";
import { view, waitingView } from "./view.ts";
import type { DungeonView } from "./view_types.ts";

export const dungeon: Game<DungeonState, DungeonView, DungeonOptions, DungeonDetail> = {
  about,
  ...race(
    withDaily(about, {
      setup,
      apply,
      status,
      view,
      outcome,
      verdict: (state, names) => verdict(view(state), names),
    }),
    { ...racing, waitingView },
  ),
  advise,
  standing: ({ places, arrows }) =>
    `${count(Object.keys(places).length, "place")} seen, ${count(arrows, "arrow")}`,
  detailSchema,
  statistics,
};
