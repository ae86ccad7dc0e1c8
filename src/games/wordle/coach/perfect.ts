// Asks the prover what perfect play would have done, on the turns that it can settle in time.
import { listOf } from "../../../core/text/wording.ts";
import { type Finding, type Group, solveGroup, totalOf } from "../solver/group.ts";
import { GuessIndex } from "../solver/mark_table.ts";
import { groupsAfter } from "../solver/openers.ts";
import type { WordleView } from "../view_types.ts";
import { contenders } from "./position.ts";
import type { Verdict } from "./verdicts.ts";

/** Totals are of the guesses still needed, over all the possible words, with the best play after. */
type Proof = {
  readonly verdict: Verdict;
  readonly bestWord: string;
  readonly bestTotal: number;
  /** Infinity if the word that was played could have run out of tries. */
  readonly playedTotal: number;
};

/** For a whole review, in marks read. Work is counted, not timed, so a review always repeats. */
const BUDGET = 40_000_000;
/** Even a first look at a position reads the marks of every pair of possible and playable words. */
const MOST_PAIRS = 1_000_000;

/** Null when there is nothing proven to say. At a shared screen the turns are not one's own. */
export function perfectPlay(verdicts: readonly Verdict[], view: WordleView): string | null {
  if (view.turn !== null) return null;
  const prover = new Prover(view);
  // The last turns are the cheapest, so they have first call on the budget.
  const proofs = verdicts.filter(({ before }) => before > 1).toReversed()
    .flatMap((verdict) => prover.proofOf(verdict) ?? []).toReversed();
  if (proofs.length === 0) return null;
  const [worst] = proofs.filter((proof) => lossOf(proof) > 0)
    .sort((a, b) => lossOf(b) - lossOf(a));
  if (worst) return contrast(worst);
  const words = listOf(proofs.map(({ verdict }) => verdict.clue.word), "or");
  return `Perfect play: no familiar word finishes sooner, on average, than ${words}.`;
}

function lossOf({ verdict, bestTotal, playedTotal }: Proof): number {
  return (playedTotal - bestTotal) / verdict.before;
}

function contrast({ verdict: { before, clue }, bestWord, bestTotal, playedTotal }: Proof): string {
  const mean = (total: number): string => (total / before).toFixed(before > 100 ? 3 : 2);
  const best = `Perfect play: with ${before} words possible, ${bestWord} finishes in ` +
    `${mean(bestTotal)} guesses on average`;
  return playedTotal < Infinity
    ? `${best}, and ${clue.word} in ${mean(playedTotal)}.`
    : `${best}, and always in time. ${clue.word} could have run out of tries.`;
}

class Prover {
  readonly #view: WordleView;
  #left = BUDGET;

  constructor(view: WordleView) {
    this.#view = view;
  }

  /** Null if it costs too much, if a rare word is possible, or if no play is sure to win. */
  proofOf(verdict: Verdict): Proof | null {
    const { position, position: { possible, playable }, clue, row } = verdict;
    const isWithinReach = this.#left > 0 && possible.length * playable.length <= MOST_PAIRS;
    if (!isWithinReach || contenders(position).length < possible.length) return null;
    const index = new GuessIndex(playable);
    const { hard } = this.#view;
    const tries = this.#view.tries - row;
    const best = this.#bestPaths(index, { answers: possible, hard, tries });
    if (!best) return null;
    const next = { after: clue.word, hard, tries: tries - 1 };
    const playedTotal = groupsAfter(clue.word, possible)
      .map((answers) => this.#bestPaths(index, { ...next, answers }))
      .reduce((sum, paths) => sum + (paths ? totalOf(paths) : Infinity), possible.length);
    // A search is cut short only once the budget is spent.
    if (this.#left <= 0) return null;
    return { verdict, bestWord: best[0][0], bestTotal: totalOf(best), playedTotal };
  }

  #bestPaths(index: GuessIndex, group: Group): Finding["paths"] {
    const mustStop = (work: number): boolean => work >= this.#left;
    const { paths, work } = solveGroup(index, group, { breadth: Infinity, mustStop });
    this.#left -= work;
    return paths;
  }
}
