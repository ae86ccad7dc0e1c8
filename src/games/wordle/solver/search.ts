// A depth-first search, with bounds and a memo, for the strategy that takes the fewest guesses.
import type { Allowed } from "./allowed.ts";
import type { MarkTable } from "./mark_table.ts";
import { type Answers, floorFor, type Prospect, Scout } from "./scout.ts";

/** A guess, and how to go on from it. */
export type Strategy = {
  readonly guess: number;
  /** The guesses made from here on, summed over all the answers. */
  readonly total: number;
  /** By marks. A group of one or two answers is left out, since those are simply guessed. */
  readonly next: ReadonlyMap<number, Strategy>;
};

/** Guesses and answers are known by their places in the table. */
export type SearchSpace = {
  readonly table: MarkTable;
  readonly words: readonly string[];
  /** Each answer's place among the guesses. */
  readonly asGuess: readonly number[];
};

export type Effort = {
  /** How many guesses to try at each turn. */
  readonly breadth: number;
  /** Once this says so, the search finishes greedily. `work` is counted in marks read. */
  readonly mustStop: (work: number) => boolean;
  /** Told the share of the first guesses that have been dealt with. */
  readonly onProgress?: (share: number) => void;
};

export type Position = {
  readonly answers: Answers;
  readonly tries: number;
  readonly allowed: Allowed;
};

/** A position, and what has been learnt of it. */
type Problem = Position & {
  /** No strategy's total is under this. */
  floor: number;
  /** Whether looking one guess ahead can raise the floor no more. */
  isScouted: boolean;
  /** One that meets the floor. */
  strategy: Strategy | null;
};

/** The memo is emptied at this size, which costs time but changes no proof. */
const MOST_REMEMBERED = 150_000;
const FEW_GROUPS = 5;
const NO_OTHERS = new Int32Array();
const NO_MORE: Strategy["next"] = new Map();

export class Search {
  /** Whether every guess passed over was shown to be no better, so that the result is a proof. */
  isExhaustive = true;
  isCutShort = false;
  readonly #space: SearchSpace;
  readonly #effort: Effort;
  readonly #scout: Scout;
  readonly #memo = new Map<string, Problem>();

  constructor(space: SearchSpace, effort: Effort) {
    this.#space = space;
    this.#effort = effort;
    this.#scout = new Scout(space.table, space.asGuess);
  }

  get work(): number {
    return this.#scout.work;
  }

  /** Null when no strategy is found whose total is under `limit`. */
  best(position: Position, limit: number): Strategy | null {
    return this.#solve(this.#problemAt(position), limit, this.#effort.onProgress);
  }

  #problemAt({ answers, tries, allowed }: Position): Problem {
    // Every guess rules out an answer, so more tries than answers are of no use.
    const useful = Math.min(tries, answers.length);
    const key = allowed.id + " " + String.fromCharCode(useful, ...answers);
    const known = this.#memo.get(key);
    if (known) return known;
    const floor = floorFor(answers.length, tries);
    const problem = { answers, tries: useful, allowed, floor, isScouted: false, strategy: null };
    if (floor < Infinity) this.#tryOwnWords(problem);
    if (this.#memo.size >= MOST_REMEMBERED) this.#memo.clear();
    this.#memo.set(key, problem);
    return problem;
  }

