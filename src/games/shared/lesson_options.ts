// The options of a lesson, which either word game can play.
import type { OptionSpecs } from "../../core/options.ts";
import { FORMAT, seed } from "../../core/shared_options.ts";
import { accents, language } from "./options.ts";

export const LESSON_OPTIONS = {
  game: {
    kind: "choice",
    default: "hangman",
    choices: [{ value: "hangman", label: "Hangman" }, { value: "wordle", label: "Wordle" }],
    label: "Game",
    help: "how each entry is played",
  },
  rounds: { ...FORMAT.rounds, help: "play only this many entries; 0 for all" },
  seconds: { ...FORMAT.seconds, help: "the time for each entry; 0 for no limit" },
  teams: FORMAT.teams,
  unranked: {
    kind: "switch",
    default: false,
    label: "Hide scores",
    help: "no scores, places or clock, for a class that should not be ranked",
  },
  practice: {
    kind: "switch",
    default: false,
    label: "Practice",
    help: "the owner plays, and missed entries come round again",
    hidden: true,
  },
  dictionary: {
    kind: "dictionary",
    default: "",
    label: "Dictionary",
    help: "the list",
    hidden: true,
  },
  ...{ seed, language, accents },
} as const satisfies OptionSpecs;
