import type { Command, Option } from "commander";

/** Flags may stand before the command, so the command's name is moved ahead of them. */
export function commandFirst(root: Command, args: readonly string[]): string[] {
  const flags = allFlags(root);
  const named = (word: string): Command | undefined =>
    root.commands.find((command) => [command.name(), ...command.aliases()].includes(word));
  const isValue = (at: number): boolean =>
    flags.some((flag) =>
      flag.long === args[at - 1] && (flag.required || (flag.optional && !named(args[at])))
    );
  const at = args.findIndex((word, index) => !word.startsWith("-") && !isValue(index));
  const command = at === -1 ? undefined : named(args[at]);
  if (!command) return [...args];
  return [args[at], ...commandFirst(command, args.toSpliced(at, 1))];
}

function allFlags(command: Command): Option[] {
  return [...command.options, ...command.commands.flatMap(allFlags)];
}
