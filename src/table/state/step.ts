// The one function that changes a table. It reads no clock and rolls no dice of its own.
import { ok, refuse, type Result } from "../../core/result.ts";
import { MAX_GRACE_SECONDS } from "../../protocol/limits.ts";
import type { Plan } from "../../protocol/messages.ts";
import type { HouseRules } from "../../protocol/requests.ts";
import { isTaught } from "../series/lesson.ts";
import { isRunning, type Series, withTeamChanged } from "../series/series.ts";
import { deadlinesOf, endsMatch } from "./deadlines.ts";
import {
  ALREADY_ENDED,
  begin,
  type Beginning,
  forfeit,
  PAUSED,
  play,
  seatFor,
  setAside,
  stop,
} from "./match.ts";
import { admit, arrive, depart, remove, rename, sit, watch } from "./seats.ts";
import {
  type Effect,
  type Hosting,
  liveMatch,
  memberOf,
  type Person,
  type Receipt,
  type RulesFor,
  seatsOf,
  type StandbyRecord,
  type Stepping,
  type TableState,
  withMember,
} from "./state.ts";
import { reopened, takenOver } from "./takeover.ts";

type None = Record<never, never>;
type By = { by: string };

/** What each command carries. */
type Commands = {
  arrive: { person: Person };
  sit: { person: Person };
  watch: By;
  leave: By;
  depart: By;
  move: By & { command: string; match?: string };
  giveup: By & { match?: string };
  /** With no command, the bot gives up. */
  botMove: { seat: number; command: string | null };
  unrank: None;
  /** Time has passed. What was due and needs nothing from outside is done. */
  tick: None;
  /** `round` is the table's when the deal was asked for, so that two at once make one match. */
  begin: Beginning & { round: number };
  /** The one person here moves to another saved table, and this one stays as it was saved. */
  switch: { table: TableState; person: Person };
  /** `notes` are for whoever asked for it alone. */
  beginSeries: { series: Series; plan: Plan; notes?: readonly string[] };
  /** A deal that the table asked for by itself has failed. */
  stall: None;
  next: None;
  /** Ends the round in play, and leaves the usual time to look at its answer. */
  reveal: None;
  end: None;
  pause: { paused: boolean };
  rules: { rules: Partial<HouseRules> };
  remove: { person: Person };
  admit: { id: string };
  rename: { id: string; name: string };
  team: { id: string; team: string };
  /** The table is served afresh, and nobody has reached it yet. */
  reopen: None;
  takeOver: None;
  standby: { standby: StandbyRecord | null };
  host: { hosting: Hosting };
};

type CommandOf<Type extends keyof Commands> = {
  [Each in Type]: { type: Each } & Commands[Each];
}[Type];

/** A `receipt` for `by` is kept in the same step, and a `notice` is told to everyone else. */
export type Command = CommandOf<keyof Commands> & {
  by?: string;
  receipt?: Receipt;
  notice?: string;
};

export type Stepped = { readonly state: TableState; readonly effects: readonly Effect[] };

type Handler<Type extends keyof Commands> = (
  state: TableState,
  command: Commands[Type],
  stepping: Stepping,
) => Result<TableState>;

const NO_SERIES = refuse("No series is being played. /start with rounds=5 starts one.");

