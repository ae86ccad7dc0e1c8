import { seatView } from "../core/game.ts";
import { randomHex } from "../core/random.ts";
import type { Question } from "./ports.ts";
import type { Match, RulesFor } from "./state/state.ts";

/** An adviser gets the seat's view and a seed of its own, so it cannot cheat. */
export function questionFor(
  { plan, state, sitters }: Match,
  seat: number,
  rulesFor: RulesFor,
): Question {
  const view = seatView(rulesFor(plan), state, seat);
  const names = sitters.map(({ name }) => name);
  return { plan, view, seat, names, seed: randomHex(8), forBot: sitters[seat].member === null };
}
