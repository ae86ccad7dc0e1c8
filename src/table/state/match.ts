// Beginning, playing and ending a match.
import type { Move, Rules } from "../../core/game.ts";
import type { Json } from "../../core/json.ts";
import { type Placing, winnersOf } from "../../core/placings.ts";
import { seededRandom } from "../../core/random.ts";
import { ok, refuse, type Result } from "../../core/result.ts";
import { isRunning, withResult, withRoundDealt } from "../series/series.ts";
import {
  type Deal,
  liveMatch,
  type Match,
  type Member,
  memberOf,
  onceOf,
  seatOf,
  seatsOf,
  type Stepping,
  type TableState,
  turnOf,
} from "./state.ts";

/** A move before the table has stamped it with the time. */
export type Intent<Each = Move> = Each extends Move ? Omit<Each, "at"> : never;

export const ALREADY_ENDED = refuse("That match has already ended.");
export const PAUSED = refuse("The table is paused. Play goes on when the owner continues.");
const SHOWN_KEPT = 40;

/** The state after moves that were accepted once, the first of them being number `from`. */
export function replayed(
  rules: Rules,
  seed: string,
  state: Json,
  moves: readonly Move[],
  from: number,
): Json {
  return moves.reduce((before, move, offset) => {
    const next = rules.apply(before, move, seededRandom(seed, from + offset));
    if (!next.ok) throw new Error(`A saved match cannot be replayed: ${next.reason}`);
    return next.value;
  }, state);
}

export type Beginning = { deal: Deal; repeat: boolean; unrankedSeats?: readonly number[] };

export function begin(before: TableState, beginning: Beginning, stepping: Stepping): TableState {
  const { deal, repeat } = beginning;
  const state = setAside(before, stepping);
  const match = newMatch(state, beginning, stepping);
  const round = state.round + 1;
  const series = isRunning(state.series) ? withRoundDealt(state.series, deal.sitters) : null;
  return unrankSharedDevices({
    ...state,
    match,
    round,
    series,
    plan: series || repeat ? state.plan : deal.plan,
    members: state.members.map((each) =>
      seatsOf(match, each.id).length > 0 ? { ...each, lastRound: round } : each
    ),
    startsAt: null,
    paused: false,
    deadlines: [],
  });
}

function newMatch(state: TableState, beginning: Beginning, { rulesFor }: Stepping): Match {
  const { deal, unrankedSeats = [] } = beginning;
  const once = onceOf(deal, rulesFor);
  const repeat = beginning.repeat || state.shown.includes(`${deal.plan.game} ${once}`);
  return {
    ...deal,
    ranked: deal.ranked && !repeat,
    repeat,
    unrankedSeats,
    state: deal.first,
    moves: 0,
    plays: deal.sitters.map(() => 0),
    actedAt: deal.sitters.map(() => null),
    startedAt: state.now,
    endedAt: null,
  };
}

/** Makes way for another match. A puzzle that counts once is not spent if nobody has touched it. */
export function setAside(state: TableState, stepping: Stepping): TableState {
  const match = liveMatch(state);
  const untouched = match?.moves === 0 &&
    onceOf(match, stepping.rulesFor);
  if (!untouched) return stop(state, stepping);
  stepping.effects.push({ type: "discarded", match: match.id });
  return { ...state, match: null };
}

export function stop(state: TableState, stepping: Stepping): TableState {
  return orSame(state, play(state, { kind: "stop" }, stepping));
}

export function forfeit(state: TableState, seat: number, stepping: Stepping): TableState {
  return orSame(state, play(state, { kind: "giveup", seat }, stepping, { forced: true }));
}

/**
 * Each move draws from the seed and its own number, so a refusal cannot roll the dice again.
 * A `forced` one is the table's doing, and not an act of its seat.
 */
