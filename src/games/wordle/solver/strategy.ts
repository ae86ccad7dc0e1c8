// Builds a whole strategy. The groups that an opener leaves share nothing, so each is a job.
import { GuessIndex, MarkTable } from "./mark_table.ts";
import { byPromise, Scout } from "./scout.ts";
import type { Path } from "./search.ts";

/** The words are of one length, none is listed twice, and every answer is among the guesses. */
export type Puzzle = {
  readonly answers: readonly string[];
  readonly guesses: readonly string[];
  /** Null leaves the opener to the search. */
  readonly opener: string | null;
  /** How many guesses to try at each turn. */
  readonly breadth: number;
};

export type Solution = {
  readonly total: number;
  readonly mean: number;
  readonly worst: number;
  /** In the order of the answers. */
  readonly paths: Readonly<Record<string, Path>>;
};

/** Gives the best paths for one group of answers, on whichever thread it likes. */
export type GroupSolver = (answers: readonly string[]) => Promise<readonly Path[]>;

/** Openers are ranked this many at a time, so that no table holds every pair of words. */
const GUESSES_IN_A_SLICE = 2048;

/** `onProgress` is told the share of the work that is done, from 0 to 1. */
export async function buildStrategy(
  puzzle: Puzzle,
  solveGroup: GroupSolver,
  onProgress: (share: number) => void,
): Promise<Solution> {
  const { answers } = puzzle;
  const openers = puzzle.opener === null ? promisingOpeners(puzzle) : [puzzle.opener];
  let done = 0;
  const solveAndCount = async (opener: string, group: readonly string[]): Promise<Path[]> => {
    const paths = await solveGroup(group);
    done += group.length;
    onProgress(done / (openers.length * answers.length));
    return paths.map((path) => [opener, ...path]);
  };
  const solutions = await Promise.all(openers.map(async (opener) => {
    const groups = groupsAfter(opener, answers).map((group) => solveAndCount(opener, group));
    return solutionOf(answers, [[opener], ...(await Promise.all(groups)).flat()]);
  }));
  onProgress(1);
  return solutions.sort((a, b) => a.total - b.total || a.worst - b.worst)[0];
}

function promisingOpeners({ answers, guesses, breadth }: Puzzle): string[] {
  const slices = Map.groupBy(guesses, (_, at) => Math.floor(at / GUESSES_IN_A_SLICE));
  const prospects = [...slices.values()].flatMap((slice) =>
    new Scout(new GuessIndex(slice), answers).shortlist([...answers.keys()], breadth, Infinity)
      .map((prospect) => ({ ...prospect, word: slice[prospect.guess] }))
  );
  return prospects.sort(byPromise).slice(0, breadth).map(({ word }) => word);
}

/** Largest first, so that no thread is left with a long job at the end. */
function groupsAfter(opener: string, answers: readonly string[]): string[][] {
  return new MarkTable(new GuessIndex([opener]), answers).groupsLeft(0, [...answers.keys()])
    .sort((a, b) => b.length - a.length).map((group) => group.map((at) => answers[at]));
}

function solutionOf(answers: readonly string[], found: readonly Path[]): Solution {
  const byAnswer = new Map(found.map((path) => [path.at(-1), path]));
  const paths = answers.map((answer) => [answer, byAnswer.get(answer) ?? []] as const);
  const lengths = paths.map(([, path]) => path.length);
  const total = lengths.reduce((sum, length) => sum + length);
  const worst = lengths.reduce((most, length) => Math.max(most, length));
  return { total, mean: total / answers.length, worst, paths: Object.fromEntries(paths) };
}
