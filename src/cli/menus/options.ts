// Asks for a game's options, from their declaration.
import {
  defaultsOf,
  offered,
  type Options,
  type OptionSpec,
  type OptionValue,
  parseOption,
} from "../../core/options.ts";
import { refuse, type Result } from "../../core/result.ts";
import { capitalized } from "../../core/text/wording.ts";
import type { Playable } from "../../terminal/formats.ts";
import { LineQuestioner, type Offer, type Questioner } from "../../terminal/io/questioner.ts";
import type { Context } from "../context.ts";
import { UsageError } from "../failure.ts";

/** Scripts answer line mode by number, so the first release's options keep their places in it. */
const NUMBERED_FIRST: Readonly<Record<string, string>> = {
  wordle: "tries length hard daily theme bots strength players word seed",
  hangman: "mode tries dictionary gallows setter players word seed",
  dungeon: "rows columns wrap interconnectivity treasure monsters pits classic seed",
  frostline: "difficulty seed",
};

export async function questionerFor(
  { mode, input }: Context,
  greeting: string,
): Promise<Questioner> {
  if (mode === "json") {
    throw new UsageError("--json never prompts. Give everything on the command line.");
  }
  if (mode === "plain") return new LineQuestioner(input);
  return new (await import("../../terminal/io/prompts.ts")).MenuQuestioner(greeting);
}

/** Offers to start at once, or to change one option after another. */
export async function askOptions(
  questioner: Questioner,
  about: Playable,
  values: Options = defaultsOf(about.options),
): Promise<Options> {
  const again = (changes: Options): Promise<Options> =>
    askOptions(questioner, about, { ...values, ...changes });
  const presets = Object.entries(about.presets ?? {}).map(([name, preset]) => (
    { label: `Preset: ${name}`, value: () => again(preset) }
  ));
  const isNumbered = questioner instanceof LineQuestioner;
  const changes = listed(about, isNumbered).map(([name, spec]) => ({
    label: `${spec.label}: ${describe(spec, values[name])}`,
    hint: spec.help,
    value: async () => again({ [name]: await askOption(questioner, spec) }),
  }));
  const label = about.featured && !isNumbered ? "Start with the settings below" : "Start";
  const start = { label, value: () => Promise.resolve(values) };
  const featured = (about.featured ? [about.featured] : []).map(({ label, options }) => (
    { label, value: () => Promise.resolve({ ...values, ...options }) }
  ));
  const offers = isNumbered
    ? [start, ...presets, ...changes, ...featured]
    : [...featured, start, ...presets, ...changes];
  return (await questioner.choose(about.title, offers))();
}

function listed({ id, options }: Playable, isNumbered: boolean): [string, OptionSpec][] {
  const first = isNumbered ? NUMBERED_FIRST[id]?.split(" ") ?? [] : [];
  return Object.entries(offered(options)).filter(([, spec]) => !spec.pageOnly)
    .sort(([a], [b]) => Number(first.includes(b)) - Number(first.includes(a)));
}

async function askOption(questioner: Questioner, spec: OptionSpec): Promise<OptionValue> {
  const offers = offersFor(spec);
  const isOpen = spec.kind !== "switch" && spec.kind !== "choice";
  const other = isOpen
    ? [{ value: undefined, label: `Another ${spec.kind === "number" ? "number" : "one"}` }]
    : [];
  const chosen = offers.length > 0
    ? await questioner.choose<OptionValue | undefined>(spec.label, [...offers, ...other])
    : undefined;
  const parse = (text: string): Result<OptionValue> => {
    const parsed = parseOption(spec, text);
    return parsed.ok ? parsed : refuse(`It ${parsed.reason}`);
  };
  return chosen ?? await questioner.ask(capitalized(spec.help), String(spec.default), parse);
}

function offersFor(spec: OptionSpec): readonly Offer<OptionValue>[] {
  if (spec.kind === "switch") return [{ value: true, label: "Yes" }, { value: false, label: "No" }];
  return spec.kind === "choice" ? spec.choices : spec.named ?? [];
}

function describe(spec: OptionSpec, value: OptionValue): string {
  if (value === null) return "usual";
  if (spec.spoiler && value) return "set";
  return offersFor(spec).find((offer) => offer.value === value)?.label ?? (String(value) || "none");
}