  /** A word that cannot win costs at least 2n, so an answer that does as well settles it. */
  #tryOwnWords(problem: Problem): void {
    const { answers, floor } = problem;
    const found = this.#scout.lowest(answers, NO_OTHERS, 2 * answers.length + 1, floor);
    problem.floor = Math.max(floor, found?.floor ?? 2 * answers.length);
    if (found) this.#settleIfPlain(problem, found);
  }

  /** Raises the floor to the lowest of any allowed guess, or to the limit. */
  #tryAllWords(problem: Problem, limit: number): void {
    const { answers, allowed, floor } = problem;
    if (problem.isScouted || problem.strategy || floor >= limit) return;
    const found = this.#scout.lowest(answers, allowed.guesses, limit, floor);
    problem.floor = Math.max(floor, found?.floor ?? limit);
    problem.isScouted = found !== null;
    if (found) this.#settleIfPlain(problem, found);
  }

  /** A guess meets its floor if it leaves nothing that needs a search. */
  #settleIfPlain(problem: Problem, { guess, floor }: Prospect): void {
    if (this.#groupsToSearch(guess, problem).length > 0) return;
    problem.floor = floor;
    problem.strategy = { guess, total: floor, next: NO_MORE };
  }

  /** Two answers are guessed in turn, if two tries are left for that. */
  #groupsToSearch(guess: number, { answers, tries }: Position): number[][] {
    return this.#scout.groups(guess, answers, tries > 2 ? 3 : 2);
  }

  #solve(problem: Problem, limit: number, onProgress?: Effort["onProgress"]): Strategy | null {
    const impossible = problem.answers.length * problem.tries + 1;
    const bar = Math.min(limit, impossible);
    if (!problem.strategy && problem.floor < bar) {
      problem.strategy = this.#tryEach(problem, bar, onProgress);
      problem.floor = problem.strategy?.total ?? bar;
    }
    if (problem.floor >= impossible) problem.floor = Infinity;
    return problem.floor < limit ? problem.strategy : null;
  }

  #tryEach(problem: Problem, limit: number, onProgress?: Effort["onProgress"]): Strategy | null {
    const { answers, tries, allowed: { guesses } } = problem;
    const prospects = this.#scout.shortlist(answers, guesses, limit, this.#effort.breadth + 1);
    // The best floor gives the most groups that a guess can leave, to within two. Only when they
    // are few is the exact count worth a scan.
    const roughly = 3 * answers.length - (prospects[0]?.floor ?? 0);
    const widest = roughly > FEW_GROUPS ? roughly : this.#scout.widest(answers, guesses);
    const floor = Math.max(problem.floor, floorFor(answers.length, tries, widest));
    let best: Strategy | null = null;
    for (const [at, prospect] of prospects.entries()) {
      const bar: number = best?.total ?? limit;
      if (Math.max(floor, prospect.floor) >= bar || !this.#mayTry(at)) return best;
      best = this.#follow(prospect, problem, bar, widest) ?? best;
      onProgress?.((at + 1) / prospects.length);
    }
    return best;
  }

  /** The most promising guess is always tried, so that even a stopped search has a strategy. */
  #mayTry(rank: number): boolean {
    if (rank === 0) return true;
    this.isCutShort ||= this.#effort.mustStop(this.work);
    const may = rank < this.#effort.breadth && !this.isCutShort;
    this.isExhaustive &&= may;
    return may;
  }

  /**
   * Raises the floors of the groups that a guess leaves, by the cheapest means first, until they
   * are real totals. Gives up as soon as their sum reaches the limit.
   */
  #follow(
    { guess, floor }: Prospect,
    from: Problem,
    limit: number,
    widest: number,
  ): Strategy | null {
    const { table, words } = this.#space;
    const tries = from.tries - 1;
    const parts: Part[] = [];
    let total = floor;
    for (const answers of this.#groupsToSearch(guess, from)) {
      const marks = table.marks(guess, answers[0]);
      const allowed = from.allowed.after(words[guess], marks);
      const problem = this.#problemAt({ answers, tries, allowed });
      problem.floor = Math.max(problem.floor, floorFor(answers.length, tries, widest));
      parts.push({ marks, problem });
      total += problem.floor - floorFor(answers.length);
      if (total >= limit) return null;
    }
    total = raise(parts, total, limit, (problem, room) => this.#tryAllWords(problem, room));
    total = raise(parts, total, limit, (problem, room) => this.#solve(problem, room));
    if (total >= limit) return null;
    const next = new Map(parts.map(({ marks, problem }) => [marks, problem.strategy!]));
    return { guess, total, next };
  }
}

type Part = { readonly marks: number; readonly problem: Problem };

/** Studies each part in turn, with the room that the others leave it, and gives the new total. */
function raise(
  parts: readonly Part[],
  total: number,
  limit: number,
  study: (problem: Problem, room: number) => void,
): number {
  for (let at = 0; at < parts.length && total < limit; at++) {
    const { problem } = parts[at];
    const others = total - problem.floor;
    study(problem, limit - others);
    total = others + problem.floor;
  }
  return total;
}
