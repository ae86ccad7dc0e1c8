import type { Game, Rules } from "../../core/game.ts";
import { count } from "../../core/text/wording.ts";
import { withDaily } from "../shared/daily.ts";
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

const rules: Rules<FrostlineState, FrostlineView, FrostlineOptions, FrostlineDetail> = {
  setup,
  apply,
  status,
  view,
  outcome,
  verdict: (state, names) => verdict(view(state), names),
  share: (state) => share(view(state)),
};

export const frostline: Game<FrostlineState, FrostlineView, FrostlineOptions, FrostlineDetail> = {
  about,
  ...race(withDaily(about, rules, () => ({ beacons: 3 })), racing),
  advise,
  standing: ({ turn, lit }) => `turn ${turn}, ${count(lit, "beacon")} lit`,
  detailSchema,
  statistics,
};
