// Options that several games have. The table acts on them by name, so a game keeps these names.
import type { OptionSpec } from "./options.ts";

export const seed = {
  kind: "text",
  default: "",
  label: "Seed",
  help: "any text: the same seed and options give the same match",
  advanced: true,
  spoiler: true,
} as const satisfies OptionSpec;

export const word = {
  kind: "text",
  default: "",
  label: "Word",
  help: "the answer for the first match",
  advanced: true,
  spoiler: true,
} as const satisfies OptionSpec;

export const players = {
  kind: "text",
  default: "",
  label: "Players at this screen",
  help: "two to four names, as in Ada,Bo, who take turns at one screen",
} as const satisfies OptionSpec;

export const bots = {
  kind: "number",
  default: 0,
  min: 0,
  max: 8,
  label: "Bots",
  help: "computer opponents",
} as const satisfies OptionSpec;

export const strength = {
  kind: "choice",
  default: "fair",
  choices: [
    { value: "casual", label: "Casual" },
    { value: "fair", label: "Fair" },
    { value: "expert", label: "Expert" },
  ],
  label: "Bot strength",
  help: "how well the bots play",
  advanced: true,
} as const satisfies OptionSpec;

export type Strength = typeof strength.choices[number]["value"];
