// Requests that only ask. Each is answered to the asker alone.
import { offered } from "../../core/options.ts";
import { localDate } from "../../core/text/calendar.ts";
import type { Report } from "../../core/report.ts";
import { DONE, ok, refuse, type Result } from "../../core/result.ts";
import type { HostMessage, MatchSummary } from "../../protocol/messages.ts";
import type { RequestOf } from "../../protocol/requests.ts";
import { dayOf } from "../history/streaks.ts";
import { tell } from "../people/audience.ts";
import { tidyName } from "../people/names.ts";
import type { StatsQuery } from "../ports.ts";
import { questionFor } from "../questions.ts";
import { pupilReport } from "../series/lesson.ts";
import { resultsReport } from "../series/results.ts";
import type { Series } from "../series/series.ts";
import { standingsOf } from "../series/standings.ts";
import { seatFor } from "../state/match.ts";
import { liveMatch, seatOf } from "../state/state.ts";
import type { Asker, Handlers } from "./asker.ts";

const NO_SERIES = refuse("This table has played no series yet.");

export const QUERIES = {
  hint,
  replay,
  ping: (asker) => answer(asker, { type: "pong" }),
  games(asker) {
    const { games: { abouts }, withChoices } = asker.services;
    return answer(asker, {
      type: "games",
      games: abouts.map((about) => ({ ...about, options: offered(about.options) }))
        .map((about) => asker.guest.person.owner ? withChoices(about) : about),
    });
  },
  standings(asker) {
    const series = latestSeries(asker);
    return series ? answer(asker, standingsOf(series)) : NO_SERIES;
  },
  async report(asker, request) {
    const made = await makeReport(asker, request);
    return made.ok ? answer(asker, { type: "report", ...made.value }) : made;
  },
  async home(asker) {
    const { guest: { person }, services: { jobs, clock } } = asker;
    if (!person.owner) return refuse("Only the table's owner can see what its computer holds.");
    const home = await jobs.home({ player: person.name, today: localDate(clock.date()) });
    return home.ok ? answer(asker, home.value) : home;
  },
  async replays(asker) {
    const listed = replayable(asker);
    const told = await asker.services.jobs.results(listed);
    const live = liveMatch(asker.commits.state)?.plan.game;
    const matches = listed.map((match, at) =>
      told.ok && match.game !== live ? told.value[at] : match
    );
    return answer(asker, { type: "replays", matches });
  },
} satisfies Partial<Handlers>;

async function hint(asker: Asker): Promise<Result<void>> {
  const { commits, services, guest } = asker;
  const place = seatFor(commits.state, guest.person.id, undefined, commits);
  if (!place.ok) return place;
  const { match, seat } = place.value;
  if (match.sitters.length > 1) return refuse("Hints are for solo matches.");
  const advice = await services.jobs.advise(questionFor(match, seat, commits.rulesFor));
  if (!advice.ok) return advice;
  if (match.id !== liveMatch(commits.state)?.id) {
    return refuse("The match ended before the hint was ready.");
  }
  commits.run({ type: "unrank" });
  return answer(asker, { type: "hint", ...advice.value });
}

async function replay(asker: Asker, { match, step }: RequestOf<"replay">): Promise<Result<void>> {
  const { services, commits } = asker;
  const listed = replayable(asker).find(({ id }) => id === match);
  if (!listed) return refuse("This table has no such finished match.");
  const frame = await services.jobs.replay({ match, step });
  // A restart or a daily word deals the same puzzle again, and its replay shows the answer.
  if (liveMatch(commits.state)?.plan.game === listed.game) {
    return refuse(
      `A ${
        services.games.about(listed.game)?.title
      } replay could spoil this match. Watch it afterwards.`,
    );
  }
  return frame.ok ? answer(asker, frame.value) : frame;
}

async function makeReport(
  asker: Asker,
  { topic, name }: RequestOf<"report">,
): Promise<Result<Report>> {
  switch (topic) {
    case "scores":
      return await asker.services.jobs.scores(null);
    case "stats":
      return await asker.services.jobs.stats(statsQuery(asker, name));
    case "results":
      return results(asker);
    case "review":
      return await review(asker);
  }
}

function statsQuery(asker: Asker, name: string | undefined): StatsQuery {
  const { state, rulesFor } = asker.commits;
  const { person } = asker.guest;
  const seat = ownSeat(asker);
  const ownName = state.match && seat !== null ? state.match.sitters[seat].name : person.name;
  const live = liveMatch(state);
  return {
    player: name ? tidyName(name) : ownName,
    today: localDate(asker.services.clock.date()),
    dayInPlay: live && dayOf(rulesFor(live.plan).outcome(live.first, 0)),
    shown: state.shown,
    owner: person.owner ? ownName : null,
  };
}

async function review(asker: Asker): Promise<Result<Report>> {
  const { state: { match }, rulesFor } = asker.commits;
  const seat = ownSeat(asker);
  if (!match || match.endedAt === null || seat === null) {
    return refuse("A review follows a match you played.");
  }
  return await asker.services.jobs.review(questionFor(match, seat, rulesFor));
}

function ownSeat({ commits: { state: { match }, rulesFor }, guest }: Asker): number | null {
  return match && seatOf(match, guest.person.id, rulesFor(match.plan));
}

/** Alone at their own computer, the owner has every match on it. */
function replayable({ services, commits, broadcast, guest }: Asker): MatchSummary[] {
  const isAlone = guest.person.owner && !broadcast.invitation;
  if (isAlone) return services.matches.finished();
  return services.tables.finishedAt(commits.state.id).filter(({ isLesson }) =>
    guest.person.owner || !isLesson
  );
}

function results(asker: Asker): Result<Report> {
  const [series, { person }] = [latestSeries(asker), asker.guest];
  if (!series) return NO_SERIES;
  return series.kind === "lesson" && !person.owner
    ? pupilReport(series, person.id)
    : ok(resultsReport(series, asker.services.games.abouts));
}

function latestSeries({ commits: { state }, services }: Asker): Series | null {
  return state.series ?? services.tables.seriesAt(state.id);
}

function answer({ commits, guest }: Asker, message: HostMessage): Result<void> {
  commits.after(() => tell(guest, message));
  return DONE;
}
