// The `state` and `table` that a snapshot stands for. A host makes them for protocol 1, and a client
// of protocol 2 for itself, so both see the same.
import { withOwnView } from "../core/game.ts";
import { winnersOf } from "../core/placings.ts";
import type { Snapshot, StateMessage, TableMessage } from "./messages.ts";

export function wholeState({ state, own }: Omit<Snapshot, "table">, now: number): StateMessage {
  const { game, status, match, moves, players, placings, lanes, paused, closesAt } = state;
  return {
    type: "state",
    game,
    seat: own.seat,
    status,
    winners: winnersOf(placings ?? []),
    view: withOwnView(state.view, own.view),
    match,
    moves,
    players,
    turn: state.acting.flatMap((acts, seat) => acts ? seat : []),
    elapsedMs: (state.endedAt ?? now) - state.startedAt,
    closesInMs: timeUntil(closesAt, now),
    ending: state.ending && own.ending && { ...state.ending, ...own.ending, ranked: own.ranked },
    placings,
    progress: lanes?.map(({ progress }) => progress) ?? null,
    lanes,
    following: own.following,
    ranked: own.ranked,
    paused,
  };
}

export function wholeTable({ nextAt, ...table }: Snapshot["table"], now: number): TableMessage {
  return { type: "table", ...table, nextInMs: timeUntil(nextAt, now) };
}

function timeUntil(deadline: number | null, now: number): number | null {
  return deadline === null ? null : Math.max(0, deadline - now);
}
