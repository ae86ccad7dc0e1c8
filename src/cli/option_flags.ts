// Makes flags from declared options, and reads the options back from what was typed.
import { type Command, Option } from "commander";
import type { Listing } from "../core/catalog.ts";
import type { About } from "../core/game.ts";
import {
  type Options,
  type OptionSpec,
  type OptionSpecs,
  parseOptions,
  personalOnly,
} from "../core/options.ts";
import { FORMAT } from "../core/shared_options.ts";
import { listOf } from "../core/text/wording.ts";
import type { Context } from "./context.ts";
import { orUsageError, UsageError } from "./failure.ts";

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

export function flagsFor(specs: OptionSpecs): Option[] {
  return Object.entries(specs).flatMap(([name, spec]) => {
    if (spec.pageOnly || spec.hidden) return [];
    return spec.kind === "switch" ? switchFlags(name, spec) : [valueFlag(name, spec)];
  });
}

function switchFlags(name: string, spec: OptionSpec): Option[] {
  const flag = new Option(spec.positional ? `--${name} [true|false]` : `--${name}`, spec.help);
  if (spec.default === false && !spec.positional) return [flag];
  return [flag, new Option(`--no-${name}`, `the opposite of --${name}`)];
}

function valueFlag(name: string, spec: OptionSpec): Option {
  const limited = (takes: string, range: string): Option =>
    new Option(`--${name} <${takes}>`, `${spec.help} (${range}; default: ${spec.default})`);
  if (spec.kind === "number") return limited("n", `${spec.min} to ${spec.max}`);
  if (spec.kind === "choice") {
    return limited("name", listOf(spec.choices.map(({ value }) => String(value)), "or"));
  }
  return new Option(`--${name} <${spec.kind === "dictionary" ? "id" : "text"}>`, spec.help);
}

export function positionalNames(specs: OptionSpecs): string[] {
  return Object.keys(specs).filter((name) => specs[name].positional);
}
