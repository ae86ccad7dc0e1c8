// Makes a game's command, arguments and flags from its declaration.
import { Argument, Command, Option } from "commander";
import type { Listing } from "../../core/catalog.ts";
import type { About } from "../../core/game.ts";
import {
  type Options,
  type OptionSpec,
  type OptionSpecs,
  parseOptions,
  personalOnly,
} from "../../core/options.ts";
import { FORMAT } from "../../core/shared_options.ts";
import { listOf } from "../../core/text/wording.ts";
import type { Context } from "../context.ts";
import { orUsageError, UsageError } from "../failure.ts";
import { readingFlags, tableFlags, wordsFlag } from "../flags.ts";

export function gameCommand(about: About): Command {
  const command = new Command(about.id).description(about.blurb);
  if (about.alias) command.alias(about.alias);
  for (const name of positionalNames(about.options)) command.addArgument(new Argument(`[${name}]`));
  const presets = Object.keys(about.presets ?? {});
  const flags = [
    ...Object.entries(about.options).flatMap(([name, spec]) => flagsFor(name, spec)),
    ...presets.length > 0
      ? [new Option("--preset <name>", "a ready-made set of options").choices(presets)]
      : [],
    ...about.usesWords ? [wordsFlag(), ...readingFlags({ spelling: false })] : [],
    ...formatFlags(FORMAT),
    ...tableFlags(),
  ];
  for (const flag of flags) command.addOption(flag);
  return command.addHelpText("after", examplesText(about.examples, about.id));
}

export function formatFlags(specs: OptionSpecs): Option[] {
  return Object.entries(specs).flatMap(([name, spec]) => flagsFor(name, spec)).map((flag) =>
    flag.helpGroup("Rounds:")
  );
}

/** The checked options: a preset first, then bare arguments, then flags. */
export function chosenOptions(about: About, command: Command): Options {
  const flags = command.opts();
  const specs = { ...about.options, ...FORMAT };
  const bare = command.args.map((value, at) => [positionalNames(about.options)[at], value]);
  const twice = bare.map(([name]) => name).find((name) => flags[name] !== undefined);
  if (twice) throw new UsageError(`${about.options[twice].label} is given twice: drop --${twice}.`);
  const given = {
    ...about.presets?.[flags.preset],
    ...Object.fromEntries(bare),
    ...givenFlags(specs, flags),
  };
  return orUsageError(parseOptions(specs, given));
}

/** The options of every game that each person may choose for themselves. */
export function personalSpecs(catalog: readonly Listing[]): OptionSpecs {
  return Object.assign({}, ...catalog.map(({ about }) => personalOnly(about.options)));
}

/** Only those that were typed, since they outweigh a host's choice. */
export function typedPreferences({ catalog, flags }: Context): Options {
  const specs = personalSpecs(catalog);
  const typed = givenFlags(specs, flags);
  const parsed = orUsageError(parseOptions(specs, typed));
  return Object.fromEntries(Object.keys(typed).map((name) => [name, parsed[name]]));
}

export function givenFlags(specs: OptionSpecs, flags: object): Options {
  return Object.fromEntries(Object.entries(flags).filter(([name]) => Object.hasOwn(specs, name)));
}

export function flagsFor(name: string, spec: OptionSpec): Option[] {
  if (spec.pageOnly || spec.hidden) return [];
  if (spec.kind === "switch") {
    const negation = spec.default === false && !spec.positional
      ? []
      : [new Option(`--no-${name}`, `the opposite of --${name}`)];
    return [
      new Option(spec.positional ? `--${name} [true|false]` : `--${name}`, spec.help),
      ...negation,
    ];
  }
  const [takes, range] = spec.kind === "number"
    ? ["n", `${spec.min} to ${spec.max}`]
    : spec.kind === "choice"
    ? ["name", listOf(spec.choices.map(({ value }) => String(value)), "or")]
    : [spec.kind === "dictionary" ? "id" : "text", ""];
  const details = range ? ` (${range}; default: ${spec.default})` : "";
  return [new Option(`--${name} <${takes}>`, spec.help + details)];
}

export function examplesText(examples: About["examples"], command: string = ""): string {
  const typed = examples.map(([args]) => ["parlor", command, args].filter(Boolean).join(" "));
  const width = Math.max(...typed.map((text) => text.length));
  return ["\nExamples:", ...examples.map(([, does], at) => `  ${typed[at].padEnd(width)}  ${does}`)]
    .join("\n");
}

function positionalNames(specs: OptionSpecs): string[] {
  return Object.keys(specs).filter((name) => specs[name].positional);
}
