// Declares every command. Each is loaded only when it is run, which keeps start-up short.
import { Command, CommanderError, Help } from "commander";
import { commandFirst } from "./command_first.ts";
import { type Build, contextFor, type ContextOf, type Program } from "./context.ts";
import { catchCrashes, exitWith } from "./failure.ts";
import { generalFlags, tableFlags } from "./flags.ts";
import {
  chosenOptions,
  examplesText,
  flagsFor,
  gameCommand,
  personalSpecs,
} from "./commands/game.ts";
import { partyCommand } from "./commands/party.ts";
import { play } from "./commands/play.ts";
import { savedCommands } from "./saved_commands.ts";
import { solveCommand } from "./solve_command.ts";
import { returnToCallersFolder } from "./task_runner.ts";
import { wordCommands } from "./word_commands.ts";

const EXAMPLES = [
  ["", "open the menu"],
  ["wordle", "play Wordle here"],
  ["wordle --host", "host a race for phones and terminals"],
  ["party --host", "host an evening of all four games"],
  ["--join 192.168.1.20", "join a table"],
  ["--web", "play in your browser"],
  ["wordle --help", "see a game's options"],
] as const;

export async function runCommandLine(
  build: Build,
  args: readonly string[],
): Promise<never> {
  catchCrashes();
  const root = declare({ ...build, underTaskRunner: returnToCallersFolder(build.entry) });
  try {
    await root.parseAsync(commandFirst(root, args), { from: "user" });
  } catch (error) {
    if (error instanceof CommanderError) Deno.exit(error.exitCode === 0 ? 0 : 2);
    exitWith(error);
  }
  Deno.exit(0);
}

function declare(program: Program): Command {
  const contextOf: ContextOf = (command) => contextFor(program, command.opts());
  const root = rootCommand(program, contextOf);
  const games = program.catalog.map(({ about }) =>
    gameCommand(about).action(function (this: Command) {
      return play(contextOf(this), { game: about.id, options: chosenOptions(about, this) });
    })
  );
  for (const command of games) root.addCommand(command.helpGroup("Games:"));
  const others = [
    partyCommand(contextOf),
    ...savedCommands(contextOf),
    ...wordCommands(contextOf),
    solveCommand(contextOf),
  ];
  for (const command of others) root.addCommand(command);
  return finish(root);
}

function rootCommand({ catalog, version }: Program, contextOf: ContextOf): Command {
  const root = new Command("parlor").description(
    "Game night in a terminal, a browser and on your network.",
  )
    .configureHelp({ subcommandTerm }).version(version, "--version").enablePositionalOptions()
    .addHelpText(
      "after",
      examplesText(EXAMPLES),
    );
  const flags = [
    ...Object.entries(personalSpecs(catalog)).flatMap(([name, spec]) => flagsFor(name, spec)),
    ...tableFlags(),
  ];
  for (const flag of flags) root.addOption(flag);
  return root.allowExcessArguments().action(async () => {
    // Commander suggests a near name only for a command that has no action of its own.
    if (root.args.length > 0) {
      finish(suggester(root)).parse(root.args.slice(0, 1), { from: "user" });
    }
    await (await import("./no_command.ts")).noCommand(contextOf(root));
  });
}

/** A long row of arguments would push every description off the screen. */
function subcommandTerm(command: Command): string {
  return command.registeredArguments.length > 1
    ? `${command.name()} [options] [...]`
    : new Help().subcommandTerm(command);
}

function suggester(root: Command): Command {
  const names = root.commands.flatMap((command) => [command.name(), ...command.aliases()]);
  return names.reduce((copy, name) => copy.addCommand(new Command(name)), new Command(root.name()));
}

/** What every command shares. */
function finish(command: Command): Command {
  for (const flag of generalFlags()) command.addOption(flag);
  command.exitOverride().showHelpAfterError("Add --help to see what is possible.");
  command.commands.forEach(finish);
  return command;
}
