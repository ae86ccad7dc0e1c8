import type { About } from "../../core/game.ts";
import type { OptionSpecs, ValuesOf } from "../../core/options.ts";
import { bots, MAX_SEATS, players, seed } from "../../core/shared_options.ts";
import { accents, entry, language, strength, word } from "../shared/options.ts";

/** A board with longer words would not fit a phone. */
export const LONGEST_WORD = 12;
export const SHORTEST_WORD = 2;
export const MOST_TRIES = 20;

const options = {
  tries: {
    kind: "number",
    default: 6,
    min: 1,
    max: MOST_TRIES,
    named: [
      { value: 6, label: "Six (classic)" },
      { value: 5, label: "Five (tight)" },
      { value: 8, label: "Eight (relaxed)" },
    ],
    label: "Tries",
    help: "guesses for each player",
  },
  length: { kind: "number", default: 5, min: 4, max: 8, label: "Letters", help: "word length" },
  hard: {
    kind: "switch",
    default: false,
    label: "Hard mode",
    help: "greens stay in place, and revealed letters must be used",
  },
  daily: {
    kind: "switch",
    default: false,
    label: "Daily word",
    help: "today's word, the same for everyone",
    onceADay: true,
  },
  language,
  dictionary: {
    kind: "dictionary",
    default: "",
    label: "Dictionary",
    help: "where the answer comes from; each match takes its word's length",
  },
  accents,
  input: {
    kind: "choice",
    default: "keyboard",
    choices: [{ value: "keyboard", label: "Keyboard" }, { value: "drag", label: "Drag and drop" }],
    label: "Play by",
    help: "how letters get onto the board",
    personal: true,
    pageOnly: true,
  },
  theme: {
    kind: "choice",
    default: "classic",
    choices: [
      { value: "classic", label: "Classic" },
      { value: "red", label: "Red misses" },
      { value: "contrast", label: "Orange and blue" },
    ],
    label: "Theme",
    help: "tile colours; contrast suits colour-blind players",
    personal: true,
  },
  bots,
  strength,
  players,
  word,
  entry,
  seed,
} as const satisfies OptionSpecs;

export type WordleOptions = ValuesOf<typeof options>;

export const about: About = {
  id: "wordle",
  title: "Wordle",
  blurb: "Find the hidden word, alone or in a race",
  rules: [
    "Guess the hidden word. After each guess, every letter is marked: in the right place, " +
    "elsewhere in the word, or not in it.",
    "In a race everyone has the same word. Fewest guesses wins, and the earlier finish breaks " +
    "a tie. At one screen, players take turns and the first to solve wins.",
  ],
  examples: [
    ["--daily --hard", "today's word, in hard mode"],
    ["--host", "race everyone on the network"],
    ["--bots 2 --strength expert", "race two bots"],
    ["--language es", "in Spanish; also de, el, fr, nl, pt, ru and tr"],
    ["--words spelling.txt", "answers from your own list"],
  ],
  options,
  maxSeats: MAX_SEATS,
  usesWords: true,
  slowAdvice: true,
  how: "Guess the word. Green is the right place, and yellow is elsewhere in it.",
  party: [{ options: {}, seconds: 120 }],
};
