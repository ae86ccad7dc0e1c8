// A series: its rounds, who plays in which team, and what each round brought.
import type { Rules } from "../../core/game.ts";
import type { Json } from "../../core/json.ts";
import { least } from "../../core/least.ts";
import type { Options } from "../../core/options.ts";
import type { Placing } from "../../core/placings.ts";
import { ok, refuse, type Result } from "../../core/result.ts";
import { listOf } from "../../core/text/wording.ts";
import type { SeriesInfo } from "../../protocol/messages.ts";
import { scoreFor } from "../../protocol/scoring.ts";

export const TEAMS = [
  { name: "Otters", colour: "#2f6fae" },
  { name: "Foxes", colour: "#b8501b" },
  { name: "Frogs", colour: "#33703f" },
  { name: "Moths", colour: "#7d4fa8" },
  { name: "Bees", colour: "#8a6a00" },
  { name: "Robins", colour: "#b3264b" },
  { name: "Herons", colour: "#1c7379" },
  { name: "Badgers", colour: "#5c5650" },
] as const;

const MOST_PRACTISED = 1000;

/** Its options may hold a word or a seed, so only `game` and `how` are told in advance. */
export type Round = {
  readonly game: string;
  readonly options: Options;
  readonly how: string;
  readonly clue?: string | null;
};

export type Entrant = {
  readonly id: string;
  readonly name: string;
  readonly team: number | null;
  /** Out of the standings and their team, though the sheet keeps what they played. */
  readonly removed?: boolean;
};

export type Performance = {
  readonly id: string;
  readonly place: number;
  readonly finished: boolean;
  readonly score: number;
  readonly tries: number;
  /** How far into the round they last acted. Null if they never did. */
  readonly ms: number | null;
  readonly guesses: readonly string[];
  readonly wrong: readonly string[];
};

export type RoundResult = {
  readonly game: string;
  readonly answer: string | null;
  readonly clue: string | null;
  /** Best first. */
  readonly performances: readonly Performance[];
};

export type Series = Pick<SeriesInfo, "id" | "kind" | "title"> & {
  readonly rounds: readonly Round[];
  /** How many there are, or 0. */
  readonly teams: number;
  readonly entrants: readonly Entrant[];
  readonly results: readonly RoundResult[];
  /** Of a lesson. In practice, a round that nobody finished comes again at the end. */
  readonly practice?: boolean;
  readonly unranked?: boolean;
};

type Named = { readonly id: string; readonly name: string };

type Played = {
  readonly plan: { readonly game: string };
  readonly state: Json;
  readonly sitters: readonly Named[];
  readonly plays: readonly number[];
  readonly actedAt: readonly (number | null)[];
};

/** Whether it has rounds to come, or one in play. */
export function isRunning(
  series: Series | null,
): series is Series & { readonly rounds: { 0: Round } } {
  return series !== null && series.results.length < series.rounds.length;
}

export function hasPlayed(series: Series | null, id: string): boolean {
  return series?.results.some(({ performances }) => performances.some((each) => each.id === id)) ??
    false;
}

function hasMoved({ results }: Series, id: string): boolean {
  return results.some(({ performances }) =>
    performances.some((each) => each.id === id && each.ms !== null)
  );
}

/** Each player without a team joins the smallest. */
export function withPlayers(series: Series, players: readonly Named[]): Series {
  const entrants = new Map(series.entrants.map((each) => [each.id, each]));
  const teams = [...Array(series.teams).keys()];
  for (const { id, name } of players) {
    const known = entrants.get(id);
    const team = known?.team ?? least(teams, (team) => inTeam([...entrants.values()], team).length);
    entrants.set(id, { id, name, ...known, team: team ?? null });
  }
  return { ...series, entrants: [...entrants.values()] };
}

/** Whoever gave up their seat with no move made leaves their team, whose mean they would lower. */
export function withRoundDealt(series: Series, players: readonly Named[]): Series {
  const entrants = series.entrants.flatMap((entrant) => {
    if (players.some(({ id }) => id === entrant.id) || hasMoved(series, entrant.id)) return entrant;
    return hasPlayed(series, entrant.id) ? { ...entrant, team: null } : [];
  });
  return withPlayers({ ...series, entrants }, players);
}

export function inTeam(entrants: readonly Entrant[], team: number): Entrant[] {
  return entrants.filter((each) => each.team === team && !each.removed);
}

/** A team is given by its name or its number. -1 if the series has no such team. */
export function teamNamed(series: Series | null, typed: string): number {
  return TEAMS.slice(0, series?.teams ?? 0).findIndex(({ name }, at) =>
    [name.toLowerCase(), String(at + 1)].includes(typed.trim().toLowerCase())
  );
}

export function withTeamChanged(series: Series, id: string, typed: string): Result<Series> {
  const names = TEAMS.slice(0, series.teams).map(({ name }) => name);
  if (names.length === 0) return refuse("This series has no teams.");
  const team = teamNamed(series, typed);
  if (team === -1) return refuse(`There is no such team. Choose ${listOf(names, "or")}.`);
  if (series.entrants.some((each) => each.id === id)) return ok(withEntrant(series, id, { team }));
  return refuse("They get a team when they play their first round. Change it then.");
}

export function withResult(
  series: Series,
  match: Played,
  rules: Rules,
  placings: readonly Placing[],
): Series {
  const lanes = rules.lanes?.(match.state);
  const sheets = match.sitters.map((_, seat) => rules.outcome(match.state, seat).sheet);
  const performances = placings.map(({ seat, place, finished }): Performance => ({
    id: match.sitters[seat].id,
    place,
    finished,
    score: scoreFor({ place, finished }, placings.length, lanes?.[seat].progress ?? 0),
    tries: match.plays[seat],
    ms: match.actedAt[seat],
    guesses: sheets[seat]?.guesses ?? [],
    wrong: sheets[seat]?.wrong ?? [],
  }));
  const { answer = null, clue = null } = sheets[0] ?? {};
  const comesAgain = series.practice && !placings.some(({ finished }) => finished) &&
    series.rounds.length < MOST_PRACTISED;
  return {
    ...series,
    rounds: comesAgain ? [...series.rounds, series.rounds[series.results.length]] : series.rounds,
    results: [...series.results, { game: match.plan.game, answer, clue, performances }],
  };
}

export function withEntrant(series: Series, id: string, changes: Partial<Entrant>): Series {
  const entrants = series.entrants.map((each) => each.id === id ? { ...each, ...changes } : each);
  return { ...series, entrants };
}
