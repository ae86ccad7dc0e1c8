// What to ask before an act that cannot be undone.
import { type ClientState, isDaily } from "../client/client_state.ts";
import type { Order } from "./typed_commands.ts";

const ENDS_A_MATCH = ["start", "again", "restart", "end", "next", "reveal"];

/** A typed command is meant, so it is questioned only where it has a cost that does not show. */
export function questionBefore(order: Order, known: ClientState, isTyped: boolean): string | null {
  const { state, table } = known;
  if (typeof order === "string" || !state) return null;
  const isLive = state.status === "playing";
  const ends = ENDS_A_MATCH.includes(order.type);
  const counts = isLive && state.ranked && state.seat !== null;
  if (ends && counts && state.moves > 0 && isDaily(known)) {
    return "This forfeits today's puzzle, and there is one try a day. Go on?";
  }
  if (order.type === "hint" && counts && state.players.length === 1) {
    return "With a hint, this match is not ranked. Take one?";
  }
  if (isTyped) return null;
  if (order.type === "giveup") return "Give up this match?";
  if (order.type === "missed") return "Play the entries that were missed?";
  if (!ends) return null;
  if (order.type === "next" || order.type === "reveal") {
    return isLive ? "End this round now, as it stands?" : null;
  }
  if (table?.series?.playing) return "End the series now, with the scores as they stand?";
  if (table?.series && order.type === "again") return "Play another series like this one?";
  return isLive && state.moves > 0 ? "This ends the match in play. Go on?" : null;
}
