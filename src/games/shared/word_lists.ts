import dailyWords from "../../../data/daily_words.json" with { type: "json" };
import fiveLetterAnswers from "../../../data/list_of_words.json" with { type: "json" };
import otherAnswers from "../../../data/other_lengths.json" with { type: "json" };
import { lazy, remembered } from "../../core/lazy.ts";
import { type Alphabet, fold } from "./alphabet.ts";
import type { BuiltInWords } from "./lexicon.ts";

/** Space-separated words of five letters, as they are spelled. The answers are in calendar order. */
export type LanguageFile = { readonly answers: string; readonly guesses: string };

export const LANGUAGE_FILES: Readonly<Record<string, () => Promise<{ default: LanguageFile }>>> = {
  de: () => import("../../../data/languages/de.json", { with: { type: "json" } }),
  el: () => import("../../../data/languages/el.json", { with: { type: "json" } }),
  es: () => import("../../../data/languages/es.json", { with: { type: "json" } }),
  fr: () => import("../../../data/languages/fr.json", { with: { type: "json" } }),
  nl: () => import("../../../data/languages/nl.json", { with: { type: "json" } }),
  pt: () => import("../../../data/languages/pt.json", { with: { type: "json" } }),
  ru: () => import("../../../data/languages/ru.json", { with: { type: "json" } }),
  tr: () => import("../../../data/languages/tr.json", { with: { type: "json" } }),
};

/** Of the shipped languages' words, and of those that classic Hangman draws. */
export const USUAL_LENGTH = 5;

export const NO_WORDS: BuiltInWords = {
  answers: () => [],
  guesses: () => [],
  isListed: () => null,
  calendar: () => [],
  spellingOf: (word) => word,
};

/** `everyWord` is the text of data/guesses.txt, which is too large to load before it is needed. */
export function englishWords(everyWord: string): BuiltInWords {
  return {
    answers,
    guesses: (length) =>
      (everyWord.match(new RegExp(`^[a-z]{${length}}$`, "gm")) ?? []).map((word) =>
        word.toUpperCase()
      ),
    isListed: (word) => isListed(everyWord, word.toLowerCase()),
    calendar: (length) => wordsOfLength(dailyWords, length),
    spellingOf: (word) => word,
  };
}

/** Folded once for as long as the alphabet stays, and not for every guess. */
export const languageWords = remembered(
  (file: LanguageFile, language: string, letters: string): BuiltInWords => {
    const alphabet: Alphabet = { language, letters };
    const spellings = new Map(file.answers.split(" ").map((word) => [fold(word, alphabet), word]));
    const guesses = lazy(() => new Set(fold(file.guesses, alphabet).split(" ")));
    const answers = (length: number): string[] =>
      length === USUAL_LENGTH ? [...spellings.keys()] : [];
    return {
      answers,
      guesses: (length) => length === USUAL_LENGTH ? [...guesses.get()] : [],
      isListed: (word) => word.length === USUAL_LENGTH ? guesses.get().has(word) : null,
      calendar: answers,
      spellingOf: (word) => spellings.get(word) ?? word,
    };
  },
);

export function answers(length: number): string[] {
  return length === 5
    ? fiveLetterAnswers.map((word) => word.toUpperCase())
    : wordsOfLength(otherAnswers, length);
}

/** A binary search of the sorted text itself, so that no start-up is spent on building a set. */
function isListed(lines: string, word: string): boolean {
  let [low, high] = [0, lines.length];
  while (low < high) {
    const start = lines.lastIndexOf("\n", Math.floor((low + high) / 2) - 1) + 1;
    const entry = lines.slice(start, lines.indexOf("\n", start));
    if (entry === word) return true;
    if (entry < word) low = start + entry.length + 1;
    else high = start;
  }
  return false;
}

function wordsOfLength(lists: Readonly<Record<number, string>>, length: number): string[] {
  return lists[length]?.toUpperCase().split(" ") ?? [];
}
