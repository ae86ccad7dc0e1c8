import type { Game } from "../../core/game.ts";
import { race } from "../shared/race.ts";
import { about, type FrostlineOptions } from "./about.ts";
import { advise } from "./advice.ts";
import { share, verdict } from "./ending.ts";
import { apply, status } from "./rules/moves.ts";
import {
  detailSchema,
  type FrostlineDetail,
  outcome,
  racing,
  statistics,
} from "./rules/outcome.ts";
import { setup } from "./rules/setup.ts";
import type { FrostlineState } from "./rules/state.ts";
import { view } from "./view.ts";
import type { FrostlineView } from "./view_types.ts";

export const frostline: Game<FrostlineState, FrostlineView, FrostlineOptions, FrostlineDetail> = {
  about,
  ...race({
    setup,
    apply,
    status,
    view,
    outcome,
    verdict: (state, names) => verdict(view(state), names),
    share: (state) => share(view(state)),
  }, racing),
  advise,
  detailSchema,
  statistics,
};
