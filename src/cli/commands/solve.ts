import { messageOf, type Result } from "../../core/result.ts";
import type { Solution } from "../../games/wordle/solver/plan.ts";
import {
  type NamedList,
  type Puzzle,
  type PuzzleFlags,
  puzzleFrom,
} from "../../games/wordle/solver/puzzle.ts";
import { buildStrategy } from "../../games/wordle/solver/strategy.ts";
import { standingOf, summaryOf } from "../../games/wordle/solver/summary.ts";
import { sharedCount } from "../../games/wordle/solver/worker.ts";
import { columns, printJson, printStyled, remark } from "../../terminal/io/output.ts";
import { ProgressBar } from "../../terminal/io/progress_bar.ts";
import { onEndingSignal } from "../../terminal/io/signals.ts";
import { drawReport } from "../../terminal/report_lines.ts";
import { wordsIn } from "../../words/packed.ts";
import { Pool } from "../../workers/pool.ts";
import type { Context } from "../context.ts";
import { orFailure, orUsageError, UsageError } from "../failure.ts";
import type { Flags } from "../flags.ts";
import { openWordFile } from "../own_words.ts";

type SolveFlags = Omit<PuzzleFlags, "answers" | "guesses"> & { answers?: string; guesses?: string };

/** Each takes some 40 MB. Nearly all the time of one opener's proof goes on a group or two. */
const MOST_THREADS = { searching: 8, proving: 2 };
/** Room for the longest list that is allowed. A larger file would take seconds just to read. */
const MOST_MEGABYTES = 3;
const INTERRUPTED = 130;

export async function solve({ entry, mode, flags }: Context, typed: SolveFlags): Promise<void> {
  if (flags.language && !typed.answers) {
    throw new UsageError("--language says how a file is read. Give one with --answers.");
  }
  const answers = await listIn(typed.answers, flags);
  const guesses = await listIn(typed.guesses, flags);
  const puzzle = orUsageError(puzzleFrom({ ...typed, answers, guesses }));
  const solution = orFailure(await solveInThreads(puzzle, entry));
  if (mode !== "json") return printStyled(drawReport(summaryOf(solution, puzzle), columns()));
  if (solution.cutShort) remark(standingOf(solution, puzzle));
  printJson(solution);
}

async function listIn(path: string | undefined, flags: Flags): Promise<NamedList | undefined> {
  if (path === undefined) return undefined;
  const { size } = await Deno.stat(path).catch(() => ({ size: 0 }));
  if (size > MOST_MEGABYTES * 1e6) {
    throw new UsageError(`${path} is over ${MOST_MEGABYTES} MB. Give solve a shorter list.`);
  }
  return { source: path, words: [...wordsIn(orFailure(await openWordFile(path, flags)))] };
}

async function solveInThreads(puzzle: Puzzle, entry: string): Promise<Result<Solution>> {
  const most = puzzle.prove && puzzle.opener ? MOST_THREADS.proving : MOST_THREADS.searching;
  const threads = Math.min(navigator.hardwareConcurrency, most);
  using pool = new Pool({ entry, threads }, { kind: "solve", data: { guesses: puzzle.guesses } });
  const stop = sharedCount();
  // The first Ctrl-C asks for the best so far, and a second does not wait for it.
  const stopListening = puzzle.prove
    ? onEndingSignal(() => Atomics.add(stop, 0, 1) > 0 && Deno.exit(INTERRUPTED))
    : null;
  try {
    return await buildStrategy(puzzle, {
      run: (job) => pool.run(job),
      stop,
      openBar: (label, kind) => new ProgressBar(label, kind),
    });
  } catch (error) {
    throw new Error(`The search failed (${messageOf(error)}). Try shorter lists.`);
  } finally {
    stopListening?.();
  }
}
