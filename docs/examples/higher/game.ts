import * as v from "valibot";
import type { Game, Rules } from "../../../src/core/game.ts";
import { placingsOf } from "../../../src/core/placings.ts";
import { ok, refuse } from "../../../src/core/result.ts";
import { race } from "../../../src/games/shared/race.ts";
import { about, TRIES } from "./about.ts";
import type { View } from "./view.ts";

type State = View & { readonly secret: number };

const rules: Rules<State, View> = {
  setup: ({ random }) =>
    ok({ secret: random.integer(1, 100), low: 1, high: 100, left: TRIES, won: false }),
  apply(state, move) {
    if (move.kind !== "play") return ok({ ...state, left: 0 });
    const { secret, low, high, left } = state;
    const guess = Number(move.command);
    if (!Number.isInteger(guess) || guess < low || guess > high) {
      return refuse(`Guess from ${low} to ${high}.`);
    }
    const tried = { ...state, left: left - 1 };
    if (guess < secret) return ok({ ...tried, low: guess + 1 });
    if (guess > secret) return ok({ ...tried, high: guess - 1 });
    return ok({ ...tried, won: true });
  },
  status: ({ won, left }) =>
    won || left === 0 ? { over: true, placings: placingsOf([won]) } : { over: false, turn: [0] },
  view: ({ low, high, left, won }) => ({ low, high, left, won }),
  outcome: ({ won, left }) => ({
    category: "1 to 100",
    score: won ? { label: `${left} to spare`, order: [-left, 0] } : null,
    once: null,
    detail: null,
  }),
  verdict: ({ won, secret }, [name]) => `${won ? `${name} wins!` : "Missed."} It was ${secret}.`,
};

export const higher: Game<State, View> = {
  about,
  ...race(rules, {
    progress: ({ low, high }) => 1 - (high - low) / 99,
    compare: (a, b) => b.left - a.left,
  }),
  advise: ({ low, high }) =>
    ok({ command: String(Math.floor((low + high) / 2)), why: "It halves what is left." }),
  detailSchema: v.null(),
};
