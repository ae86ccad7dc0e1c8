// Options that several games have. The table acts on them by name, so a game keeps these names.
import type { OptionSpec, OptionSpecs } from "./options.ts";

export const seed = {
  kind: "text",
  default: "",
  label: "Seed",
  help: "any text: the same seed and options give the same match",
  advanced: true,
  spoiler: true,
} as const satisfies OptionSpec;

export const daily = {
  kind: "switch",
  default: false,
  label: "Daily puzzle",
  help: "today's puzzle, the same for everyone, which counts once",
  onceADay: true,
} as const satisfies OptionSpec;

export const players = {
  kind: "text",
  default: "",
  label: "Players at this screen",
  help: "two to four names, as in Ada,Bo, who take turns at one screen",
  notInRace: true,
} as const satisfies OptionSpec;

export const bots = {
  kind: "number",
  default: 0,
  min: 0,
  max: 8,
  label: "Bots",
  help: "computer opponents",
} as const satisfies OptionSpec;

/** How matches are run, in any game. They stand beside a game's own options. */
export const FORMAT = {
  rounds: {
    kind: "number",
    default: 0,
    min: 0,
    max: 500,
    label: "Rounds",
    help: "play a series of this many matches, with standings; 0 for single matches",
  },
  seconds: {
    kind: "number",
    default: 0,
    min: 3,
    max: 3600,
    label: "Seconds",
    help: "the time for each match; 0 for no limit",
  },
  teams: {
    kind: "number",
    default: 0,
    min: 2,
    max: 8,
    label: "Teams",
    help: "deal the players of a series into this many teams; 0 for none",
  },
  race: {
    kind: "switch",
    default: false,
    label: "Race",
    help: "everyone plays their own copy of one puzzle, as in every series",
  },
} as const satisfies OptionSpecs;

export const MAX_SEATS = 100;

export const PARTY_OPTIONS = {
  rounds: { ...FORMAT.rounds, help: "how many short matches; 0 for about twenty minutes" },
  seconds: { ...FORMAT.seconds, help: "the time for each match; 0 for what suits its game" },
  teams: FORMAT.teams,
  seed,
} as const satisfies OptionSpecs;
