// One job of the solver: the best way to find each of a group of answers.
import { type Allowed, allowedInHardMode, alwaysAllowed } from "./allowed.ts";
import { GAP, GuessIndex, MarkTable } from "./mark_table.ts";
import { type Effort, Search, type SearchSpace, type Strategy } from "./search.ts";

/** The guesses that find one answer, which is the last of them. */
export type Path = readonly string[];

export type Group = {
  /** All are among the guesses. */
  readonly answers: readonly string[];
  /** The guess that left these answers, if its clue has yet to be applied to the guesses. */
  readonly after?: string;
  readonly hard: boolean;
  readonly tries: number;
  /** Only a total under this is of interest. */
  readonly under?: number;
};

export type Finding = {
  /** Null when no strategy was found. */
  readonly paths: readonly Path[] | null;
  /** Whether it is certain that there is nothing better. */
  readonly proven: boolean;
  readonly cutShort: boolean;
  readonly work: number;
};

/** Weeding the guesses pays only in a full search of this many answers. */
const FEWEST_TO_WEED = 100;

export function solveGroup(index: GuessIndex, group: Group, effort: Effort): Finding {
  const { words } = index;
  const asGuess = group.answers.map((answer) => words.indexOf(answer));
  const space = { table: new MarkTable(index, group.answers), words, asGuess };
  const answers = [...group.answers.keys()];
  const search = new Search(space, effort);
  const position = { answers, tries: group.tries, allowed: allowedFor(group, index, effort) };
  const strategy = search.best(position, group.under ?? Infinity);
  return {
    paths: strategy && pathsOf(strategy, answers, space),
    proven: search.isExhaustive,
    cutShort: search.isCutShort,
    work: search.work,
  };
}

export function totalOf(paths: readonly Path[]): number {
  return paths.reduce((sum, { length }) => sum + length, 0);
}

function allowedFor({ answers, after, hard }: Group, index: GuessIndex, effort: Effort): Allowed {
  if (!hard) {
    const weeds = effort.breadth === Infinity && answers.length >= FEWEST_TO_WEED;
    return alwaysAllowed(weeds ? weeded(index, answers) : index.places);
  }
  const allowed = allowedInHardMode(index.places, index.words);
  if (after === undefined) return allowed;
  return allowed.after(after, new MarkTable(new GuessIndex([after]), [answers[0]]).marks(0, 0));
}

/**
 * Leaves out a guess when another tells all that it does, as ROUND does for SOUND where no answer
 * has an S. Not for hard mode, in which to learn more is to be allowed less.
 */
export function weeded(index: GuessIndex, answers: readonly string[]): Int32Array {
  const parts = index.tellingParts(answers);
  const needless = new Set<string>();
  for (const part of parts) {
    for (const letter of part) if (letter !== GAP) needless.add(part.replaceAll(letter, GAP));
  }
  return index.places.filter((guess) => {
    const isNeeded = !needless.has(parts[guess]);
    // Of guesses that tell the same, only the first is kept.
    needless.add(parts[guess]);
    return isNeeded;
  });
}

/** With no strategy, the answers are guessed in turn. */
function pathsOf(strategy: Strategy | undefined, answers: number[], space: SearchSpace): Path[] {
  const { table, words, asGuess } = space;
  const guess = strategy?.guess ?? asGuess[answers[0]];
  const rests = table.groupsLeft(guess, answers)
    .flatMap((group) => pathsOf(strategy?.next.get(table.marks(guess, group[0])), group, space));
  const mayWin = answers.some((answer) => asGuess[answer] === guess);
  return [...mayWin ? [[]] : [], ...rests].map((rest) => [words[guess], ...rest]);
}
