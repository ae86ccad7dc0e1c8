// Makes a race of any one-seat game: the same puzzle and the same luck for every seat.
import type { Lane, Move, Rules, Status } from "../../core/game.ts";
import type { Json, JsonObject } from "../../core/json.ts";
import { remembered } from "../../core/lazy.ts";
import type { Options } from "../../core/options.ts";
import { placingsOf, winnersOf } from "../../core/placings.ts";
import { seededRandom } from "../../core/random.ts";
import { ok, refuse, type Result } from "../../core/result.ts";

/** What a game adds to its rules, in order to race. */
export type Racing<State> = {
  /** From 0, at the first state, up to 1. Rivals see it, so it must follow from the view. */
  progress(state: State): number;
  /** Of two who finished: below 0 when the first did better. The earlier finish breaks a tie. */
  compare(a: State, b: State): number;
  /** Whether this finish starts the others' grace time. Without it, any finish does. */
  closes?(state: State): boolean;
  /** The view of a seat that is done while others play on. Without it, the usual view. */
  waitingView?(state: State): Json;
  glance?(state: State): Json;
};

/** One seat's play. It holds only the fields that have changed, so a puzzle is stored once. */
type Run = { readonly changes: JsonObject; readonly moves: number; readonly lastTurn: number };

type RaceState = {
  readonly rules: 1;
  readonly first: JsonObject;
  readonly luck: string;
  readonly runs: readonly Run[];
};

type Solo = { readonly rules: Rules; readonly racing: Racing<Json> };

/** The name that a game is given for whoever plays each copy. */
const RACER = "you";

const stateOf = remembered((run: Run, first: JsonObject): JsonObject =>
  run.moves === 0 ? first : { ...first, ...run.changes }
);

const laneOf = remembered((state: JsonObject, { rules, racing }: Solo): Lane => {
  const status = rules.status(state);
  const finished = status.over && status.placings[0].finished;
  const progress = finished ? 1 : Math.round(Math.min(0.99, racing.progress(state)) * 100) / 100;
  return { progress, finished, ...racing.glance && { glance: racing.glance(state) } };
});

const viewOf = remembered((state: JsonObject, { rules, racing }: Solo, allDone: boolean): Json => {
  const waits = !allDone && rules.status(state).over;
  return waits && racing.waitingView ? racing.waitingView(state) : rules.view(state);
});

const statusOf = remembered((race: RaceState, solo: Solo): Status => {
  const states = race.runs.map((run) => stateOf(run, race.first));
  const lanes = states.map((state) => laneOf(state, solo));
  const turn = states.flatMap((state, seat) => isDone(state, solo) ? [] : seat);
  const finished = lanes.map((lane) => lane.finished);
  const closing = states.some((state, seat) =>
    finished[seat] && solo.racing.closes?.(state) !== false
  );
  if (turn.length > 0) return { over: false, turn, closing };
  const compare = (a: number, b: number): number =>
    finished[a]
      ? solo.racing.compare(states[a], states[b]) || race.runs[a].lastTurn - race.runs[b].lastTurn
      : lanes[b].progress - lanes[a].progress;
  return { over: true, placings: placingsOf(finished, compare) };
});

const isDone = remembered((state: JsonObject, { rules }: Solo): boolean =>
  rules.status(state).over
);

/** Gives a game's `rules` and `race`. Either may follow a match of the other. */
export function race<
  State extends JsonObject,
  View extends Json,
  Chosen extends Options,
  Detail extends Json,
  Supplies,
>(
  rules: Rules<State, View, Chosen, Detail, Supplies>,
  racing: Racing<State>,
): { rules: typeof rules; race: Rules } {
  const setup: typeof rules.setup = (given) =>
    rules.setup({ ...given, previous: soloState(given.previous) as State | null });
  const solo = { rules: { ...rules, setup }, racing };
  return { rules: solo.rules, race: { ...playing(solo), ...showing(solo) } };
}

