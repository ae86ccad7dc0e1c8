// Lays out the rounds of a series from a plan.
import type { About } from "../../core/game.ts";
import { type Options, withoutSpoilers } from "../../core/options.ts";
import { randomHex } from "../../core/random.ts";
import { ok, refuse, type Result } from "../../core/result.ts";
import { digestOf } from "../../core/secrets.ts";
import type { Plan } from "../../protocol/messages.ts";
import type { Round, Series } from "./series.ts";

/** About twenty minutes. */
const PARTY_ROUNDS = 10;

export function isSeries({ series, options }: Plan): boolean {
  return series !== undefined || Boolean(options.rounds || options.teams);
}

/** The plan's options have been checked. */
export function seriesFor(plan: Plan, about: About, abouts: readonly About[]): Result<Series> {
  const { options } = plan;
  const daily = Object.keys(options).find((name) => about.options[name]?.onceADay && options[name]);
  if (daily && Number(options.rounds) > 1) {
    return refuse(
      `${about.options[daily].label} (--${daily}) is one puzzle, so it makes one round.`,
    );
  }
  const rounds = plan.series === "party"
    ? partyRounds(options, abouts)
    : plainRounds(options, about);
  return ok(seriesOf(plan, plan.series === "party" ? "Party" : about.title, rounds));
}

export function seriesOf(
  { series, options }: Plan,
  title: string,
  rounds: readonly Round[],
): Series {
  return {
    id: randomHex(5),
    kind: series ?? "rounds",
    title,
    teams: Number(options.teams),
    rounds: rounds.map((round, at) =>
      raced(round, options.seed && digestOf(`${at}:${options.seed}`))
    ),
    entrants: [],
    results: [],
    ...series === "lesson" && { practice: !!options.practice, unranked: !!options.unranked },
  };
}

/** Each round's seed is shown at its end, so it must not lead to the next one's. */
function raced(round: Round, seed: Options[string]): Round {
  return { ...round, options: { ...round.options, race: true, ...seed ? { seed } : {} } };
}

/** A chosen word lasts one match. */
function plainRounds(options: Options, { id, how, options: specs }: About): Round[] {
  return Array.from({ length: Number(options.rounds) || 1 }, (_, at) => (
    { game: id, how, options: at === 0 ? options : withoutSpoilers(specs, options) }
  ));
}

function partyRounds(options: Options, abouts: readonly About[]): Round[] {
  const games = abouts.flatMap(({ id, how, party }) => party?.length ? { id, how, party } : []);
  return Array.from({ length: Number(options.rounds) || PARTY_ROUNDS }, (_, at) => {
    const { id, how, party } = games[at % games.length];
    const round = party[Math.floor(at / games.length) % party.length];
    const seconds = options.seconds || round.seconds;
    return { game: id, how: round.how ?? how, options: { ...round.options, seconds } };
  });
}
