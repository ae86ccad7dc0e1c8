import { type OptionSpecs, parseOptions } from "../../core/options.ts";
import { messageOf } from "../../core/result.ts";
import {
  LONGEST_WORD,
  puzzleFrom,
  type Wishes,
  type WordList,
} from "../../games/wordle/solver/puzzle.ts";
import { buildStrategy, type Puzzle, type Solution } from "../../games/wordle/solver/strategy.ts";
import { summaryOf } from "../../games/wordle/solver/summary.ts";
import { columns, printJson, printStyled } from "../../terminal/io/output.ts";
import { ProgressBar } from "../../terminal/io/progress_bar.ts";
import { drawReport } from "../../terminal/report_lines.ts";
import { everyWord } from "../../games/shared/guess_list.ts";
import { englishWords } from "../../games/shared/word_lists.ts";
import { Pool } from "../../workers/pool.ts";
import type { Context } from "../context.ts";
import { orUsageError } from "../failure.ts";
import { loadOwnWords } from "../own_words.ts";

type SolveFlags = Readonly<Partial<Record<keyof Wishes, string>>>;

/** Past this, a thread costs more to start than it saves. */
const MOST_THREADS = 8;

const NUMBERS = {
  length: { kind: "number", default: 5, min: 2, max: LONGEST_WORD, label: "Length", help: "" },
  breadth: { kind: "number", default: 10, min: 1, max: 100, label: "Breadth", help: "" },
} as const satisfies OptionSpecs;

export async function solve({ entry, mode }: Context, flags: SolveFlags): Promise<void> {
  const puzzle = orUsageError(puzzleFrom(await wishesOf(flags), englishWords(everyWord)));
  const solution = await solveInThreads(puzzle, entry);
  if (mode === "json") printJson(solution);
  else printStyled(drawReport(summaryOf(solution), columns()));
}

async function wishesOf(flags: SolveFlags): Promise<Wishes> {
  const typed = { length: flags.length ?? null, breadth: flags.breadth ?? null };
  const { length, breadth } = orUsageError(parseOptions(NUMBERS, typed));
  return {
    answers: await listIn(flags.answers),
    guesses: await listIn(flags.guesses),
    opener: flags.opener,
    length: flags.length === undefined ? undefined : Number(length),
    breadth: Number(breadth),
  };
}

async function listIn(path: string | undefined): Promise<WordList | undefined> {
  return path === undefined ? undefined : { source: path, words: await loadOwnWords(path) };
}

async function solveInThreads(puzzle: Puzzle, entry: string): Promise<Solution> {
  const { guesses, breadth } = puzzle;
  const threads = Math.min(navigator.hardwareConcurrency, MOST_THREADS);
  using pool = new Pool({ entry, threads }, { trade: "solve", brief: { guesses, breadth } });
  using bar = new ProgressBar("Searching");
  try {
    return await buildStrategy(puzzle, (group) => pool.run(group), (share) => bar.show(share));
  } catch (error) {
    throw new Error(`The search failed (${messageOf(error)}). Try shorter lists.`);
  }
}
