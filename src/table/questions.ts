import type { OptionValue } from "../core/options.ts";
import { randomHex } from "../core/random.ts";
import { strength } from "../core/shared_options.ts";
import type { Match } from "./match.ts";
import type { Question } from "./ports.ts";

/** An adviser gets the seat's view and a seed of its own, so it cannot cheat. */
export function questionFor(match: Match, seat: number, wanted: OptionValue = "expert"): Question {
  return {
    game: match.game.about.id,
    view: match.game.view(match.state, { seat, openBoards: false }),
    seat,
    seed: randomHex(8),
    strength: strength.choices.find(({ value }) => value === wanted)?.value ?? strength.default,
  };
}
