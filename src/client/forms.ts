// What the owner's forms hold and send, in the terminal and the page alike.
import type { About } from "../core/game.ts";
import { MAX_GRACE_SECONDS, USUAL_RULES } from "../protocol/limits.ts";
import type { Options, OptionSpecs } from "../core/options.ts";
import type { HouseRules, Request } from "../protocol/requests.ts";
import { FORMAT } from "../core/shared_options.ts";
import { aboutGame, type ClientState } from "./client_state.ts";

export const RULE_SPECS: OptionSpecs = {
  openBoards: {
    kind: "switch",
    default: USUAL_RULES.openBoards,
    label: "Open boards",
    help: "spectators see every player's letters",
  },
  graceSeconds: {
    kind: "number",
    default: USUAL_RULES.graceSeconds,
    min: 1,
    max: MAX_GRACE_SECONDS,
    label: "Seconds after a solve",
    help: "how long a race goes on once someone has solved it",
  },
  chat: {
    kind: "choice",
    default: USUAL_RULES.chat,
    choices: [
      { value: "everyone", label: "Everyone" },
      { value: "players", label: "Players only" },
      { value: "nobody", label: "Nobody" },
    ],
    label: "Chat",
    help: "who may chat",
  },
  locked: {
    kind: "switch",
    default: USUAL_RULES.locked,
    label: "Lock the table",
    help: "keep newcomers out",
  },
  screenNames: {
    kind: "switch",
    default: USUAL_RULES.screenNames,
    label: "Screen names",
    help: "a newcomer with a rude name becomes Guest",
  },
};

/** The host checks the values, as it does those of any client. */
export function rulesRequest(values: Options): Request {
  const rules = { ...values, graceSeconds: Number(values.graceSeconds) } as HouseRules;
  return { type: "rules", rules };
}

/** A blank spoiler is left out, so that a word or seed given on the command line still holds. */
export function startRequest(
  { id, options }: Pick<About, "id" | "options">,
  values: Options,
): Request {
  const sent = Object.entries(values).filter(([name, value]) =>
    name in FORMAT || (options[name] && (value || !options[name].spoiler))
  );
  return { type: "start", game: id, options: Object.fromEntries(sent) };
}

export function playAgainRequest(known: ClientState): Request {
  const { table } = known;
  const specs = aboutGame(known, table?.plan.game)?.options ?? {};
  const spent = Object.keys(specs).filter((name) =>
    specs[name].onceADay && table?.plan.options[name]
  );
  if (spent.length === 0) return { type: "again" };
  return {
    type: "start",
    options: Object.fromEntries(spent.map((name) => [name, specs[name].default])),
  };
}