export function play(
  state: TableState,
  intent: Intent,
  stepping: Stepping,
  { forced = false } = {},
): Result<TableState> {
  const before = liveMatch(state);
  if (!before) return refuse("No match is being played.");
  const rules = stepping.rulesFor(before.plan);
  const turn = turnOf(rules.status(before.state));
  if (intent.kind === "play" && !turn.includes(intent.seat)) return refuse(whoseTurn(before, turn));
  const move = { ...intent, at: state.now - before.startedAt };
  const next = rules.apply(before.state, move, seededRandom(before.seed, before.moves));
  if (!next.ok) return next;
  stepping.effects.push({ type: "moved", match: before.id, number: before.moves, move });
  const moved = { ...before, state: next.value, moves: before.moves + 1 };
  const match = forced ? moved : credited(moved, move);
  const status = rules.status(match.state);
  if (!status.over) return ok({ ...state, match });
  return ok(settle(state, { ...match, endedAt: state.now }, status.placings, stepping));
}

/** `meant` names the match that the client saw, so that a held move never lands in the next. */
export function seatFor(
  state: TableState,
  by: string,
  meant: string | undefined,
  { rulesFor }: Pick<Stepping, "rulesFor">,
): Result<{ match: Match; seat: number }> {
  const { match, series } = state;
  const member = memberOf(state, by);
  if (match && meant !== undefined && meant !== match.id) return ALREADY_ENDED;
  if (isRunning(series) && !liveMatch(state)) return refuse("Wait for the next round to start.");
  if (!match) return refuse("The match has not started yet.");
  if (match.endedAt !== null) {
    const who = member?.owner ? "/again" : "The owner";
    return refuse(`This match is over. ${who} starts the next.`);
  }
  if (state.paused) return PAUSED;
  const seat = seatOf(match, by, rulesFor(match.plan));
  if (seat !== null) return ok({ match, seat });
  const next = member?.seated ? "You will play in a later one." : "Sit down to play the next.";
  return refuse(`You are watching this match. ${next}`);
}

/** Seats that share a device are unranked, since one could try moves out for the other. */
export function unrankSharedDevices(state: TableState): TableState {
  const match = liveMatch(state);
  if (!match) return state;
  const devices = match.sitters.map(({ id }) => memberOf(state, id)?.device);
  const unrankedSeats = [...devices.keys()].filter((seat) =>
    match.unrankedSeats.includes(seat) ||
    (devices[seat] && devices.indexOf(devices[seat]) !== devices.lastIndexOf(devices[seat]))
  );
  return { ...state, match: { ...match, unrankedSeats } };
}

export function isRanked({ ranked, unrankedSeats }: Match, seat: number | null): boolean {
  return ranked && (seat === null || !unrankedSeats.includes(seat));
}

function credited(match: Match, move: Move): Match {
  if (move.kind === "stop") return match;
  const plays = match.plays.with(move.seat, match.plays[move.seat] + Number(move.kind === "play"));
  return { ...match, plays, actedAt: match.actedAt.with(move.seat, move.at) };
}

function settle(
  state: TableState,
  match: Match,
  placings: readonly Placing[],
  stepping: Stepping,
): TableState {
  const rules = stepping.rulesFor(match.plan);
  const scorers = match.repeat || match.plan.options.unranked
    ? []
    : winnersOf(placings).map((seat) => match.sitters[seat].id);
  const won = scorers.map((id) => [id, (state.points[id] ?? 0) + 1]);
  const { once } = rules.outcome(match.state, 0);
  const series = isRunning(state.series) ? withResult(state.series, match, rules, placings) : null;
  stepping.effects.push({ type: "ended", match });
  if (series) stepping.effects.push({ type: "standings", series });
  return {
    ...state,
    match,
    series,
    paused: state.paused && isRunning(series),
    points: { ...state.points, ...Object.fromEntries(won) },
    shown: once ? [...state.shown, `${match.plan.game} ${once}`].slice(-SHOWN_KEPT) : state.shown,
    members: match.plays.some(Boolean) ? withSitOuts(state.members, match) : state.members,
  };
}

function withSitOuts(members: readonly Member[], match: Match): Member[] {
  return members.map((member) => {
    const seats = seatsOf(match, member.id);
    const satOut = seats.every((seat) => match.actedAt[seat] === null);
    return seats.length > 0 ? { ...member, satOut } : member;
  });
}

function whoseTurn({ sitters }: Match, [first, ...others]: readonly number[]): string {
  const more = others.length > 0 ? " and others" : "";
  return `It is not your turn. Waiting for ${sitters[first].name}${more}.`;
}

function orSame(state: TableState, changed: Result<TableState>): TableState {
  return changed.ok ? changed.value : state;
}
