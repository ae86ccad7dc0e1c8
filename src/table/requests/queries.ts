// Requests that only ask. Each is answered to its sender alone.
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
import { liveMatch, onceOf, seatOf } from "../state/state.ts";
import type { Context, Handlers } from "./context.ts";

const NO_SERIES = refuse("This table has played no series yet.");

export const QUERIES = {
  hint,
  replay,
  ping: (context) => answer(context, { type: "pong" }),
  games(context) {
    const { games: { abouts }, withChoices } = context.services;
    const games = abouts
      .map((about) => ({ ...about, options: offered(about.options) }))
      .map((about) => context.guest.person.owner ? withChoices(about) : about);
    return answer(context, { type: "games", games });
  },
  standings(context) {
    const series = latestSeries(context);
    return series ? answer(context, standingsOf(series)) : NO_SERIES;
  },
  async report(context, request) {
    const made = await makeReport(context, request);
    return made.ok ? answer(context, { type: "report", ...made.value }) : made;
  },
  async home(context) {
    const { guest: { person }, services: { jobs, clock } } = context;
    if (!person.owner) return refuse("Only the table's owner can see what its computer holds.");
    const home = await jobs.home({ player: person.name, today: localDate(clock.date()) });
    return home.ok ? answer(context, home.value) : home;
  },
  async replays(context) {
    const listed = replayable(context);
    const told = await context.services.jobs.results(listed);
    const live = liveMatch(context.commits.state)?.plan.game;
    const matches = listed.map((match, at) =>
      told.ok && match.game !== live ? told.value[at] : match
    );
    return answer(context, { type: "replays", matches });
  },
} satisfies Partial<Handlers>;

async function hint(context: Context): Promise<Result<void>> {
  const { commits, services, guest } = context;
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
  return answer(context, { type: "hint", ...advice.value });
}

async function replay(
  context: Context,
  { match, step }: RequestOf<"replay">,
): Promise<Result<void>> {
  const { services, commits } = context;
  const listed = replayable(context).find(({ id }) => id === match);
  if (!listed) return refuse("This table has no such finished match.");
  const frame = await services.jobs.replay({ match, step });
  // A restart or a daily word deals the same puzzle again, and its replay shows the answer.
  if (liveMatch(commits.state)?.plan.game === listed.game) {
    const title = services.games.about(listed.game)?.title;
    return refuse(`A ${title} replay could spoil this match. Watch it afterwards.`);
  }
  return frame.ok ? answer(context, frame.value) : frame;
}

async function makeReport(
  context: Context,
  { topic, name }: RequestOf<"report">,
): Promise<Result<Report>> {
  switch (topic) {
    case "scores":
      return await context.services.jobs.scores(null);
    case "stats":
      return await context.services.jobs.stats(statsQuery(context, name));
    case "results":
      return results(context);
    case "review":
      return await review(context);
  }
}

function statsQuery(context: Context, name: string | undefined): StatsQuery {
  const { state, rulesFor } = context.commits;
  const { person } = context.guest;
  const seat = ownSeat(context);
  const ownName = state.match && seat !== null ? state.match.sitters[seat].name : person.name;
  const live = liveMatch(state);
  return {
    player: name ? tidyName(name) : ownName,
    today: localDate(context.services.clock.date()),
    dayInPlay: live && dayOf({ once: onceOf(live, rulesFor) }),
    shown: state.shown,
    owner: person.owner ? ownName : null,
  };
}

async function review(context: Context): Promise<Result<Report>> {
  const { state: { match }, rulesFor } = context.commits;
  const seat = ownSeat(context);
  if (!match || match.endedAt === null || seat === null) {
    return refuse("A review follows a match you played.");
  }
  return await context.services.jobs.review(questionFor(match, seat, rulesFor));
}

function ownSeat({ commits: { state: { match }, rulesFor }, guest }: Context): number | null {
  return match && seatOf(match, guest.person.id, rulesFor(match.plan));
}

/** Alone at their own computer, the owner has every match on it. */
function replayable({ services, commits, broadcast, guest }: Context): MatchSummary[] {
  const isAlone = guest.person.owner && !broadcast.invitation;
  if (isAlone) return services.matches.finished();
  const atThisTable = services.tables.finishedAt(commits.state.id);
  return atThisTable.filter(({ isLesson }) => guest.person.owner || !isLesson);
}

function results(context: Context): Result<Report> {
  const { person } = context.guest;
  const series = latestSeries(context);
  if (!series) return NO_SERIES;
  return series.kind === "lesson" && !person.owner
    ? pupilReport(series, person.id)
    : ok(resultsReport(series, context.services.games.abouts));
}

function latestSeries({ commits: { state }, services }: Context): Series | null {
  return state.series ?? services.tables.seriesAt(state.id);
}

function answer({ commits, guest }: Context, message: HostMessage): Result<void> {
  commits.after(() => tell(guest, message));
  return DONE;
}
