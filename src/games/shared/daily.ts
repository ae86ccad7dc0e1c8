// Gives a game a puzzle of the day: the same for everyone on a date, down to its luck.
import type { About, Move, Rules, Setup } from "../../core/game.ts";
import type { Json, JsonObject } from "../../core/json.ts";
import type { Options } from "../../core/options.ts";
import { type Random, seededRandom } from "../../core/random.ts";
import { ok, refuse, type Result } from "../../core/result.ts";
import { dayNumber } from "../../core/text/calendar.ts";
import { alphabetName, alphabetOf } from "./alphabet.ts";
import type { Facts } from "./entries.ts";

type Day = { readonly number: number; readonly moves: number };

/** `choose` gives the options in which the day's puzzle differs from the usual one. */
export function withDaily<
  State extends JsonObject,
  View extends Json,
  Chosen extends Options,
  Detail extends Json,
  Supplies,
>(
  about: About,
  rules: Rules<State, View, Chosen, Detail, Supplies>,
  choose: (given: Setup<State, Chosen, Supplies>) => Options = () => ({}),
): typeof rules {
  return {
    ...rules,
    ...telling(about, rules),
    setup(given) {
      if (!given.options.daily) return rules.setup(given);
      const number = dayNumber(given.today);
      const todays = {
        ...given,
        random: seededRandom(`daily ${number}`, about.id),
        previous: null,
      };
      const options = dailyOptions(about, given.options, choose(todays));
      if (!options.ok) return options;
      const first = rules.setup({ ...todays, options: options.value as Chosen });
      return dated(first, { number, moves: 0 });
    },
    apply: (state, move, random) => applyOnDay(rules.apply, state, move, random),
  };
}

function applyOnDay<State extends JsonObject>(
  apply: Rules<State>["apply"],
  state: State,
  move: Move,
  random: Random,
): Result<State> {
  const day = dayOf(state);
  if (!day) return apply(state, move, random);
  return dated(apply(state, move, seededRandom(`daily ${day.number}`, day.moves)), {
    ...day,
    moves: day.moves + 1,
  });
}

function telling<State extends JsonObject, Detail extends Json>(
  { title }: About,
  rules: Pick<Rules<State, Json, Options, Detail>, "outcome" | "share">,
): typeof rules {
  return {
    outcome(state, seat) {
      const [outcome, day] = [rules.outcome(state, seat), dayOf(state)];
      return day
        ? { ...outcome, category: `${outcome.category}, daily`, once: puzzleName(day, state) }
        : outcome;
    },
    share(state, seat) {
      const [text, day] = [rules.share?.(state, seat) ?? null, dayOf(state)];
      return day && text ? text.replace(/.*/, `Parlor ${title} ${day.number}`) : text;
    },
  };
}

/** Only how it looks, and the language, are the player's to choose. */
function dailyOptions({ options: specs }: About, given: Options, chosen: Options): Result<Options> {
  const isFree = (name: string): boolean =>
    !!specs[name].personal || ["daily", "language"].includes(name);
  const changed = Object.keys(specs).find((name) =>
    !isFree(name) &&
    ![specs[name].default, specs[name].spoiler ? "" : chosen[name]].includes(given[name])
  );
  if (!changed) return ok({ ...given, ...chosen });
  const setting = `${specs[changed].label} (--${changed})`;
  return refuse(
    `The daily puzzle is the same for everyone, so ${setting} cannot be changed in it.`,
  );
}

/** Each language has a puzzle of its own. */
function puzzleName(day: Day, state: Facts): string {
  return [`daily ${day.number}`, alphabetName(alphabetOf(state))].filter(Boolean).join(", ");
}

function dayOf({ day }: JsonObject): Day | undefined {
  return day as Day | undefined;
}

function dated<State extends JsonObject>(state: Result<State>, day: Day): Result<State> {
  return state.ok ? ok({ ...state.value, day }) : state;
}
