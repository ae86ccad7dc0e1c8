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

export const language = {
  kind: "text",
  default: "",
  named: [
    { value: "", label: "English, or the list's" },
    { value: "nl", label: "Dutch" },
    { value: "fr", label: "French" },
    { value: "de", label: "German" },
    { value: "el", label: "Greek" },
    { value: "pt", label: "Portuguese" },
    { value: "ru", label: "Russian" },
    { value: "es", label: "Spanish" },
    { value: "tr", label: "Turkish" },
  ],
  label: "Language",
  help: "the alphabet and the built-in words, by a code such as es",
} as const satisfies OptionSpec;

export const accents = {
  kind: "switch",
  default: false,
  label: "Accents",
  help: "every accented letter is a letter of its own",
  advanced: true,
} as const satisfies OptionSpec;

/** Written by `entryOption`. */
export const entry = {
  kind: "text",
  default: "",
  label: "Entry",
  help: "the word, clue and alphabet of a lesson's round",
  spoiler: true,
  hidden: true,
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
