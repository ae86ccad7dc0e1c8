import type { Move, Status } from "../../../core/game.ts";
import { placingsOf } from "../../../core/placings.ts";
import { ok, refuse, type Result } from "../../../core/result.ts";
import { listOf } from "../../../core/text/wording.ts";
import type { Action } from "./action.ts";
import { directionNamed, normalized, questionAbout } from "../commands.ts";
import { discover } from "./discovery.ts";
import { encounterOf } from "./encounters.ts";
import { movesOf } from "./actions.ts";
import { perform } from "./perform.ts";
import { lookReport } from "../reading.ts";
import type { FrostlineState } from "./state.ts";
import { view } from "../view.ts";

const LOG_LINES = 8;

const NEEDS = new Map([
  ["stride", "You need the Stride upgrade for that. The first beacon offers it."],
  ["chop", "There is no forest that way to chop."],
  ["bridge", "There is no river that way to bridge."],
  ["tunnel", "A tunnel needs a peak that way, and the Pickaxe upgrade."],
]);

export function apply(before: FrostlineState, move: Move): Result<FrostlineState> {
  const state = { ...before, news: [], log: [...before.log, ...before.news].slice(-LOG_LINES) };
  if (move.kind !== "play") return ok({ ...state, ending: "left" });
  const command = normalized(move.command);
  const seen = command.startsWith("look") && lookReport(view(state), command);
  if (seen) return ok({ ...state, news: seen });
  const action = actionFor(state, command);
  if (!action.ok) return action;
  const done = perform(state, action.value);
  return ok(done.ending ? done : discover(done, action.value));
}

export function status({ ending }: FrostlineState): Status {
  return ending
    ? { over: true, placings: placingsOf([ending === "won"]) }
    : { over: false, turn: [0] };
}

function actionFor(state: FrostlineState, command: string): Result<Action> {
  const choices = encounterOf(state)?.choices ?? [];
  const mustChoose = state.gifts.length > 0;
  const action = choices.find((_, place) => command === `choose ${place + 1}`) ??
    [...choices, ...mustChoose ? [] : movesOf(state)].find((each) => each.command === command);
  if (action) return action.barred ? refuse(action.barred) : ok(action);
  const options = listOf(choices.map((each, place) => `${place + 1} (${each.command})`), "or");
  if (mustChoose) return refuse(`First choose an upgrade: ${options}.`);
  return refuse(misreading(command) ?? (options ? `Choose ${options}, or walk on.` : UNKNOWN));
}

const UNKNOWN = 'Try a direction such as north or ne, "chop north", "bridge north", camp, wait ' +
  "or look. /help lists them all.";

function misreading(command: string): string | undefined {
  const question = questionAbout(command);
  const [verb, aim] = command.split(" ");
  if (question) return NEEDS.has(command) ? `${question} Try "${verb} north".` : question;
  return directionNamed(aim) && NEEDS.get(verb);
}
