// Turns a plan into a match or a series. Dealing may be slow, so it happens before the step.
import { localDate } from "../core/text/calendar.ts";
import { type About, rulesOf } from "../core/game.ts";
import { type Options, type OptionSpecs, parseOptions, withoutSpoilers } from "../core/options.ts";
import { randomHex } from "../core/random.ts";
import { DONE, ok, refuse, type Result } from "../core/result.ts";
import { FORMAT, MAX_SEATS, PARTY_OPTIONS, seed as SEED } from "../core/shared_options.ts";
import type { Plan } from "../protocol/messages.ts";
import { type Candidate, lineUp, NOBODY_SEATED, playersAround } from "./people/lineup.ts";
import type { Services } from "./ports.ts";
import { isTaught } from "./series/lesson.ts";
import { isSeries, seriesFor, seriesOf } from "./series/rounds.ts";
import { isRunning, type Series, withPlayers } from "./series/series.ts";
import { type Deal, liveMatch, memberOf, type TableState } from "./state/state.ts";
import type { Command } from "./state/step.ts";

type Company = { around: readonly Candidate[]; dealer: string | null; round: number };

/** The command that starts a plan at this table. */
export async function startCommand(
  services: Services,
  state: TableState,
  plan: Plan,
  dealer: string | null,
): Promise<Result<Command>> {
  const company = companyAt(state, dealer);
  if (plan.series === "lesson") return lessonCommand(services, state, plan);
  if (!isSeries(plan)) return beginning(await deal(services, plan, company), state);
  const laidOut = await layOut(services, plan, company);
  if (!laidOut.ok) return laidOut;
  const series = withPlayers(laidOut.value.series, company.around);
  return ok({ type: "beginSeries", series, plan: laidOut.value.plan });
}

/** The command for a "deal" deadline: the next round, or the start of a table that has filled. */
export async function dueCommand(services: Services, state: TableState): Promise<Result<Command>> {
  const { series } = state;
  if (!isRunning(series) || liveMatch(state)) {
    return startCommand(services, state, state.plan, null);
  }
  const company = companyAt(state, null);
  const dealt = await deal(services, series.rounds[series.results.length], company);
  if (!dealt.ok || series.kind !== "lesson") return beginning(dealt, state);
  // The match is saved as a lesson's, so that it leaves no records and only the owner can replay it.
  const { game, options } = dealt.value.plan;
  const plan = { game, options: { ...options, lesson: true, unranked: !!series.unranked } };
  return beginning(ok({ ...dealt.value, plan }), state);
}

async function lessonCommand(
  { jobs }: Services,
  state: TableState,
  given: Plan,
): Promise<Result<Command>> {
  const seed = String(given.options.seed || randomHex(16));
  const lesson = await jobs.lesson({ plan: given, seed, file: state.launch.wordsFile });
  if (!lesson.ok) return lesson;
  const { title, plan, rounds, notes } = lesson.value;
  const players = playersAround(state, state.now).filter(({ owner }) => !owner || !isTaught(plan));
  if (players.length === 0) {
    return isTaught(plan)
      ? refuse("No pupil has joined yet. Start once they have.")
      : NOBODY_SEATED;
  }
  const series = withPlayers(seriesOf(plan, title, rounds), players);
  const shown = { ...plan, options: withoutSpoilers({ seed: SEED }, plan.options) };
  return ok({ type: "beginSeries", series, plan: shown, notes });
}

