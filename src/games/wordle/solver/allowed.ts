// The guesses that the rules still allow. Hard mode narrows them with every clue.
import { markAt } from "./mark_table.ts";

export type Allowed = {
  /** The same for all clues that make the same demands. */
  readonly id: number;
  readonly guesses: Int32Array;
  after(word: string, marks: number): Allowed;
};

/**
 * One rule of hard mode, as `letter's code * SLOTS + slot`. A slot under TIMES is a place that the
 * letter must take. A slot of `TIMES + n` says that it must be used at least n times.
 */
type Demand = number;
const SLOTS = 32;
const TIMES = 16;

export function alwaysAllowed(guesses: Int32Array): Allowed {
  const allowed: Allowed = { id: 0, guesses, after: () => allowed };
  return allowed;
}

export function allowedInHardMode(guesses: Int32Array, words: readonly string[]): Allowed {
  return new Demands({ words, guesses, sets: [] });
}

type Tree = { readonly words: readonly string[]; readonly guesses: Int32Array; sets: Demands[] };

/** Sets of demands form a tree, one demand to a step, so each sifts only its parent's guesses. */
class Demands implements Allowed {
  readonly id: number;
  readonly #tree: Tree;
  readonly #parent: Demands | undefined;
  /** In rising order. */
  readonly #demands: readonly Demand[];
  readonly #children = new Map<Demand, Demands>();
  #guesses: Int32Array | undefined;

  constructor(tree: Tree, parent?: Demands, demands: readonly Demand[] = []) {
    this.id = tree.sets.push(this);
    this.#tree = tree;
    this.#parent = parent;
    this.#demands = demands;
  }

  get guesses(): Int32Array {
    if (!this.#parent) return this.#tree.guesses;
    const newest = this.#demands[this.#demands.length - 1];
    return this.#guesses ??= sift(this.#parent.guesses, this.#tree.words, newest);
  }

  after(word: string, marks: number): Demands {
    const added = demandsOf(word, marks).filter((demand) => !this.#demands.includes(demand));
    if (added.length === 0) return this;
    return this.#demands.concat(added).sort((a, b) => a - b)
      .reduce((set, demand) => set.#with(demand), this.#tree.sets[0]);
  }

  #with(demand: Demand): Demands {
    return this.#children.get(demand) ??
      this.#children.getOrInsert(demand, new Demands(this.#tree, this, [...this.#demands, demand]));
  }
}

/** Greens stay in place, and a letter revealed n times is used at least n times. */
function demandsOf(word: string, marks: number): Demand[] {
  const demands: Demand[] = [];
  for (let at = 0; at < word.length; at++) {
    const letter = word.charCodeAt(at) * SLOTS;
    const mark = markAt(marks, at);
    let oneMore = letter + TIMES + 1;
    while (demands.includes(oneMore)) oneMore++;
    if (mark !== "B") demands.push(oneMore);
    if (mark === "G") demands.push(letter + at);
  }
  return demands;
}

function sift(guesses: Int32Array, words: readonly string[], demand: Demand): Int32Array {
  const [letter, slot] = [Math.floor(demand / SLOTS), demand % SLOTS];
  const kept: number[] = [];
  for (let at = 0; at < guesses.length; at++) {
    const word = words[guesses[at]];
    const meets = slot < TIMES
      ? word.charCodeAt(slot) === letter
      : timesIn(word, letter) >= slot - TIMES;
    if (meets) kept.push(guesses[at]);
  }
  return new Int32Array(kept);
}

function timesIn(word: string, letter: number): number {
  let times = 0;
  for (let at = 0; at < word.length; at++) times += +(word.charCodeAt(at) === letter);
  return times;
}
