import { localDate } from "../core/text/calendar.ts";
import type { Rules } from "../core/game.ts";
import type { PlayerRecord } from "../core/records.ts";
import { isRanked } from "./state/match.ts";
import type { Match } from "./state/state.ts";

/**
 * Bots keep no records, and nor does a seat that never acted. But a puzzle that counts once is spent
 * for everyone who has been shown its answer.
 */
export function recordsOf(match: Match, rules: Rules, endedAt: number): PlayerRecord[] {
  // Anyone may ask for anyone's statistics, and a pupil's lesson is not for the others.
  if (match.plan.options.lesson) return [];
  const status = rules.status(match.state);
  const placings = status.over ? status.placings.toSorted((a, b) => a.seat - b.seat) : [];
  return placings.flatMap(({ seat, finished }) => {
    const { name, member } = match.sitters[seat];
    const { category, score, once, detail } = rules.outcome(match.state, seat);
    if (member === null || (match.actedAt[seat] === null && !once)) return [];
    return {
      category,
      score: isRanked(match, seat) ? score : null,
      once,
      detail,
      match: match.id,
      seat,
      game: match.plan.game,
      player: name,
      ...once && { share: rules.share?.(match.state, seat) ?? undefined },
      endedAt,
      date: localDate(endedAt),
      won: finished,
    };
  });
}