/** The same puzzle from its start, for those of its players who still have seats. */
export function restartCommand({ games }: Services, state: TableState): Result<Command> {
  const { match, round } = state;
  if (!match) return refuse("There is no match to restart yet.");
  if (isRunning(state.series)) return refuse("A round cannot be played twice. /next skips it.");
  if (match.plan.options.lesson) {
    return refuse("A lesson is played again whole: /again, or /missed.");
  }
  const sitters = match.sitters.filter(({ id, member }) =>
    member === null ||
    (member !== id ? !memberOf(state, member)?.removed : memberOf(state, id)?.seated)
  );
  if (sitters.every(({ member }) => member === null)) {
    return refuse("Its players have left. Start a new match.");
  }
  const rules = rulesOf(games.get(match.plan.game), match.plan.options);
  const first = rules.reseat?.(match.first, sitters.map(({ name }) => name)) ?? match.first;
  // A puzzle that counts once is not spent by going back to where it already stands.
  const isUnspent = liveMatch(state)?.moves === 0 && rules.outcome(first, 0).once !== null;
  const ranked = isUnspent && match.ranked;
  const deal = { id: randomHex(5), plan: match.plan, seed: match.seed, sitters, ranked, first };
  const unrankedSeats = match.unrankedSeats.map((seat) => sitters.indexOf(match.sitters[seat]));
  return ok({ type: "begin", deal, repeat: !isUnspent || match.repeat, unrankedSeats, round });
}

/** Whether a plan could be dealt, for telling someone before any guest has come. */
export async function checkPlan(
  services: Services,
  plan: Plan,
  seats: number,
): Promise<Result<void>> {
  const around = Array.from({ length: seats }, (_, at) => {
    return { id: String(at), name: `Player ${at}`, awaySince: null, lastRound: 0 };
  });
  const company = { around, dealer: null, round: 0 };
  const dealt = await (isSeries(plan) ? layOut : deal)(services, plan, company);
  return dealt.ok ? DONE : dealt;
}

function companyAt(state: TableState, dealer: string | null): Company {
  return { around: playersAround(state, state.now), dealer, round: state.round };
}

function beginning(dealt: Result<Deal>, { round }: TableState): Result<Command> {
  return dealt.ok ? ok({ type: "begin", deal: dealt.value, repeat: false, round }) : dealt;
}

/** The first round is dealt on trial, so that impossible options are refused before the countdown. */
async function layOut(
  services: Services,
  plan: Plan,
  company: Company,
): Promise<Result<{ series: Series; plan: Plan }>> {
  const { about } = await services.games.load(plan.game);
  const specs = plan.series === "party" ? PARTY_OPTIONS : specsOf(about);
  const options = parseOptions(specs, plan.options);
  if (!options.ok) return options;
  if (company.around.length === 0) return NOBODY_SEATED;
  const series = seriesFor({ ...plan, options: options.value }, about, services.games.abouts);
  if (!series.ok) return series;
  const trial = await deal(services, series.value.rounds[0], company);
  if (!trial.ok) return trial;
  const shown = { ...plan, options: withoutSpoilers(specs, options.value) };
  return ok({ series: series.value, plan: shown });
}

async function deal(services: Services, given: Plan, company: Company): Promise<Result<Deal>> {
  const { about, race } = await services.games.load(given.game);
  const checked = checkOptions(about, given.options);
  if (!checked.ok) return checked;
  const options = checked.value;
  const seats = options.race && race ? MAX_SEATS : about.maxSeats;
  const sitters = lineUp(seats, options, company.around, company.dealer);
  if (!sitters.ok) return sitters;
  const seed = String(options.seed || randomHex(16));
  const first = await services.jobs.setUp({
    plan: { game: about.id, options },
    names: sitters.value.map(({ name }) => name),
    seed,
    today: localDate(services.clock.date()),
    round: company.round,
  });
  if (!first.ok) return first;
  const plan = { game: about.id, options: withoutSpoilers(about.options, options) };
  const ranked = Object.entries(options).every(([name, value]) => name in plan.options || !value);
  return ok({ id: randomHex(5), plan, seed, sitters: sitters.value, ranked, first: first.value });
}

function checkOptions(about: About, given: Options): Result<Options> {
  const parsed = parseOptions(specsOf(about), given);
  if (!parsed.ok || !parsed.value.race) return parsed;
  const name = Object.keys(about.options)
    .find((name) => about.options[name].notInRace && parsed.value[name]);
  if (!name) return parsed;
  const { label } = about.options[name];
  return refuse(`${label} (--${name}) takes turns, so it cannot be part of a race or a series.`);
}

function specsOf({ options }: About): OptionSpecs {
  return { ...options, ...FORMAT };
}
