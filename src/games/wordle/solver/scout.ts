// Finds the few guesses that are worth a search. This is the solver's inner loop.
import { type GuessIndex, MarkTable } from "./mark_table.ts";

export type Prospect = {
  readonly guess: number;
  /** No strategy that opens with this guess takes fewer guesses in all. */
  readonly floor: number;
  /** The sum of the squares of the sizes of the groups that it leaves, which settles ties. */
  readonly crowding: number;
};

/** At best one answer is guessed at once, and that guess tells all the others apart. */
export function floorFor(answers: readonly unknown[]): number {
  return 2 * answers.length - 1;
}

export class Scout {
  readonly table: MarkTable;
  /** For each row of marks, the last trial that met it, so that nothing needs clearing. */
  readonly #lastMet: Int32Array;
  #trials = 0;

  constructor(guesses: GuessIndex, answers: readonly string[]) {
    this.table = new MarkTable(guesses, answers);
    this.#lastMet = new Int32Array(this.table.solved + 1);
  }

  /** The `most` best guesses whose floor is under `limit`, best first, from all or from `among`. */
  shortlist(
    answers: readonly number[],
    most: number,
    limit: number,
    among?: readonly number[],
  ): Prospect[] {
    const columns = Int32Array.from(answers, (answer) => answer * this.table.guessCount);
    let best: Prospect[] = [];
    // A guess that leaves all the answers in one group has a floor of 3n - 1, and tells nothing.
    let bar = Math.min(limit, 3 * answers.length - 1) - 1;
    for (let at = 0; at < (among?.length ?? this.table.guessCount); at++) {
      const guess = among ? among[at] : at;
      const floor = this.#floorOf(guess, columns, bar);
      if (floor <= bar) {
        const prospect = { guess, floor, crowding: this.#crowding(guess, answers) };
        best = [...best, prospect].sort(byPromise).slice(0, most);
        bar = best[most - 1]?.floor ?? bar;
      }
    }
    return best;
  }

  /**
   * Each answer takes two guesses, one more if an earlier answer has the same marks, and one fewer
   * if it is the guess. Gives up, with some number over `bar`, as soon as it is sure to pass it.
   */
  #floorOf(guess: number, columns: Int32Array, bar: number): number {
    const { cells, solved } = this.table;
    const lastMet = this.#lastMet;
    const trial = this.#trials = (this.#trials + 1) | 0;
    let floor = 2 * columns.length - 1;
    for (let at = 0; at < columns.length && floor <= bar; at++) {
      const marks = cells[columns[at] + guess];
      floor += +(lastMet[marks] === trial);
      lastMet[marks] = trial;
    }
    return lastMet[solved] === trial ? floor : floor + 1;
  }

  #crowding(guess: number, answers: readonly number[]): number {
    return this.table.groupsLeft(guess, answers).reduce((sum, { length }) => sum + length ** 2, 0);
  }
}

export function byPromise(a: Prospect, b: Prospect): number {
  return a.floor - b.floor || a.crowding - b.crowding;
}
