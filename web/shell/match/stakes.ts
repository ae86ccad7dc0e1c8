// What is at stake in the match, and the questions to put before it is lost.
import { isDaily } from "../../../src/client/client_state.ts";
import type { AtTable } from "../context.ts";

export function beforeReplacing(known: AtTable): string | false {
  const { state, table: { series } } = known;
  if (series && series.phase !== "final") return "This ends the series for everyone. Go on?";
  if (state.status !== "playing" || state.moves === 0) return false;
  if (isDaily(known)) return "This gives up today's puzzle, and there is no second try. Go on?";
  return `This ends the match in play${state.players.length > 1 ? " for everyone" : ""}. Go on?`;
}

export function beforeGivingUp(known: AtTable): string {
  if (isDaily(known)) return "Give up today's puzzle? There is no second try.";
  return `Give up this ${known.table.series ? "round" : "match"}?`;
}

export function unrankedText(known: AtTable): string {
  return isDaily(known)
    ? "Not ranked: only the day's first try, with no hint, counts."
    : "This match is not ranked.";
}
