// Where everyone stands in a series, worked out from its results.
import { remembered } from "../../core/lazy.ts";
import { least } from "../../core/least.ts";
import { ranked } from "../../core/placings.ts";
import { count, stopwatch } from "../../core/text/wording.ts";
import type { Honour, StandingsMessage, StandingsRow } from "../../protocol/messages.ts";
import {
  type Entrant,
  isRunning,
  type Performance,
  type RoundResult,
  type Series,
  TEAMS,
} from "./series.ts";

type Total = Entrant & {
  readonly place: number;
  readonly score: number;
  readonly own: readonly Performance[];
};

export const standingsOf = remembered((series: Series): StandingsMessage => {
  const { results } = series;
  const totals = series.unranked ? [] : totalsOf(series, results);
  const latest = new Map(results.at(-1)?.performances.map(({ id, score }) => [id, score]));
  const rows = totals.map((total): StandingsRow => {
    const { id, name, place, score } = total;
    return { name, place, score, gained: latest.get(id) ?? 0, team: teamName(total) };
  });
  const final = !isRunning(series);
  return {
    type: "standings",
    round: results.length,
    rounds: series.rounds.length,
    final,
    rows,
    teams: teamRows(rows),
    series: series.id,
    honours: final && totals.length > 1 ? honoursOf(series, totals) : [],
  };
});

export function teamName({ team }: Entrant): string | null {
  return team === null ? null : TEAMS[team].name;
}

function totalsOf({ entrants }: Series, results: readonly RoundResult[]): Total[] {
  const byId = Map.groupBy(results.flatMap(({ performances }) => performances), ({ id }) => id);
  const totals = entrants.filter(({ removed }) => !removed).map((entrant) => {
    const own = byId.get(entrant.id) ?? [];
    return { ...entrant, own, score: own.reduce((sum, { score }) => sum + score, 0) };
  });
  return ranked(totals, (a, b) => b.score - a.score);
}

/** A team scores its members' mean, so a small one is at no loss. */
function teamRows(rows: readonly StandingsRow[]): StandingsMessage["teams"] {
  const teams = [...Map.groupBy(rows, ({ team }) => team)].flatMap(([name, members]) => {
    const score = Math.round(members.reduce((sum, { score }) => sum + score, 0) / members.length);
    return name === null ? [] : { name, score };
  });
  return ranked(teams, (a, b) => b.score - a.score);
}

function honoursOf(series: Series, totals: readonly Total[]): Honour[] {
  const halfway = totalsOf(series, series.results.slice(0, Math.ceil(series.results.length / 2)));
  const fastest = ({ own }: Total): number =>
    Math.min(...own.map(({ finished, ms }) => finished ? ms ?? Infinity : Infinity));
  const climb = ({ id, place }: Total): number =>
    (halfway.find((each) => each.id === id)?.place ?? 0) - place;
  const wins = ({ own }: Total): number =>
    own.filter(({ finished, place }) => finished && place === 1).length;
  const honour = (
    title: string,
    merit: (total: Total) => number,
    tell: (merit: number) => string,
  ): Honour[] => {
    const best = least(totals, (total) => -merit(total));
    if (!best || merit(best) <= 0) return [];
    const isShared = totals.some((total) => total !== best && merit(total) === merit(best));
    return [{ title, name: best.name, detail: tell(merit(best)) + (isShared ? " (tied)" : "") }];
  };
  return [
    ...honour(
      "Fastest solve",
      (total) => 1 / (fastest(total) + 1),
      (speed) => stopwatch(1 / speed),
    ),
    ...honour("Best comeback", climb, (places) => `up ${count(places, "place")}`),
    ...honour("Most rounds won", wins, (rounds) => count(rounds, "round")),
  ];
}
