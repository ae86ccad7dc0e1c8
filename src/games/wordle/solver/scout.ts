// Looks one guess ahead, to find the few that are worth a search. This is the solver's inner loop.
import type { MarkTable } from "./mark_table.ts";

export type Prospect = {
  readonly guess: number;
  /** No strategy that opens with this guess takes fewer guesses in all. */
  readonly floor: number;
};

/** Ties are settled by the sum of the squares of the sizes of the groups that are left. */
export type Ranked = Prospect & { readonly crowding: number };

export type Answers = readonly number[];

/** Is shown a guess whose floor is under the bar, and gives the bar for those that follow. */
type Judge = (guess: number, floor: number, mayWin: boolean) => number;

/** What it costs to turn to a guess, or to file an answer, in marks read. */
const WORK_OF_A_GUESS = 2;
const WORK_OF_FILING = 60;
const MOST_TRIALS = 2 ** 29;

/**
 * The least total for `count` answers. At best each guess wins for one answer and leaves `widest`
 * groups, so one answer takes one guess, `widest` take two, and so on.
 */
export function floorFor(count: number, tries = Infinity, widest = Infinity): number {
  let total = 0;
  for (let left = count, wins = 1, turn = 1; left > 0; left -= wins, wins *= widest, turn++) {
    if (turn > tries) return Infinity;
    total += left;
  }
  return total;
}

export function byPromise(a: Ranked, b: Ranked): number {
  return a.floor - b.floor || a.crowding - b.crowding;
}

/**
 * After a guess, each of n answers takes one more guess at least, or none if it was the guess, and
 * two if an earlier answer has the same marks. So the floor is 2n, plus such clashes, less a win.
 */
export class Scout {
  /** All that has been done, counted in marks read. */
  work = 0;
  readonly #table: MarkTable;
  /** For each row of marks, the last trial that met it, so that nothing needs clearing. */
  readonly #lastMet: Int32Array;
  #trials = 0;
  /** For each row of marks, a count. All zeros between uses. */
  readonly #tally: Int32Array;
  /** Room for the start of each answer's column, and for the guess that wins for it. */
  readonly #columns: Int32Array;
  readonly #winners: Int32Array;
  readonly #asGuess: readonly number[];

  /** `asGuess` has each answer's place among the guesses, or -1. */
  constructor(table: MarkTable, asGuess: readonly number[]) {
    this.#table = table;
    this.#asGuess = asGuess;
    this.#lastMet = new Int32Array(table.solved + 1);
    this.#tally = new Int32Array(table.solved + 1);
    this.#columns = new Int32Array(asGuess.length);
    this.#winners = new Int32Array(asGuess.length);
  }

  /** The first guess with the lowest floor under `limit`. A floor of `enough` ends the hunt. */
  lowest(answers: Answers, guesses: Int32Array, limit: number, enough: number): Prospect | null {
    let best: Prospect | null = null;
    this.#scan(answers, guesses, limit, (guess, floor) => {
      best = { guess, floor };
      return floor <= enough ? 0 : floor;
    });
    return best;
  }

  /** The `most` best guesses whose floor is under `limit`, best first. */
  shortlist(answers: Answers, guesses: Int32Array, limit: number, most: number): Ranked[] {
    let best: Ranked[] = [];
    let bar = limit;
    this.#scan(answers, guesses, limit, (guess, floor) => {
      if (best.push({ guess, floor, crowding: this.#crowding(guess, answers) }) > 2 * most) {
        best = best.sort(byPromise).slice(0, most);
        bar = best[most - 1].floor + 1;
      }
      return bar;
    });
    return best.sort(byPromise).slice(0, most);
  }

  /** The most groups that any guess leaves. No part of these answers can be split into more. */
  widest(answers: Answers, guesses: Int32Array): number {
    let widest = 1;
    this.#scan(answers, guesses, Infinity, (_, floor, mayWin) => {
      widest = Math.max(widest, 3 * answers.length - floor - (mayWin ? 2 : 0));
      return 3 * answers.length - widest;
    });
    return widest;
  }

  /** The groups of at least `fewest` answers that a guess leaves, largest first. */
  groups(guess: number, answers: Answers, fewest: number): number[][] {
    const tally = this.#tally;
    const groups: number[][] = [];
    for (const answer of answers) tally[this.#table.marks(guess, answer)]++;
    // Once a group is begun, its tally holds the group's number instead, as a negative.
    for (const answer of answers) {
      const marks = this.#table.marks(guess, answer);
      if (tally[marks] >= fewest) tally[marks] = -groups.push([]);
      if (tally[marks] < 0) groups[-tally[marks] - 1].push(answer);
    }
    for (const answer of answers) tally[this.#table.marks(guess, answer)] = 0;
    this.work += WORK_OF_FILING * answers.length;
    return groups.sort((a, b) => b.length - a.length);
  }

  /** Tries the answers themselves, and then `guesses`. One that tells nothing is never shown. */
  #scan(answers: Answers, guesses: Int32Array, limit: number, judge: Judge): void {
    const count = answers.length;
    let winners = 0;
    for (let at = 0; at < count; at++) {
      this.#columns[at] = answers[at] * this.#table.stride;
      if (this.#asGuess[answers[at]] >= 0) this.#winners[winners++] = this.#asGuess[answers[at]];
    }
    if (this.#trials > MOST_TRIALS) this.#lastMet.fill(this.#trials = 0);
    const bar = this.#sieve(count, this.#winners.subarray(0, winners), true, limit, judge);
    this.#sieve(count, guesses, false, bar, judge);
  }

  /** Drops each guess as soon as it has too many clashes. Gives the last bar. */
  #sieve(count: number, guesses: Int32Array, mayWin: boolean, bar: number, judge: Judge): number {
    const { cells, solved } = this.#table;
    const [columns, lastMet] = [this.#columns, this.#lastMet];
    const base = 2 * count - (mayWin ? 1 : 0);
    const firstTrial = this.#trials + 1;
    const mostUseful = mayWin ? count : count - 2;
    let allowed = Math.min(bar - base - 1, mostUseful) | 0;
    let work = 0;
    for (let next = 0; next < guesses.length && allowed >= 0; next++) {
      const guess = guesses[next];
      const trial = firstTrial + next;
      let clashes = 0;
      let at = 0;
      for (; at < count && clashes <= allowed; at++) {
        const marks = cells[columns[at] + guess];
        clashes += +(lastMet[marks] === trial);
        lastMet[marks] = trial;
      }
      work += WORK_OF_A_GUESS + at;
      if (clashes <= allowed && mayWin === (lastMet[solved] === trial)) {
        bar = judge(guess, base + clashes, mayWin);
        allowed = Math.min(bar - base - 1, mostUseful) | 0;
      }
    }
    this.#trials += guesses.length;
    this.work += work;
    return bar;
  }

  #crowding(guess: number, answers: Answers): number {
    const tally = this.#tally;
    let crowding = 0;
    for (const answer of answers) crowding += 2 * tally[this.#table.marks(guess, answer)]++ + 1;
    crowding -= tally[this.#table.solved];
    for (const answer of answers) tally[this.#table.marks(guess, answer)] = 0;
    this.work += 2 * answers.length;
    return crowding;
  }
}
