import type { Game, Rules } from "../../core/game.ts";
import { count } from "../../core/text/wording.ts";
import { withDaily } from "../shared/daily.ts";
import { race, type Racing } from "../shared/race.ts";
import { about, type DungeonOptions } from "./about.ts";
import { advise } from "./advice.ts";
import { adviseDescent } from "./descent/advice.ts";
import * as descent from "./descent/rules.ts";
import type { DescentState } from "./descent/state.ts";
import { share, verdict } from "./ending.ts";
import { setup } from "./rules/making/setup.ts";
import { apply, status } from "./rules/moves.ts";
import { outcome, racing } from "./rules/outcome.ts";
import type { DungeonState } from "./rules/state.ts";
import { detailSchema, type DungeonDetail, statistics } from "./rules/statistics.ts";
import { view, waitingView } from "./view.ts";
import { type DungeonView, isDescent } from "./view_types.ts";

type State = DungeonState | DescentState;

const rules: Rules<State, DungeonView, DungeonOptions, DungeonDetail> = {
  setup: ({ options, random }) => (options.descent ? descent.setup : setup)(options, random),
  apply: (state, move, random) =>
    "levels" in state ? descent.apply(state, move, random) : apply(state, move, random),
  status,
  view: either(view, descent.view),
  outcome: either(outcome, descent.outcome),
  verdict: (state, names) => verdict(rules.view(state), names),
  share: (state) => share(rules.view(state)),
};

const scoreOf = either(racing.score, descent.racing.score);

const eitherRacing: Racing<State> = {
  progress: either(racing.progress, descent.racing.progress),
  compare: (a, b) => scoreOf(b) - scoreOf(a),
  closes: either(() => true, descent.racing.closes),
  glance: either(racing.glance, descent.racing.glance),
  waitingView: either(waitingView, descent.waitingView),
};

export const dungeon: Game<State, DungeonView, DungeonOptions, DungeonDetail> = {
  about,
  ...race(withDaily(about, rules, () => ({ descent: true })), eitherRacing),
  advise: (view) => isDescent(view) ? adviseDescent(view) : advise(view),
  standing: (view) =>
    isDescent(view)
      ? `level ${view.level} of ${view.levels}, ${count(view.score, "point")}`
      : `${count(Object.keys(view.places).length, "place")} seen, ${count(view.arrows, "arrow")}`,
  detailSchema,
  statistics,
};

function either<Value>(
  ofDungeon: (state: DungeonState) => Value,
  ofDescent: (state: DescentState) => Value,
): (state: State) => Value {
  return (state) => "levels" in state ? ofDescent(state) : ofDungeon(state);
}
