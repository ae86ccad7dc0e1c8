// Options that the word games share.
import type { OptionSpec } from "../../core/options.ts";

export const word = {
  kind: "text",
  default: "",
  label: "Word",
  help: "the answer for the first match",
  advanced: true,
  spoiler: true,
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
