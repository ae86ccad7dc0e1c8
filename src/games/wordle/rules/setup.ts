import type { Setup } from "../../../core/game.ts";
import { ok, refuse, type Result } from "../../../core/result.ts";
import { dayNumber } from "../../../core/text/calendar.ts";
import { type Alphabet, fold, isSpelledIn, rangeOf } from "../../shared/alphabet.ts";
import {
  type Dealt,
  dealtFrom,
  handedEntry,
  noBuiltInWords,
  typedEntry,
  wordOfDay,
} from "../../shared/dealing.ts";
import { factsOf } from "../../shared/entries.ts";
import type { Lexicon } from "../../shared/lexicon.ts";
import { USUAL_LENGTH } from "../../shared/word_lists.ts";
import { LONGEST_WORD, SHORTEST_WORD, type WordleOptions } from "../about.ts";
import type { Board, WordleState } from "./state.ts";

type WordleSetup = Setup<WordleState, WordleOptions, Lexicon>;

const SIZES = `${SHORTEST_WORD} to ${LONGEST_WORD} letters`;

export function setup(given: WordleSetup): Result<WordleState> {
  const { options, names, supplies: words, round, today, previous } = given;
  const fault = words.fault();
  if (fault) return refuse(fault);
  const daily = options.daily ? dayNumber(today) : null;
  const dealt = daily === null ? chooseAnswer(given) : dailyAnswer(given, daily);
  if (!dealt.ok) return dealt;
  const { entry, alphabet, unranked, decks = previous?.decks ?? [] } = dealt.value;
  if (!fitsBoard(entry.word, alphabet)) {
    return refuse(`The word (--word) must be ${SIZES}, ${rangeOf(alphabet)}.`);
  }
  return ok({
    rules: 1,
    answer: entry.word,
    ...factsOf(entry, alphabet),
    anyLetters: options.entry !== "",
    ...unranked && { unranked },
    decks,
    tries: options.tries,
    hard: options.hard,
    daily,
    ownWords: options.entry !== "" || words.ownWords() !== null,
    turn: options.players ? round % names.length : null,
    boards: emptyBoards(names),
    stopped: false,
  });
}

export function reseat(first: WordleState, names: readonly string[]): WordleState {
  return { ...first, boards: emptyBoards(names) };
}

function emptyBoards(names: readonly string[]): Board[] {
  return names.map(() => ({ guesses: [], gaveUp: false }));
}

function dailyAnswer({ options, supplies: words }: WordleSetup, day: number): Result<Dealt> {
  if (options.word || options.entry || options.accents || words.ownWords()) {
    return refuse("The daily word is the same for everyone. Drop --daily to use your own words.");
  }
  const calendar = words.calendar(options.length);
  if (calendar.length === 0) return noAnswers(words);
  return ok({ entry: words.entryOf(wordOfDay(calendar, day)), alphabet: words.alphabet });
}

function chooseAnswer(given: WordleSetup): Result<Dealt> {
  const { options, supplies: words } = given;
  const { alphabet } = words;
  if (options.entry) return handedEntry(options.entry);
  if (options.word) {
    return ok({ entry: typedEntry(fold(options.word, alphabet), options.word, words), alphabet });
  }
  const own = words.ownWords()?.filter((word) => fitsBoard(word, alphabet));
  if (own?.length === 0) return refuse(`Wordle needs a word of ${SIZES}, ${rangeOf(alphabet)}.`);
  const pool = own ?? words.answers(options.length);
  return pool.length > 0 ? ok(dealtFrom(pool, words, given)) : noAnswers(words);
}

function noAnswers(words: Lexicon): Result<never> {
  if (words.answers(USUAL_LENGTH).length === 0) return noBuiltInWords(words);
  return refuse(`This language's built-in words have ${USUAL_LENGTH} letters. Choose that length.`);
}

function fitsBoard(word: string, alphabet: Alphabet): boolean {
  return word.length >= SHORTEST_WORD && word.length <= LONGEST_WORD && isSpelledIn(word, alphabet);
}
