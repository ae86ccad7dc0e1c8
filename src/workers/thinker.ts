import type { Advice, Game } from "../core/game.ts";
import type { Lexicon } from "../core/lexicon.ts";
import type { Report } from "../core/report.ts";
import type { Result } from "../core/result.ts";
import type { Question, Thinker } from "../table/ports.ts";
import { advise, review } from "./jobs.ts";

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

/** `_entry` is the module that a worker thread starts from. */
export function createThinker(games: readonly Game[], words: Lexicon, _entry: string): Thinker {
  return new InlineThinker(games, words);
}