const HANDLERS: { [Type in keyof Commands]: Handler<Type> } = {
  arrive: (state, { person }) => ok(arrive(state, person)),
  sit: (state, { person }) => sit(state, person),
  watch: (state, { by }) => watch(state, by),
  leave: (state, { by }) => ok(withMember(state, by, { left: true })),
  depart: (state, { by }) => ok(depart(state, by)),
  move(state, { by, command, match }, stepping) {
    const place = seatFor(state, by, match, stepping);
    return place.ok
      ? play(state, { kind: "play", seat: place.value.seat, command }, stepping)
      : place;
  },
  giveup(state, { by, match }, stepping) {
    const place = seatFor(state, by, match, stepping);
    if (!place.ok) return place;
    const sharesScreen = seatsOf(place.value.match, by).length > 1;
    if (sharesScreen) return play(state, { kind: "stop" }, stepping);
    return play(state, { kind: "giveup", seat: place.value.seat }, stepping);
  },
  botMove(before, { seat, command }, stepping) {
    if (before.paused) return PAUSED;
    const state = { ...before, deadlines: before.deadlines.filter((each) => each.seat !== seat) };
    const played = command !== null && play(state, { kind: "play", seat, command }, stepping);
    return played && played.ok ? played : ok(forfeit(state, seat, stepping));
  },
  unrank: (state) => ok({ ...state, match: state.match && { ...state.match, ranked: false } }),
  tick: (state, _, stepping) => ok(state.paused ? state : timeOut(state, stepping)),
  begin: (state, command, stepping) =>
    command.round === state.round ? ok(begin(state, command, stepping)) : ALREADY_ENDED,
  switch({ ownerKey, epoch, launch }, { table, person }) {
    const hosting = table.launch.hosting ?? launch.hosting;
    const kept = { ownerKey, epoch, standby: null, launch: { ...table.launch, hosting } };
    return sit({ ...reopened(table), ...kept }, person);
  },
  beginSeries(before, { series, plan }, stepping) {
    const state = setAside(endSeries(before, stepping), stepping);
    return ok({
      ...state,
      series,
      plan,
      members: state.members.map((each) =>
        each.owner && isTaught(plan) ? { ...each, seated: false } : each
      ),
      match: null,
      startsAt: null,
      paused: false,
      deadlines: [],
    });
  },
  stall: (state) =>
    ok({ ...state, startsAt: null, paused: isRunning(state.series), deadlines: [] }),
  next(state, _, stepping) {
    if (!isRunning(state.series)) return NO_SERIES;
    const deadlines = [{ kind: "deal", seat: null, at: state.now } as const];
    return ok({ ...stop(state, stepping), paused: false, deadlines });
  },
  reveal: (state, _, stepping) =>
    isRunning(state.series) ? play(state, { kind: "stop" }, stepping) : NO_SERIES,
  end: (state, _, stepping) =>
    isRunning(state.series)
      ? ok(endSeries(state, stepping))
      : play(state, { kind: "stop" }, stepping),
  pause(state, { paused }) {
    if (paused === state.paused) {
      return refuse(`The table is ${paused ? "already" : "not"} paused.`);
    }
    const hasClock = liveMatch(state) || isRunning(state.series);
    return hasClock || !paused ? ok({ ...state, paused }) : refuse("Nothing is being played.");
  },
  rules: (state, { rules }) => amendRules(state, { ...state.rules, ...rules }),
  remove: (state, { person }, stepping) => ok(remove(state, person, stepping)),
  admit: (state, { id }) => ok(admit(state, id)),
  rename: (state, { id, name }) => ok(rename(state, id, name)),
  team(state, { id, team }) {
    const series = isRunning(state.series) ? withTeamChanged(state.series, id, team) : NO_SERIES;
    return series.ok ? ok({ ...state, series: series.value }) : series;
  },
  reopen: (state) => ok(reopened(state)),
  takeOver: (state) => ok(takenOver(state)),
  standby: (state, { standby }) => ok({ ...state, standby }),
  host: (state, { hosting }) => ok({ ...state, launch: { ...state.launch, hosting } }),
};

/** `now` is table time. `rulesFor` is a lookup among the games, and as pure as they are. */
export function step(
  before: TableState,
  command: Command,
  now: number,
  rulesFor: RulesFor,
): Result<Stepped> {
  const { by = null, receipt, notice } = command;
  const effects: Effect[] = notice ? [{ type: "notice", text: notice, except: by }] : [];
  const changed = handle({ ...before, now }, command, { rulesFor, effects });
  if (!changed.ok) return changed;
  const state = changed.value;
  const receipts = by && receipt && memberOf(state, by)
    ? { ...state.receipts, [by]: receipt }
    : state.receipts;
  const deadlines = deadlinesOf(state, rulesFor);
  return ok({ state: { ...state, receipts, deadlines, revision: before.revision + 1 }, effects });
}

function handle<Type extends keyof Commands>(
  state: TableState,
  command: CommandOf<Type>,
  stepping: Stepping,
): Result<TableState> {
  return HANDLERS[command.type](state, command, stepping);
}

function timeOut(state: TableState, stepping: Stepping): TableState {
  const due = state.deadlines.filter(({ at }) => at <= state.now);
  if (due.some(endsMatch)) return stop(state, stepping);
  const absent = due.flatMap(({ kind, seat }) => kind === "away" ? seat ?? [] : []);
  return absent.reduce((before, seat) => forfeit(before, seat, stepping), state);
}

/** The round in play counts as it stands, and is the last. */
function endSeries(state: TableState, stepping: Stepping): TableState {
  if (!isRunning(state.series)) return state;
  const played = state.series.results.length + Number(liveMatch(state) !== null);
  const series = {
    ...state.series,
    rounds: state.series.rounds.slice(0, played),
    ...state.series.practice && { practice: false },
  };
  if (liveMatch(state)) return stop({ ...state, series }, stepping);
  stepping.effects.push({ type: "standings", series });
  return { ...state, series: played > 0 ? series : null, paused: false };
}

function amendRules(state: TableState, rules: HouseRules): Result<TableState> {
  if (rules.graceSeconds < 1 || rules.graceSeconds > MAX_GRACE_SECONDS) {
    return refuse(`The time after a solve must be 1 to ${MAX_GRACE_SECONDS} seconds.`);
  }
  const restarts = rules.graceSeconds !== state.rules.graceSeconds;
  const deadlines = state.deadlines.filter(({ kind }) => !restarts || kind !== "grace");
  return ok({ ...state, rules, deadlines });
}
