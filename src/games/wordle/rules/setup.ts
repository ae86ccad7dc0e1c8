import type { Setup } from "../../../core/game.ts";
import { ok, refuse, type Result } from "../../../core/result.ts";
import { dayNumber } from "../../../core/text/calendar.ts";
import { foldedCapitals } from "../../../core/text/plain_text.ts";
import type { Lexicon } from "../../shared/lexicon.ts";
import { LONGEST_WORD, type WordleOptions } from "../about.ts";
import type { Board, WordleState } from "./state.ts";

type WordleSetup = Setup<WordleState, WordleOptions, Lexicon>;

export function setup(given: WordleSetup): Result<WordleState> {
  const { options, names, supplies: words, round, today } = given;
  const daily = options.daily ? dayNumber(today) : null;
  const answer = daily === null ? chooseAnswer(given) : dailyAnswer(given, daily);
  if (!answer.ok) return answer;
  return ok({
    rules: 1,
    answer: answer.value,
    tries: options.tries,
    hard: options.hard,
    daily,
    ownWords: words.ownWords !== null,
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

function dailyAnswer({ options, supplies: words }: WordleSetup, day: number): Result<string> {
  if (!options.word && !words.ownWords) return ok(words.daily(options.length, day));
  return refuse("The daily word is the same for everyone. Drop --daily to use your own words.");
}

function chooseAnswer(given: WordleSetup): Result<string> {
  const { options, supplies: words, random, previous } = given;
  if (options.word) return chosenWord(given);
  const pool = words.ownWords?.filter(fitsBoard) ?? words.answers(options.length);
  if (pool.length === 0) return refuse(`Wordle needs a word of 2 to ${LONGEST_WORD} letters.`);
  const drawn = random.pick(pool);
  const repeats = drawn === previous?.answer && !options.seed && pool.length > 1;
  return ok(repeats ? random.pick(pool.filter((word) => word !== drawn)) : drawn);
}

function chosenWord({ options, supplies: words }: WordleSetup): Result<string> {
  const word = foldedCapitals(options.word);
  const fits = word.length === options.length || (words.ownWords !== null && fitsBoard(word));
  if (fits && /^[A-Z]+$/.test(word)) return ok(word);
  return refuse(
    `The word (--word) must be ${options.length} letters, A to Z. For 4 to 8, set --length too.`,
  );
}

function fitsBoard(word: string): boolean {
  return word.length >= 2 && word.length <= LONGEST_WORD;
}
