// The guesses that the coach would consider, for hints, expert bots and the review alike.
import { isDecent } from "../../shared/decency.ts";
import type { WordleView } from "../view_types.ts";
import { contenders, type Position } from "./position.ts";
import { costOfWaste, rate, type Rating, thinned } from "./rating.ts";

/** Costs are sums of fractions, so equal ones may differ by a rounding error. */
export const NO_DIFFERENCE = 1e-9;

/**
 * Best first. A rare word comes only when it may win and no familiar word tells anything more.
 * Empty when there is none of either kind.
 */
export function choices(position: Position, triesLeft: number, view: WordleView): Rating[] {
  const { possible } = position;
  if (possible.length === 0) return [];
  const waste = costOfWaste(possible, triesLeft) - NO_DIFFERENCE;
  const useful = (guesses: readonly string[]): Rating[] =>
    rate(guesses, possible, triesLeft).filter(({ cost }) => cost < waste);
  const familiar = useful(familiarGuesses(position, view));
  return familiar.length > 0 ? familiar : useful(thinned(possible).filter(isDecent));
}

/** At one screen, a guess that cannot win only helps the next player. */
function familiarGuesses(position: Position, { turn }: WordleView): readonly string[] {
  const mayWin = thinned(contenders(position));
  if (turn !== null && mayWin.length > 0) return mayWin;
  return [...new Set([...mayWin, ...thinned(position.playable)])];
}
