import dailyWords from "../../../data/daily_words.json" with { type: "json" };
import fiveLetterAnswers from "../../../data/list_of_words.json" with { type: "json" };
import otherAnswers from "../../../data/other_lengths.json" with { type: "json" };
import { remembered } from "../../core/lazy.ts";
import type { Lexicon, OwnWords } from "./lexicon.ts";

const setOf = remembered((words: readonly string[]) => new Set(words));

/** `everyWord` is the text of data/guesses.txt, which is too large to load before it is needed. */
export function lexiconOver(everyWord: string, { ownWords, dictionaries }: OwnWords): Lexicon {
  return {
    ownWords,
    dictionaries,
    ...englishWords(everyWord),
    isWord: (word) =>
      isListed(everyWord, word.toLowerCase()) || (!!ownWords && setOf(ownWords).has(word)),
    daily(length, dayNumber) {
      const calendar = wordsOfLength(dailyWords, length);
      return calendar.at(dayNumber % calendar.length) ?? calendar[0];
    },
  };
}

export function englishWords(everyWord: string): Pick<Lexicon, "answers" | "guesses"> {
  const guesses = (length: number): string[] =>
    (everyWord.match(new RegExp(`^[a-z]{${length}}$`, "gm")) ?? []).map((word) =>
      word.toUpperCase()
    );
  return { answers, guesses };
}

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
