// What a worker thread runs.
import { type Game, type Listing, loadGames } from "../core/game.ts";
import { GuessIndex } from "../core/mark_table.ts";
import { DONE, messageOf, ok, refuse, type Result } from "../core/result.ts";
import { bestPaths } from "../solver/search.ts";
import { createLexicon } from "../words/lexicon.ts";
import type { Answer, Briefing, Job, Trade, Trades } from "./jobs.ts";
import { advise, review } from "./questions.ts";

type Hand<Of extends Trade> = (job: Job<Of>) => Answer<Of>;
type Training = { [Of in Trade]: (brief: Trades[Of]["brief"]) => Hand<Of> };

export async function serveJobs(catalog: readonly Listing[]): Promise<void> {
  const games = await loadGames(catalog);
  self.onmessage = ({ data: briefing }: MessageEvent<Briefing<Trade>>): void => {
    const work = handFor(games, briefing);
    self.onmessage = ({ data: job }: MessageEvent<Job<Trade>>): void =>
      self.postMessage(attempt(() => work(job)));
  };
  self.postMessage(DONE);
}

/** Deno would print an uncaught error, stack and all, over the player's screen. */
function attempt<Value>(work: () => Value): Result<Value> {
  try {
    return ok(work());
  } catch (error) {
    return refuse(messageOf(error));
  }
}

function handFor<Of extends Trade>(
  games: readonly Game[],
  { trade, brief }: Briefing<Of>,
): Hand<Of> {
  const training: Training = {
    advise: ({ ownWords }) => (question) => advise(games, createLexicon(ownWords), question),
    review: ({ ownWords }) => (question) => review(games, createLexicon(ownWords), question),
    solve({ guesses, breadth }) {
      const index = new GuessIndex(guesses);
      return (answers) => bestPaths(index, answers, breadth);
    },
  };
  return training[trade](brief);
}
