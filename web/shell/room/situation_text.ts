// Says in a line whether this person is playing, and who else is.
import { teamOf } from "../../../src/client/client_state.ts";
import type { StateMessage, TableMessage, YouMessage } from "../../../src/protocol/messages.ts";
import { few } from "../series/places.ts";

type Facts = { state: StateMessage; table: TableMessage; you: YouMessage };

export function situationText({ state, table, you }: Facts): string {
  const { series } = table;
  const team = teamOf(series, you.name)?.name;
  if (table.paused) return "Paused. Every clock has stopped.";
  if (state.status !== "playing") {
    if (!you.seated) return "You are watching.";
    return you.invitation ? `You play as ${you.name}${team ? `, for the ${team}` : ""}.` : "";
  }
  const round = series ? `Round ${series.round} of ${series.rounds}. ` : "";
  if (state.seat !== null && series?.unranked && state.turn.includes(state.seat)) return round;
  if (state.seat !== null) return round + playerText(state, state.seat);
  if (you.seated && series) return `${round}You play from the next round.`;
  return `${round}You are watching ${few(state.players)}.${
    you.seated ? " Your turn is coming." : ""
  }`;
}

function playerText({ lanes, players, turn }: StateMessage, seat: number): string {
  if (!lanes) {
    return turn.includes(seat)
      ? `Your turn, ${players[seat]}.`
      : `Waiting for ${few(turn.map((each) => players[each]))}.`;
  }
  if (!turn.includes(seat)) {
    return `${lanes[seat].finished ? "You finished!" : "You are out."} Waiting for ${
      few(turn.map((each) => players[each]), 1)
    }.`;
  }
  const done = players.filter((_, each) => lanes[each].finished);
  if (done.length > 0) return `${few(done, 1)} finished.`;
  const rivals = players.filter((_, each) => each !== seat);
  return rivals.length > 0 ? `You are racing ${few(rivals, 1)}.` : "";
}