function playing(
  solo: Solo,
): Pick<Rules<RaceState>, "setup" | "reseat" | "vet" | "apply" | "status"> {
  const { rules } = solo;
  return {
    setup(given) {
      const first = rules.setup({ ...given, names: [RACER] });
      if (!first.ok) return first;
      const luck = [1, 2, 3, 4].map(() => given.random.integer(0, 2 ** 30).toString(36)).join("");
      const runs = given.names.map(notStarted);
      return ok({ rules: 1, first: first.value as JsonObject, luck, runs });
    },
    reseat: (first, names) => ({ ...first, runs: names.map(notStarted) }),
    vet: rules.vet &&
      ((race, move, supplies) =>
        rules.vet!(seatState(race, move.seat), { ...move, seat: 0 }, supplies)),
    apply: (race, move) =>
      move.kind === "stop" ? ok(stopped(race, solo, move)) : play(race, solo, move),
    status: (race) => statusOf(race, solo),
  };
}

function showing(solo: Solo): Omit<Rules<RaceState>, keyof ReturnType<typeof playing>> {
  const { rules } = solo;
  const seatView = (race: RaceState, seat: number): Json =>
    viewOf(seatState(race, seat), solo, statusOf(race, solo).over);
  return {
    view(race, openBoards) {
      const status = statusOf(race, solo);
      if (status.over) return seatView(race, status.placings[0].seat);
      return openBoards ? seatView(race, 0) : null;
    },
    ownView: (race, seat) => ({ path: [], value: seatView(race, seat) }),
    lanes: (race) => race.runs.map((_, seat) => laneOf(seatState(race, seat), solo)),
    outcome: (race, seat) => rules.outcome(seatState(race, seat), 0),
    share: (race, seat) => rules.share?.(seatState(race, seat), 0) ?? null,
    verdict(race, names) {
      const status = statusOf(race, solo);
      const [seat] = names.length === 1 ? [0] : winnersOf(status.over ? status.placings : []);
      if (seat !== undefined) return rules.verdict(seatState(race, seat), [names[seat]]);
      const answer = rules.outcome(seatState(race, 0), 0).sheet?.answer;
      return `Nobody finished.${answer ? ` The answer was ${answer}.` : ""}`;
    },
  };
}

function notStarted(): Run {
  return { changes: {}, moves: 0, lastTurn: 0 };
}

function seatState({ runs, first }: RaceState, seat: number): JsonObject {
  return stateOf(runs[seat], first);
}

function soloState(state: Json): Json {
  const race = state as RaceState | null;
  return race?.runs ? seatState(race, 0) : state;
}

function play(
  race: RaceState,
  solo: Solo,
  move: Exclude<Move, { kind: "stop" }>,
): Result<RaceState> {
  if (isDone(seatState(race, move.seat), solo)) return refuse("You are done. Wait for the others.");
  const run = runAfter(race, solo, move.seat, { ...move, seat: 0 });
  return run.ok ? ok({ ...race, runs: race.runs.with(move.seat, run.value) }) : run;
}

function stopped(race: RaceState, solo: Solo, stop: Move): RaceState {
  const runs = race.runs.map((run, seat) => {
    const after = !isDone(seatState(race, seat), solo) && runAfter(race, solo, seat, stop);
    return after && after.ok ? after.value : run;
  });
  return { ...race, runs };
}

/** Luck is drawn by the seat's own count of moves, so what rivals do cannot change it. */
function runAfter(race: RaceState, { rules }: Solo, seat: number, move: Move): Result<Run> {
  const { changes, moves } = race.runs[seat];
  const before = seatState(race, seat);
  const after = rules.apply(before, move, seededRandom(race.luck, moves));
  if (!after.ok) return after;
  const changed = Object.entries(after.value as JsonObject).filter(([key, value]) =>
    value !== before[key]
  );
  const lastTurn = race.runs.reduce((sum, run) => sum + run.moves, 1);
  return ok({
    changes: { ...changes, ...Object.fromEntries(changed) },
    moves: moves + 1,
    lastTurn,
  });
}
