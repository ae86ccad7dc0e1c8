import { GuessIndex } from "./mark_table.ts";
import { bestPaths, type Path } from "./search.ts";

/** What one of the solver's threads does with each group of answers. */
export function solverWork(
  { guesses, breadth }: { guesses: readonly string[]; breadth: number },
): (answers: readonly string[]) => readonly Path[] {
  const index = new GuessIndex(guesses);
  return (answers) => bestPaths(index, answers, breadth);
}
