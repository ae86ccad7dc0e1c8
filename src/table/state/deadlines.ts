// What the table is waiting for. A deadline keeps its time for as long as its reason holds.
import { seededRandom } from "../../core/random.ts";
import { COUNTDOWN_MS } from "../../protocol/limits.ts";
import { isRunning } from "../series/series.ts";
import {
  type Deadline,
  isHere,
  liveMatch,
  type Match,
  memberOf,
  playersOf,
  type RulesFor,
  seatsOf,
  type TableState,
} from "./state.ts";

/** How long people wait for a player who is away before that seat gives up. */
export const ABSENCE_MS = 60_000;
export const BETWEEN_ROUNDS_MS = 11_000;
/** Time to read the answer, with no standings to go through. */
const PRACTICE_MS = 7000;
const BOT_PACE_MS = { min: 6000, max: 14_000 };
const BOT_HURRY_MS = 500;

type Wait = readonly [kind: Deadline["kind"], afterMs: number, seat?: number];
type Play = { state: TableState; match: Match; turn: readonly number[] };

export function deadlinesOf(state: TableState, rulesFor: RulesFor): Deadline[] {
  const match = liveMatch(state);
  const waits = match ? duringMatch(state, match, rulesFor) : betweenMatches(state);
  return waits.map(([kind, afterMs, seat = null]) =>
    state.deadlines.find((each) => each.kind === kind && each.seat === seat) ??
      { kind, seat, at: state.now + afterMs }
  );
}

export function endsMatch({ kind }: Deadline): boolean {
  return kind === "limit" || kind === "grace" || kind === "empty";
}

/** Whether the shell must deal or think, before a step can meet it. */
export function needsWork({ kind }: Deadline): boolean {
  return kind === "deal" || kind === "bot" || kind === "hurried bot";
}

function betweenMatches(state: TableState): Wait[] {
  const here = playersOf(state).filter(isHere).length;
  if (state.startsAt !== null) return here >= state.startsAt ? [["deal", 0]] : [];
  if (!isRunning(state.series) || here === 0) return [];
  const [first, later] = state.series.practice
    ? [0, PRACTICE_MS]
    : [COUNTDOWN_MS, BETWEEN_ROUNDS_MS];
  return [["deal", state.series.results.length === 0 ? first : later]];
}

function duringMatch(state: TableState, match: Match, rulesFor: RulesFor): Wait[] {
  const rules = rulesFor(match.plan);
  const status = rules.status(match.state);
  if (status.over) return [];
  const play = { state, match, turn: status.turn };
  const limitMs = Number(match.plan.options.seconds ?? 0) * 1000;
  const graceMs = state.rules.graceSeconds * 1000;
  const isRace = match.sitters.length > 1 && !!rules.lanes?.(match.state);
  const onlyIdle = isRace && status.turn.length < match.sitters.length &&
    status.turn.every((seat) => isIdle(match, seat));
  const satOut = (seat: number): boolean => !!memberOf(state, match.sitters[seat].member)?.satOut;
  const isClosing = onlyIdle || (status.closing && limitMs === 0);
  const waits: Wait[] = [];
  if (limitMs > 0) waits.push(["limit", limitMs - (state.now - match.startedAt)]);
  if (isClosing && !match.plan.options.unranked) waits.push(["grace", graceMs]);
  if (onlyIdle && status.turn.every(satOut)) waits.push(["empty", 0]);
  return [...waits, ...absences(play, isRace), ...bots(play)];
}

/** Whether a seat is a person's, who has not moved at all. */
function isIdle({ sitters, plays }: Match, seat: number): boolean {
  return sitters[seat].member !== null && plays[seat] === 0;
}

/** An absent player's seat times out only while it keeps someone who is here from playing. */
function absences({ state, match, turn }: Play, isRace: boolean): Wait[] {
  const awaited = turn.map((seat) => match.sitters[seat].member);
  const away = turn.filter((_, at) =>
    awaited[at] !== null && !isHere(memberOf(state, awaited[at]))
  );
  if (!turn.every((seat) => away.includes(seat) || isIdle(match, seat))) return [];
  const others = state.members.filter((member) => isHere(member) && !awaited.includes(member.id));
  if (away.length === turn.length) {
    const haveLeft = awaited.every((id) => memberOf(state, id)?.left);
    const someoneWaits = others.some(({ seated }) => seated || haveLeft);
    return someoneWaits ? away.map((seat) => ["away", ABSENCE_MS, seat]) : [];
  }
  if (!others.some(({ id }) => seatsOf(match, id).length > 0)) return [];
  // In a race only the absent time out here. Those who are present but idle get the grace time.
  if (isRace) return away.map((seat) => ["away", ABSENCE_MS, seat]);
  const afterMs = Math.max(ABSENCE_MS, state.rules.graceSeconds * 1000);
  return turn.map((seat) => ["away", afterMs, seat]);
}

/** Bots take a person's time over a move, until no person is left to keep pace with. */
function bots({ match, turn }: Play): Wait[] {
  const seats = turn.filter((seat) => match.sitters[seat].member === null);
  if (seats.length === turn.length) return seats.map((seat) => ["hurried bot", BOT_HURRY_MS, seat]);
  const pace = (seat: number): number =>
    seededRandom(match.id, `${seat} ${match.moves}`).integer(BOT_PACE_MS.min, BOT_PACE_MS.max);
  return seats.map((seat) => ["bot", pace(seat), seat]);
}
