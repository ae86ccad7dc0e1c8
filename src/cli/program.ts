// Reads the command line, and runs the command that it names.
import { fileURLToPath } from "node:url";
import { Command, CommanderError, Help } from "commander";
import { commandFirst } from "./command_first.ts";
import { type Build, contextFor, type Program } from "./context.ts";
import { declareCommands } from "./declarations.ts";
import { catchCrashes, exitWith } from "./failure.ts";
import { generalFlags } from "./flags.ts";

export async function runCommandLine(build: Build, args: readonly string[]): Promise<never> {
  catchCrashes();
  const root = rootCommand({ ...build, underTaskRunner: returnToCallersFolder(build.entry) });
  try {
    await root.parseAsync(commandFirst(root, args), { from: "user" });
  } catch (error) {
    if (error instanceof CommanderError) Deno.exit(error.exitCode === 0 ? 0 : 2);
    exitWith(error);
  }
  Deno.exit(0);
}

function rootCommand(program: Program): Command {
  const root = declareCommands(program).configureHelp({ subcommandTerm }).allowExcessArguments();
  return withCommonSettings(root).action(async () => {
    if (root.args.length > 0) refuseUnknownCommand(root, root.args[0]);
    const { noCommand } = await import("./commands/no_command.ts");
    await noCommand(contextFor(program, root));
  });
}

/** A long row of arguments would push every description off the screen. */
function subcommandTerm(command: Command): string {
  return command.registeredArguments.length > 1
    ? `${command.name()} [options] [...]`
    : new Help().subcommandTerm(command);
}

/** Commander suggests a near name only under a root with no action, so a bare copy is asked. */
function refuseUnknownCommand(root: Command, typed: string): void {
  const bare = new Command(root.name());
  const names = root.commands.flatMap((command) => [command.name(), ...command.aliases()]);
  for (const name of names) bare.addCommand(new Command(name));
  withCommonSettings(bare).parse([typed], { from: "user" });
}

function withCommonSettings(command: Command): Command {
  for (const flag of generalFlags()) command.addOption(flag);
  command.exitOverride().showHelpAfterError("Add --help to see what is possible.");
  command.commands.forEach(withCommonSettings);
  return command;
}

/**
 * `deno task` runs in the project's folder, but a path that was typed is meant from the caller's.
 * Gives whether this process was started that way.
 */
function returnToCallersFolder(entry: string): boolean {
  const callers = Deno.env.get("INIT_CWD");
  if (!callers || !entry.startsWith("file:")) return false;
  // Paths are compared, since two URLs of one folder may escape it differently.
  const project = Deno.realPathSync(fileURLToPath(new URL(".", entry)));
  if (project !== Deno.realPathSync(".")) return false;
  Deno.chdir(callers);
  return true;
}
