// How a round is scored, and the sentence that says so on every screen.
import type { Placing } from "../core/placings.ts";

const FOR_FINISHING = 100;
const FOR_FIRST_PLACE = 100;
const FOR_COMING_CLOSE = 50;

export const SCORING =
  `Finish for ${FOR_FINISHING} points, plus up to ${FOR_FIRST_PLACE} for your place; ` +
  `coming close earns up to ${FOR_COMING_CLOSE}.`;

/** Those who do not finish are placed by `progress`, so a better place never scores less. */
export function scoreFor(
  { place, finished }: Omit<Placing, "seat">,
  seats: number,
  progress: number,
): number {
  if (!finished) return Math.round(FOR_COMING_CLOSE * progress);
  return FOR_FINISHING + Math.round(FOR_FIRST_PLACE * (seats - place + 1) / seats);
}
