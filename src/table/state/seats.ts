// Arriving, sitting down and leaving.
import { ok, refuse, type Result } from "../../core/result.ts";
import { MAX_SEATS } from "../../core/shared_options.ts";
import { hasPlayed, isRunning, withEntrant } from "../series/series.ts";
import { forfeit, unrankSharedDevices } from "./match.ts";
import {
  isHere,
  liveMatch,
  type Member,
  memberOf,
  type Person,
  playersOf,
  seatsOf,
  type Stepping,
  type TableState,
  withMember,
} from "./state.ts";

const NEWCOMER = { seated: false, removed: false, lastRound: 0, satOut: false };

export function arrive(state: TableState, person: Person): TableState {
  const known = memberOf(state, person.id);
  const member = { ...NEWCOMER, ...known, ...person, awaySince: null, left: false };
  if (!known) return { ...state, members: [...state.members, member] };
  const named = known.name === person.name ? state : rename(state, person.id, person.name);
  return unrankSharedDevices(withMember(named, person.id, member));
}

/** At a full table, the seat of someone who is away and has nothing at stake is given away. */
export function sit(before: TableState, person: Person): Result<TableState> {
  const state = arrive(before, person);
  const member = memberOf(state, person.id);
  if (!member || member.seated) return ok(state);
  const players = playersOf(state);
  const isFull = players.length >= MAX_SEATS;
  const spare = isFull
    ? players.find((each) => !isHere(each) && !hasStake(state, each))
    : undefined;
  if (isFull && !spare) return refuse(`All ${MAX_SEATS} seats are taken, so you are watching.`);
  const { members, receipts } = spare ? forget(state, spare.id) : state;
  const others = members.filter((each) => each !== member);
  return ok({
    ...state,
    receipts,
    members: [...others, { ...member, seated: true, satOut: false }],
  });
}

export function watch(state: TableState, id: string): Result<TableState> {
  if (seatsOf(liveMatch(state), id).length > 0) {
    return refuse("You are in this match. Wait for it to end.");
  }
  return ok(withMember(state, id, { seated: false }));
}

/** A player keeps their seat, unless they said goodbye with nothing to come back to. */
export function depart(state: TableState, id: string): TableState {
  const member = memberOf(state, id);
  const isKept = member && ((member.seated && !member.left) || hasStake(state, member));
  return isKept ? withMember(state, id, { awaySince: state.now }) : forget(state, id);
}

export function remove(before: TableState, person: Person, stepping: Stepping): TableState {
  const known = memberOf(before, person.id) ? before : arrive(before, person);
  const unseated = withMember(known, person.id, { seated: false, awaySince: before.now });
  const removed = markRemoved(unseated, person.id, true);
  const seats = seatsOf(liveMatch(known), person.id);
  return seats.reduce((state, seat) => forfeit(state, seat, stepping), removed);
}

export function admit(state: TableState, id: string): TableState {
  return depart(markRemoved(state, id, false), id);
}

export function rename(state: TableState, id: string, name: string): TableState {
  const { match, series } = state;
  const sitters = match?.sitters.map((each) => each.id === id ? { ...each, name } : each);
  return {
    ...withMember(state, id, { name }),
    match: match && sitters ? { ...match, sitters } : null,
    series: series && withEntrant(series, id, { name }),
  };
}

function markRemoved(state: TableState, id: string, removed: boolean): TableState {
  const series = isRunning(state.series)
    ? withEntrant(state.series, id, { removed })
    : state.series;
  return { ...withMember(state, id, { removed }), series };
}

function hasStake(state: TableState, { id }: Member): boolean {
  return state.points[id] > 0 || seatsOf(liveMatch(state), id).length > 0 ||
    hasPlayed(state.series, id);
}

function forget(state: TableState, id: string): TableState {
  const { [id]: _, ...receipts } = state.receipts;
  return { ...state, receipts, members: state.members.filter((each) => each.id !== id) };
}
