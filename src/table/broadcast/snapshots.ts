// Builds what viewers are shown of a state. Nothing else carries a view.
import { type Rules, rulesOf } from "../../core/game.ts";
import { remembered } from "../../core/lazy.ts";
import { withoutSpoilers } from "../../core/options.ts";
import type { Person, Plan, SeriesInfo, Snapshot, StandbyInfo } from "../../protocol/messages.ts";
import type { Services } from "../ports.ts";
import { inTeam, isRunning, type Series, TEAMS } from "../series/series.ts";
import { knockKey } from "../standby/copy.ts";
import { endsMatch } from "../state/deadlines.ts";
import { isRanked } from "../state/match.ts";
import {
  isHere,
  liveMatch,
  type Match,
  type Member,
  memberOf,
  playersOf,
  seatOf,
  type Sitter,
  type StandbyRecord,
  type TableState,
  turnOf,
} from "../state/state.ts";

const BEST_SHOWN = 5;

type Own = Snapshot["own"];
export type Crowd = Pick<Snapshot["table"], "spectators" | "watching">;
type Shown = Pick<Match, "id" | "plan" | "sitters" | "state" | "moves" | "startedAt" | "endedAt">;

export const WATCHING: Own = {
  seat: null,
  following: null,
  ranked: false,
  view: null,
  ending: null,
};

const namesOf = remembered((sitters: readonly Sitter[]) => sitters.map(({ name }) => name));

export function matchPart(match: Shown, rules: Rules, openBoards: boolean): Snapshot["state"] {
  const status = rules.status(match.state);
  const turn = new Set(turnOf(status));
  return {
    game: match.plan.game,
    status: status.over ? "over" : "playing",
    view: rules.view(match.state, openBoards),
    match: match.id,
    moves: match.moves,
    players: namesOf(match.sitters),
    acting: match.sitters.map((_, seat) => Number(turn.has(seat))),
    placings: status.over ? status.placings : null,
    lanes: rules.lanes?.(match.state) ?? null,
    startedAt: match.startedAt,
    endedAt: match.endedAt,
    closesAt: null,
    paused: false,
    ending: null,
  };
}

const shownMatch = remembered(
  (match: Match, services: Services, openBoards: boolean): Snapshot["state"] => {
    const rules = rulesOf(services.games.get(match.plan.game), match.plan.options);
    const shown = matchPart(match, rules, openBoards);
    if (match.endedAt === null) return shown;
    const { category, sheet } = rules.outcome(match.state, 0);
    const ending = {
      verdict: rules.verdict(match.state, shown.players),
      seed: match.seed,
      category,
      best: services.records.best(match.plan.game, category, BEST_SHOWN),
      answer: sheet?.answer ?? null,
      clue: sheet?.clue ?? null,
    };
    if (!match.plan.options.lesson) return { ...shown, ending };
    return match.plan.options.unranked || match.sitters.length === 1
      ? withoutRanks(shown, ending)
      : { ...shown, ending: { ...ending, best: [] } };
  },
);

/** All who finished share first place, and nobody is named. */
function withoutRanks(
  shown: Snapshot["state"],
  ending: NonNullable<Snapshot["state"]["ending"]>,
): Snapshot["state"] {
  const placings = (shown.placings ?? []).toSorted((a, b) =>
    Number(b.finished) - Number(a.finished) || a.seat - b.seat
  );
  const solved = placings.filter(({ finished }) => finished).length;
  return {
    ...shown,
    placings: placings.map((each) => ({ ...each, place: each.finished ? 1 : solved + 1 })),
    ending: { ...ending, best: [], verdict: `It was ${ending.answer}.` },
  };
}

export function statePart(
  state: TableState,
  services: Services,
  openBoards: boolean,
): Snapshot["state"] {
  const { match } = state;
  if (!match) return lobbyPart(state);
  const closesAt = Math.min(...state.deadlines.filter(endsMatch).map(({ at }) => at));
  const paused = state.paused && match.endedAt === null;
  return {
    ...shownMatch(match, services, openBoards),
    paused,
    closesAt: isFinite(closesAt) && !match.plan.options.unranked ? closesAt : null,
  };
}

function lobbyPart(state: TableState): Snapshot["state"] {
  const { series } = state;
  return {
    game: isRunning(series) ? series.rounds[0].game : state.plan.game,
    status: "lobby",
    view: null,
    match: null,
    moves: 0,
    players: playersOf(state).map(({ name }) => name),
    acting: [],
    placings: null,
    lanes: null,
    startedAt: 0,
    endedAt: 0,
    closesAt: null,
    paused: false,
    ending: null,
  };
}

