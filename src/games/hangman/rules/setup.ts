import type { Setup } from "../../../core/game.ts";
import { ok, refuse, type Result } from "../../../core/result.ts";
import type { Lexicon } from "../../shared/lexicon.ts";
import type { HangmanOptions } from "../about.ts";
import { candidatesFrom } from "./candidates.ts";
import { lastRounds } from "./progress.ts";
import type { HangmanState } from "./state.ts";
import { BLANK, isPlayable, LONGEST_WORD, parseSecret, SHORTEST_WORD } from "../words.ts";

type HangmanSetup = Setup<HangmanState, HangmanOptions, Lexicon>;
type Puzzle = Pick<HangmanState, "answer" | "source" | "dictionary" | "candidates">;
type Pool = Pick<Puzzle, "source" | "dictionary"> & { readonly words: readonly string[] };

/** The length of the words in data/list_of_words.json. */
const COMMON_LENGTH = 5;
/** With fewer candidates than this, the first odds would spell the word out. */
const FEWEST_CANDIDATES = 3;
const UNSET: Puzzle = { answer: "", source: "chosen", dictionary: null, candidates: null };

export function setup(given: HangmanSetup): Result<HangmanState> {
  const { options, names, round, previous } = given;
  const puzzle = options.setter ? setterPuzzle(given) : drawnPuzzle(given);
  if (!puzzle.ok) return puzzle;
  const opener = round % names.length;
  return ok({
    rules: 1,
    ...puzzle.value,
    pattern: BLANK.repeat(puzzle.value.answer.length),
    tries: options.tries,
    guesses: [],
    names,
    scores: names.map(() => 0),
    turn: opener,
    setter: options.setter ? opener : null,
    gaveUp: [],
    stopped: false,
    lastMoveAt: 0,
    earlier: previous ? lastRounds(previous) : [],
  });
}

export function reseat(first: HangmanState, names: readonly string[]): HangmanState {
  const turn = first.turn % names.length;
  const setter = first.setter === null ? null : turn;
  return { ...first, names, scores: names.map(() => 0), turn, setter };
}

function setterPuzzle({ options, names }: HangmanSetup): Result<Puzzle> {
  const fault = options.mode !== "classic"
    ? "is for classic mode. Change the mode, or turn it off."
    : options.word
    ? "is typed by a player. Drop --word."
    : names.length < 2 && "needs two players. Wait for another, or use --players Ada,Bo.";
  return fault ? refuse(`A secret word (--setter) ${fault}`) : ok(UNSET);
}

function drawnPuzzle(given: HangmanSetup): Result<Puzzle> {
  const { mode, word } = given.options;
  const pool = poolOf(given);
  if (!pool.ok) return pool;
  const { words, ...origin } = pool.value;
  const drawn = word ? parseSecret(word, "The word (--word)") : drawWord(given, words);
  if (!drawn.ok) return drawn;
  const answer = drawn.value;
  if (mode === "classic") return ok({ ...UNSET, ...word ? {} : origin, answer });
  if (!words.includes(answer)) {
    const where = origin.dictionary ? `the dictionary "${origin.dictionary}"` : "the word file";
    return refuse(`The word (--word) is not in ${where}. Odds mode needs one that is.`);
  }
  const candidates = candidatesFrom(words.filter(({ length }) => length === answer.length));
  return ok({ ...origin, answer, candidates });
}

/** A named dictionary comes first, then a `--words` file, then what is usual for the mode. */
function poolOf({ options, supplies: words }: HangmanSetup): Result<Pool> {
  if (!options.dictionary && words.ownWords) {
    return ok({ source: "file", dictionary: null, words: words.ownWords });
  }
  if (!options.dictionary && options.mode === "classic") {
    return ok({ source: "common", dictionary: null, words: words.answers(COMMON_LENGTH) });
  }
  const found = words.dictionaries.find(options.dictionary);
  if (!found.ok) return found;
  return ok({ source: "dictionary", dictionary: found.value.id, words: found.value.words });
}

function drawWord(given: HangmanSetup, words: readonly string[]): Result<string> {
  const { options, random, previous } = given;
  const playable = words.filter(isPlayable);
  if (playable.length === 0) {
    return refuse(`Hangman needs a word of ${SHORTEST_WORD} to ${LONGEST_WORD} letters. Add one.`);
  }
  const fair = options.mode === "odds" ? ofSharedLengths(playable) : playable;
  const fresh = options.seed ? fair : preferring(fair, (word) => word !== previous?.answer);
  return ok(random.pick(fresh));
}

function ofSharedLengths(words: readonly string[]): readonly string[] {
  const byLength = new Uint32Array(LONGEST_WORD + 1);
  for (const { length } of words) byLength[length]++;
  return preferring(words, ({ length }) => byLength[length] >= FEWEST_CANDIDATES);
}

/** The words that pass, or all of them when none does. */
function preferring(words: readonly string[], test: (word: string) => boolean): readonly string[] {
  const passing = words.filter(test);
  return passing.length > 0 ? passing : words;
}
