// The table's jobs, done on whichever thread this is. What goes in and comes out is plain data.
import type { WordList } from "../games/shared/entries.ts";
import type { Parts } from "../core/catalog.ts";
import { type Adviser, type Game, rulesOf } from "../core/game.ts";
import type { Json } from "../core/json.ts";
import { seededRandom } from "../core/random.ts";
import { DONE, ok, refuse } from "../core/result.ts";
import { FORMAT } from "../core/shared_options.ts";
import { suppliesFor } from "../games/catalog.ts";
import type { Plan } from "../protocol/messages.ts";
import type { Store } from "../storage/store.ts";
import { homeOf, withResults } from "../table/history/home.ts";
import type { Replay } from "../table/history/replay.ts";
import type { Jobs, Question } from "../table/ports.ts";
import { openDictionaries } from "../words/dictionaries.ts";

const REPLAYS_KEPT_OPEN = 3;

export type Sources = {
  readonly games: Parts<Game>;
  readonly store: Store;
  /** The words of the file given with `--words`, if one was. */
  readonly ownWords: WordList | null;
};

export function jobsOver(sources: Sources): Jobs {
  const lesson: Jobs["lesson"] = async (order) =>
    (await import("../words/lesson.ts")).lessonFor(order, {
      ...sources,
      dictionaries: openDictionaries(sources.store),
    });
  return { lesson, ...playingJobs(sources), ...advisingJobs(sources), ...historyJobs(sources) };
}

function playingJobs(sources: Sources): Pick<Jobs, "setUp" | "vet"> {
  const { games, store } = sources;
  return {
    async setUp({ plan, seed, ...order }) {
      const rules = rulesOf(await games.load(plan.game), plan.options);
      const options = Object.fromEntries(
        Object.entries(plan.options).filter(([name]) => !(name in FORMAT)),
      );
      const supplies = await supply(sources, plan, null);
      const previous = store.matches.lastState(plan.game);
      const random = seededRandom(seed, "setup");
      return rules.setup({ ...order, options, supplies, previous, random });
    },
    async vet({ plan, state, ...move }) {
      const rules = rulesOf(await games.load(plan.game), plan.options);
      return rules.vet?.(state, move, await supply(sources, plan, state)) ?? DONE;
    },
  };
}

function advisingJobs(sources: Sources): Pick<Jobs, "advise" | "review"> {
  const { games } = sources;
  return {
    async advise(question) {
      const game = await games.load(question.plan.game);
      return game.advise(question.view, await adviserFor(sources, question));
    },
    async review(question) {
      const game = await games.load(question.plan.game);
      const report = await game.review?.(question.view, await adviserFor(sources, question));
      return report ? ok(report) : refuse("This game has no coach.");
    },
  };
}

function historyJobs(
  { games, store }: Sources,
): Pick<Jobs, "scores" | "stats" | "home" | "results" | "replay"> {
  const reports = () => import("../table/history/reports.ts");
  let opened: { match: string; replay: Replay }[] = [];
  return {
    scores: async () => ok((await reports()).scoresReport(games.abouts, store.records)),
    stats: async (query) =>
      ok((await reports()).statsReport(await games.loadAll(), store.records, query)),
    home: async ({ player, today }) => ok(await homeOf({ games, ...store }, player, today)),
    results: async (listed) => ok(await withResults({ games, ...store }, listed)),
    async replay({ match, step }) {
      const known = opened.find((each) => each.match === match)?.replay;
      if (known) return ok(known.frame(step));
      const saved = store.matches.match(match);
      if (!saved) return refuse("That match is no longer there.");
      const { Replay } = await import("../table/history/replay.ts");
      const replay = new Replay(await games.load(saved.plan.game), saved);
      opened = [...opened, { match, replay }].slice(-REPLAYS_KEPT_OPEN);
      return ok(replay.frame(step));
    },
  };
}

function supply({ store, ownWords }: Sources, { options }: Plan, match: Json): Promise<unknown> {
  return suppliesFor(options, { ownWords, dictionaries: openDictionaries(store) }, match);
}

async function adviserFor(
  sources: Sources,
  { plan, seat, names, seed, forBot, view }: Question,
): Promise<Adviser> {
  const supplies = await supply(sources, plan, view);
  const random = seededRandom(seed, "advice");
  return { seat, names, supplies, random, botOptions: forBot ? plan.options : null };
}
