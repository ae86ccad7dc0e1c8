// Declares the commands that work on saved matches and records.
import { Command, Option } from "commander";
import type { ContextOf } from "./context.ts";
import { tableFlags } from "./flags.ts";
import { examplesText } from "./commands/game.ts";

export function savedCommands(contextOf: ContextOf): Command[] {
  return [resumeCommand, replayCommand, resultsCommand, statsCommand, scoresCommand, backupCommand]
    .map((
      declare,
    ) => declare(contextOf));
}

function resumeCommand(contextOf: ContextOf): Command {
  const command = new Command("resume").description(
    "Go on with an unfinished match or a hosted table",
  )
    .argument("[id]", "a match's id, or the start of it (default: the newest)")
    .addHelpText(
      "after",
      examplesText([["", "the newest unfinished match"], [
        "--host",
        "the newest table, guests and all",
      ]], "resume"),
    );
  const flags = tableFlags().filter(({ long = "" }) =>
    !["--join", "--seats", "--open-boards"].includes(long)
  );
  for (const flag of flags) command.addOption(flag);
  return command.action(async (id) =>
    (await import("./commands/resume.ts")).resume(contextOf(command), id)
  );
}

function replayCommand(contextOf: ContextOf): Command {
  const command = new Command("replay").description("List finished matches, or play one back")
    .argument("[id]", "a match's id, or the start of it")
    .addHelpText(
      "after",
      examplesText(
        [["", "choose from the finished matches"], ["3fa9", "step through that match"]],
        "replay",
      ),
    );
  return command.action(async (id) =>
    (await import("./commands/replay.ts")).replay(contextOf(command), id)
  );
}

function resultsCommand(contextOf: ContextOf): Command {
  const command = new Command("results").description("Show how a series, party or lesson went")
    .argument("[id]", "a series' id, or the start of it (default: the newest)")
    .option("--csv", "a row for each player in each round, for a spreadsheet");
  return command.action(async (id, { csv }) =>
    (await import("./commands/results.ts")).results(contextOf(command), id, csv === true)
  );
}

function statsCommand(contextOf: ContextOf): Command {
  const command = new Command("stats").description("Show your statistics, or move all records")
    .addOption(
      new Option("--export <file>", "write every score and statistic to a file").conflicts(
        "import",
      ),
    )
    .option("--import <file>", "add the records from such a file")
    .addHelpText(
      "after",
      examplesText([["--name Ada", "another player's statistics"], [
        "--export parlor.json",
        "to take to another machine",
      ]], "stats"),
    );
  return command.action(async (flags) =>
    (await import("./commands/stats.ts")).stats(contextOf(command), flags)
  );
}

function scoresCommand(contextOf: ContextOf): Command {
  const command = new Command("scores").description("Show the high scores of every game");
  return command.action(async () =>
    (await import("./commands/scores.ts")).scores(contextOf(command))
  );
}

function backupCommand(contextOf: ContextOf): Command {
  const command = new Command("backup").description(
    "Copy all your data to one file, even while a table runs",
  ).argument("<file>");
  return command.action(async (path) =>
    (await import("./commands/backup.ts")).backup(contextOf(command), path)
  );
}