export function seatIn(state: TableState, { games }: Services, id: string): number | null {
  const { match } = state;
  if (match) return seatOf(match, id, rulesOf(games.get(match.plan.game), match.plan.options));
  const seat = playersOf(state).findIndex((member) => member.id === id);
  return seat === -1 ? null : seat;
}

/** A spectator follows a racer only where they may see that racer's view. */
export function ownPart(
  state: TableState,
  { games }: Services,
  seat: number | null,
  wanted: number | null,
): Own {
  const { match } = state;
  if (!match) return { ...WATCHING, seat };
  const game = games.get(match.plan.game);
  const rules = rulesOf(game, match.plan.options);
  const status = rules.status(match.state);
  const usual = status.over ? status.placings[0].seat : 0;
  const mayFollow = rules === game.race && (status.over || state.rules.openBoards);
  const followed = mayFollow
    ? wanted !== null && wanted < match.sitters.length ? wanted : usual
    : null;
  const shown = seat ?? (followed === usual ? null : followed);
  return {
    seat,
    ranked: isRanked(match, seat),
    following: rules === game.race ? seat ?? followed : null,
    view: shown === null ? null : rules.ownView?.(match.state, shown) ?? null,
    ending: !status.over ? null : {
      share: seat === null ? null : sharesOf(match, rules)[seat],
      canReview: seat !== null && game.review !== undefined,
    },
  };
}

/** A daily puzzle that does not count says so, or a second try would pass for the first. */
const sharesOf = remembered((match: Match, rules: Rules) =>
  match.sitters.map((_, seat) => {
    const text = rules.share?.(match.state, seat) ?? null;
    const isPractice = !isRanked(match, seat) && rules.outcome(match.state, seat).once;
    return text && isPractice ? text.replace(/.*/, "$& (practice)") : text;
  })
);

export function tablePart(
  state: TableState,
  { games }: Services,
  crowd: Crowd,
  volunteers: readonly string[],
): Snapshot["table"] {
  const { plan, rules, startsAt, series, paused } = state;
  return {
    players: people(state.members, state.points, state.match?.sitters),
    ...crowd,
    plan: shownPlan(plan, games),
    rules,
    startsAt,
    paused,
    volunteers,
    standby: standbyInfo(state),
    series: series && seriesInfo(series, liveMatch(state) !== null),
    nextAt: series && (state.deadlines.find(({ kind }) => kind === "deal")?.at ?? null),
  };
}

const shownPlan = remembered((plan: Plan, games: Services["games"]): Plan => (
  { ...plan, options: withoutSpoilers(games.about(plan.game)?.options ?? {}, plan.options) }
));

function standbyInfo(state: TableState): StandbyInfo | null {
  if (!state.standby) return null;
  const { person, url, ready } = state.standby;
  const { name } = memberOf(state, person.id) ?? person;
  return { name, url, ready, key: keyWhile(state.standby, state.ownerKey), epoch: state.epoch };
}

const keyWhile = remembered((_: StandbyRecord, ownerKey: string) => knockKey({ ownerKey }));

/** The seated members, then bots. Friends at one screen stand in for the member they share. */
const people = remembered(
  (
    members: readonly Member[],
    points: TableState["points"],
    sitters: readonly Sitter[] | undefined,
  ): Person[] => {
    const extras = sitters?.filter(({ id, member }) => id !== member) ?? [];
    const seated = members.filter(({ id, seated }) =>
      seated && !extras.some(({ member }) => member === id)
    );
    return [
      ...seated.map((each) => ({
        name: each.name,
        points: points[each.id] ?? 0,
        owner: each.owner,
        away: !isHere(each),
      })),
      ...extras.map(({ id, name }) => ({
        name,
        points: points[id] ?? 0,
        owner: false,
        away: false,
      })),
    ];
  },
);

const seriesInfo = remembered((series: Series, inPlay: boolean): SeriesInfo => {
  const { id, kind, title, rounds, results, entrants, unranked = false } = series;
  const round = rounds.at(results.length);
  return {
    id,
    kind,
    title,
    unranked,
    round: results.length + Number(!!round),
    rounds: rounds.length,
    playing: round
      ? {
        game: round.game,
        how: round.how,
        seconds: unranked ? 0 : Number(round.options.seconds ?? 0),
        clue: inPlay ? round.clue ?? null : null,
      }
      : null,
    phase: inPlay ? "playing" : round ? "waiting" : "final",
    teams: TEAMS.slice(0, series.teams).map((team, at) => (
      { ...team, members: inTeam(entrants, at).map(({ name }) => name) }
    )),
  };
});
