import { Command } from "commander";
import type { ContextOf } from "./context.ts";
import { examplesText } from "./commands/game.ts";
import { readingFlags } from "./flags.ts";

const EXAMPLES = [
  ["solve", "the best strategy found for Parlor's own words"],
  ["solve --opener crane", "the best that opens with CRANE"],
  ["solve --hard --prove", "the best there is for its opener, in hard mode"],
  ["solve --answers a.txt --json", "the path to every answer in a file"],
] as const;

export function solveCommand(contextOf: ContextOf): Command {
  const command = new Command("solve").description(
    "Build a whole Wordle strategy for any word lists",
  )
    .option("--answers <file>", "the words to find (default: Parlor's own)")
    .option("--guesses <file>", "the other words that may be played (default: Parlor's own)")
    .option("--opener <word>", "the first guess (default: the best that the search finds)")
    .option("--length <n>", "word length (default: that of the lists, or 5)")
    .option("--hard", "every guess must use the letters that have been revealed")
    .option(
      "--tries <n>",
      "the most guesses that any answer may take (default: any, but --hard prefers 6)",
    )
    .option("--prove", "rule out every other strategy for the opener; Ctrl-C gives the best so far")
    .option("--breadth <n>", "guesses to try at each turn; 1 is greedy (default: 10)")
    .addHelpText("after", examplesText(EXAMPLES));
  for (const flag of readingFlags({ spelling: false })) command.addOption(flag);
  return command.action(async () =>
    (await import("./commands/solve.ts")).solve(contextOf(command), command.opts())
  );
}
