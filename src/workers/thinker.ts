import { type Advice, type Game, gameNamed } from "../core/game.ts";
import type { Lexicon } from "../core/lexicon.ts";
import type { Report } from "../core/report.ts";
import { refuse, type Result } from "../core/result.ts";
import type { Question, Thinker } from "../table/ports.ts";
import { Pool } from "./pool.ts";
import { advise, review } from "./questions.ts";

const PATIENCE_MS = 15_000;

export class InlineThinker implements Thinker {
  readonly #games: readonly Game[];
  readonly #words: Lexicon;

  constructor(games: readonly Game[], words: Lexicon) {
    this.#games = games;
    this.#words = words;
  }

  advise(question: Question): Promise<Result<Advice>> {
    return Promise.resolve(advise(this.#games, this.#words, question));
  }

  review(question: Question): Promise<Result<Report>> {
    return Promise.resolve(review(this.#games, this.#words, question));
  }
}

/**
 * Reviews have a thread of their own. Hints share one with the bots, but a match with hints has no
 * bots, so taking the newest question first puts a hint ahead of any that an old match left behind.
 */
export class ThreadedThinker implements Thinker, Disposable {
  readonly #games: readonly Game[];
  readonly #inline: Thinker;
  readonly #advisers: Pool<"advise">;
  readonly #reviewers: Pool<"review">;

  /** `entry` is the module that a worker thread starts from. None starts until it is needed. */
  constructor(games: readonly Game[], words: Lexicon, entry: string) {
    const staffing = { entry, threads: 1, patienceMs: PATIENCE_MS };
    const brief = { ownWords: words.ownWords };
    this.#games = games;
    this.#inline = new InlineThinker(games, words);
    this.#advisers = new Pool({ ...staffing, newestFirst: true }, { trade: "advise", brief });
    this.#reviewers = new Pool(staffing, { trade: "review", brief });
  }

  advise(question: Question): Promise<Result<Advice>> {
    if (!this.#isSlow(question)) return this.#inline.advise(question);
    return withSecondTry(() => this.#advisers.run(question));
  }

  review(question: Question): Promise<Result<Report>> {
    if (!this.#isSlow(question)) return this.#inline.review(question);
    return withSecondTry(() => this.#reviewers.run(question));
  }

  [Symbol.dispose](): void {
    this.#advisers[Symbol.dispose]();
    this.#reviewers[Symbol.dispose]();
  }

  #isSlow({ game }: Question): boolean {
    return gameNamed(this.#games, game)?.about.slowAdvice === true;
  }
}

/** The second try has a fresh thread. */
function withSecondTry<Value>(ask: () => Promise<Result<Value>>): Promise<Result<Value>> {
  return ask().catch(ask).catch(() => refuse("The coach could not answer. Play on, or ask again."));
}
