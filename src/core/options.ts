import { ok, refuse, type Result } from "./result.ts";
import { listOf } from "./text/wording.ts";

export type OptionValue = string | number | boolean | null;
export type Options = Readonly<Record<string, OptionValue>>;
export type Choice = { readonly value: string | number; readonly label: string };

type Described = {
  readonly label: string;
  readonly help: string;
  /** Also taken as a bare argument of the command, in the order declared. */
  readonly positional?: true;
  /** Forms keep it under "More". */
  readonly advanced?: true;
  /** Fixes the puzzle, so it lasts one match, stays on the host and leaves the match unranked. */
  readonly spoiler?: true;
  /** Changes only how a match looks, so each person may choose for themselves. */
  readonly personal?: true;
  readonly pageOnly?: true;
  /** Set by the table itself, so no flag or form offers it. */
  readonly hidden?: true;
  /** Would deal the same puzzle twice, so the "play again" of a screen turns it off. */
  readonly onceADay?: true;
  /** Needs people to take turns. */
  readonly notInRace?: true;
};

type NumberOption = {
  readonly kind: "number";
  readonly default: number;
  readonly min: number;
  readonly max: number;
  /** A form's step. With one, fractions are allowed. */
  readonly step?: number;
  /** Values that menus offer by name. */
  readonly named?: readonly Choice[];
};

/** A default of null leaves the choice to the game. */
type SwitchOption = { readonly kind: "switch"; readonly default: boolean | null };
type ChoiceOption = {
  readonly kind: "choice";
  readonly default: string;
  readonly choices: readonly Choice[];
};
/** A dictionary is text that forms offer as a choice among the host's dictionaries. */
type TextOption = {
  readonly kind: "text" | "dictionary";
  readonly default: string;
  /** Values that forms offer by name. */
  readonly named?: readonly Choice[];
};

export type OptionSpec = Described & (NumberOption | SwitchOption | ChoiceOption | TextOption);

/** Keyed by the flag's name, which is one lower-case word. */
export type OptionSpecs = Readonly<Record<string, OptionSpec>>;

type ValueOf<Spec extends OptionSpec> = Spec extends NumberOption ? number
  : Spec extends SwitchOption ? boolean | Spec["default"]
  : Spec extends ChoiceOption ? Spec["choices"][number]["value"]
  : string;

export type ValuesOf<Specs extends OptionSpecs> = {
  readonly [Name in keyof Specs]: ValueOf<Specs[Name]>;
};

const TRUTHS = new Map([
  ...["true", "yes", "y", "on", "1"].map((word) => [word, true] as const),
  ...["false", "no", "n", "off", "0"].map((word) => [word, false] as const),
]);

export function defaultsOf(specs: OptionSpecs): Options {
  return Object.fromEntries(Object.entries(specs).map(([name, spec]) => [name, spec.default]));
}

export function personalOnly(specs: OptionSpecs): OptionSpecs {
  return Object.fromEntries(Object.entries(specs).filter(([, spec]) => spec.personal));
}

export function offered(specs: OptionSpecs): OptionSpecs {
  return Object.fromEntries(Object.entries(specs).filter(([, spec]) => !spec.hidden));
}

/** Resets a remembered choice that has since gone, such as a dictionary that was removed. */
export function stillValid(specs: OptionSpecs, options: Options): Options {
  const hasGone = (spec: OptionSpec | undefined, value: OptionValue): boolean =>
    spec?.kind === "choice" &&
    !spec.choices.some((choice) => `${choice.value}`.toLowerCase() === `${value}`.toLowerCase());
  const valid = { ...options };
  for (const [name, value] of Object.entries(options)) {
    if (hasGone(specs[name], value)) valid[name] = specs[name].default;
  }
  return valid;
}

export function withoutSpoilers(specs: OptionSpecs, options: Options): Options {
  return Object.fromEntries(Object.entries(options).filter(([name]) => !specs[name]?.spoiler));
}

/** Fills in the defaults, and turns typed text into checked values. */
export function parseOptions(specs: OptionSpecs, given: Options): Result<Options> {
  const options = { ...defaultsOf(specs) };
  for (const [name, value] of Object.entries(given)) {
    if (!Object.hasOwn(specs, name)) {
      return refuse(
        `There is no such option. Choose from ${listOf(Object.keys(offered(specs)), "or")}.`,
      );
    }
    const parsed = parseOption(specs[name], value);
    if (!parsed.ok) return refuse(`${specs[name].label} (--${name}) ${parsed.reason}`);
    options[name] = parsed.value;
  }
  return ok(options);
}

/** A refusal continues a sentence that starts with the option's name. */
export function parseOption(spec: OptionSpec, value: OptionValue): Result<OptionValue> {
  if (value === null) return ok(spec.default);
  const text = String(value).trim();
  if (spec.kind === "number") return parseNumber(spec, text);
  if (spec.kind === "choice") return parseChoice(spec, text.toLowerCase());
  if (spec.kind !== "switch") return ok(text);
  const truth = TRUTHS.get(text.toLowerCase());
  return truth === undefined ? refuse("must be true or false.") : ok(truth);
}

/** A default below the range stands for "off". */
function parseNumber(spec: NumberOption, text: string): Result<number> {
  const { min, max, step } = spec;
  const shape = step ? /^-?\d*\.?\d+$/ : /^-?\d+$/;
  const number = Number(text);
  const fits = (number >= min && number <= max) || number === spec.default;
  if (shape.test(text) && fits) return ok(number);
  return refuse(`must be a ${step ? "" : "whole "}number from ${min} to ${max}.`);
}

function parseChoice({ choices }: ChoiceOption, text: string): Result<string> {
  const values = choices.map((choice) => String(choice.value));
  return values.includes(text) ? ok(text) : refuse(`must be ${listOf(values, "or")}.`);
}
