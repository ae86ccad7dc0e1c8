// What passes between the solver's threads, and what each of them does with a job.
import { type Finding, type Group, solveGroup } from "./group.ts";
import { GuessIndex } from "./mark_table.ts";
import { type Opener, type Ranking, rankOpeners } from "./openers.ts";

/** A whole number that every thread sees, even one that is too busy to read its messages. */
export type SharedCount = Int32Array<SharedArrayBuffer>;

export type Job = Ranking | GroupJob;

type GroupJob = Group & {
  readonly breadth: number;
  /** The work after which the search is cut short. */
  readonly budget: number;
  /** Above zero once the search is called off. */
  readonly stop: SharedCount;
  /** The job adds STEPS_AN_ANSWER to this for each of its answers, bit by bit. */
  readonly steps: SharedCount;
};

export const STEPS_AN_ANSWER = 100;

export function sharedCount(): SharedCount {
  return new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
}

export function solverWork(
  { guesses }: { guesses: readonly string[] },
): (job: Job) => Opener[] | Finding {
  const index = new GuessIndex(guesses);
  return (job) => "slice" in job ? rankOpeners(job) : search(index, job);
}

function search(index: GuessIndex, { breadth, budget, stop, steps, ...group }: GroupJob): Finding {
  let told = 0;
  const onProgress = (share: number): void => {
    const done = Math.floor(share * group.answers.length * STEPS_AN_ANSWER);
    Atomics.add(steps, 0, done - told);
    told = done;
  };
  const isCalledOff = (): boolean => Atomics.load(stop, 0) > 0;
  const mustStop = (work: number): boolean => work > budget || isCalledOff();
  const finding = solveGroup(index, group, { breadth, mustStop, onProgress });
  if (!isCalledOff()) onProgress(1);
  return finding;
}
