import type { About } from "../../core/game.ts";
import type { OptionSpecs, ValuesOf } from "../../core/options.ts";
import { daily, players, seed } from "../../core/shared_options.ts";
import { accents, entry, language, word } from "../shared/options.ts";

export const MOST_MISSES = 26;

const options = {
  mode: {
    kind: "choice",
    default: "classic",
    choices: [{ value: "classic", label: "Classic" }, { value: "odds", label: "Odds" }],
    label: "Mode",
    help: "guess letters, or bet on a letter in a place by its odds",
  },
  tries: {
    kind: "number",
    default: 6,
    min: 1,
    max: MOST_MISSES,
    named: [
      { value: 6, label: "Six (classic)" },
      { value: 4, label: "Four (tight)" },
      { value: 10, label: "Ten (relaxed)" },
    ],
    label: "Misses",
    help: "wrong guesses that end the match",
  },
  language,
  dictionary: {
    kind: "dictionary",
    default: "",
    label: "Dictionary",
    help: "where the word comes from; usually the active one",
  },
  accents,
  gallows: {
    kind: "switch",
    default: null,
    label: "Gallows",
    help: "the traditional figure instead of balloons; usual in odds mode",
    personal: true,
  },
  setter: {
    kind: "switch",
    default: false,
    label: "Secret word",
    help: "players take turns to type a word for the others (classic mode)",
    notInRace: true,
  },
  daily,
  players,
  word,
  entry,
  seed,
} as const satisfies OptionSpecs;

export type HangmanOptions = ValuesOf<typeof options>;

export const about: About = {
  id: "hangman",
  title: "Hangman",
  blurb: "Spell out the word before the balloons run out",
  rules: [
    "Classic: guess a letter and every place it stands is shown, for a point each. You may " +
    "guess the whole word too. A wrong guess is a miss.",
    "Odds: bet on one letter in one place. Its share of the words still possible sets the " +
    "prize: 5 points from 60%, 10 from 40%, 15 from 25%, else 30. A miss costs 15.",
    "Together: a right guess keeps the turn, and the top score wins if the word is found.",
  ],
  examples: [
    ["--mode odds", "play the odds on the active dictionary"],
    ["--players Ada,Bo --setter", "set secret words for each other"],
    ["--host", "share a word with up to six on the network"],
    ["--language es", "in Spanish; also de, el, fr, nl, pt, ru and tr"],
    ["--words spelling.txt", "words from your own list"],
  ],
  options,
  maxSeats: 6,
  usesWords: true,
  slowSetup: true,
  how: "Find the hidden word a letter at a time, before the misses run out.",
  party: [["animals", "an animal"], ["food", "a food or drink"]].map(([dictionary, kind]) => ({
    options: { tries: 8, dictionary },
    seconds: 75,
    how: `The word is ${kind}. Pick its letters: each miss pops a balloon.`,
  })),
};
