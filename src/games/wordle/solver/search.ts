// A depth-first search, with bounds and a memo, for the strategy that takes the fewest guesses.
import type { GuessIndex } from "./mark_table.ts";
import { floorFor, type Prospect, Scout } from "./scout.ts";

/** The guesses that find one answer, which is the last of them. */
export type Path = readonly string[];

/** A guess, and a strategy for each group of answers that it leaves. */
type Strategy = {
  readonly guess: number;
  /** Whether the guess is itself one of the answers. */
  readonly mayWin: boolean;
  /** The guesses made from here on, summed over all the answers. */
  readonly total: number;
  readonly next: readonly Strategy[];
};

/** A total that nothing gets under for a set of answers, and the strategy that meets it if known. */
type Finding = { readonly floor: number; readonly strategy: Strategy | null };

/** Tries the `breadth` most promising guesses at each turn. Every answer must be a guess too. */
export function bestPaths(
  guesses: GuessIndex,
  answers: readonly string[],
  breadth: number,
): Path[] {
  const pathsOf = ({ guess, mayWin, next }: Strategy): Path[] =>
    [...mayWin ? [[]] : [], ...next.flatMap(pathsOf)].map((
      rest,
    ) => [guesses.words[guess], ...rest]);
  const strategy = new Search(guesses, answers, breadth).best([...answers.keys()], Infinity);
  return strategy ? pathsOf(strategy) : [];
}

class Search {
  readonly #breadth: number;
  readonly #scout: Scout;
  /** Each answer's place among the guesses. */
  readonly #asGuess: readonly number[];
  readonly #memo = new Map<string, Finding>();

  constructor(guesses: GuessIndex, answers: readonly string[], breadth: number) {
    this.#breadth = breadth;
    this.#scout = new Scout(guesses, answers);
    this.#asGuess = answers.map((answer) => guesses.words.indexOf(answer));
  }

  /** Null when no strategy's total is under `limit`. */
  best(answers: readonly number[], limit: number): Strategy | null {
    if (answers.length <= 2) return floorFor(answers) < limit ? this.#inTurn(answers) : null;
    const key = answers.join();
    const known = this.#memo.get(key);
    if (known && known.floor >= limit) return null;
    if (known?.strategy) return known.strategy;
    const strategy = this.#prospects(answers, limit).reduce<Strategy | null>(
      (best, prospect) => this.#follow(prospect, answers, best?.total ?? limit) ?? best,
      null,
    );
    this.#memo.set(key, { floor: strategy?.total ?? limit, strategy });
    return strategy;
  }

  /** One answer or two are best simply guessed. */
  #inTurn(answers: readonly number[]): Strategy {
    const next = answers.length > 1 ? [this.#inTurn(answers.slice(1))] : [];
    return { guess: this.#asGuess[answers[0]], mayWin: true, total: floorFor(answers), next };
  }

  /** A word that cannot win costs at least 2n, so the whole list is seldom worth a look. */
  #prospects(answers: readonly number[], limit: number): Prospect[] {
    const outsidersFloor = 2 * answers.length;
    const own = answers.map((answer) => this.#asGuess[answer]);
    const unbeatable = this.#scout.shortlist(answers, 1, Math.min(limit, outsidersFloor + 1), own);
    if (unbeatable.length > 0 || limit <= outsidersFloor) return unbeatable;
    return this.#scout.shortlist(answers, this.#breadth, limit);
  }

  /** Swaps each group's floor for its real total, and gives up once that reaches the limit. */
  #follow({ guess, floor }: Prospect, answers: readonly number[], limit: number): Strategy | null {
    if (floor >= limit) return null;
    const groups = this.#scout.table.groupsLeft(guess, answers).sort((a, b) => b.length - a.length);
    const next: Strategy[] = [];
    let total = floor;
    for (const group of groups) {
      const others = total - floorFor(group);
      const strategy = this.best(group, limit - others);
      if (!strategy) return null;
      total = others + strategy.total;
      next.push(strategy);
    }
    const mayWin = answers.some((answer) => this.#asGuess[answer] === guess);
    return { guess, mayWin, total, next };
  }
}
