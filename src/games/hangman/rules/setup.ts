import type { Setup } from "../../../core/game.ts";
import { ok, refuse, type Result } from "../../../core/result.ts";
import {
  type Dealt,
  dealtFrom,
  handedEntry,
  noBuiltInWords,
  typedEntry,
} from "../../shared/dealing.ts";
import { factsOf } from "../../shared/entries.ts";
import { DEFAULT_DICTIONARY, type Lexicon } from "../../shared/lexicon.ts";
import { USUAL_LENGTH } from "../../shared/word_lists.ts";
import type { HangmanOptions } from "../about.ts";
import { candidatesFrom } from "./candidates.ts";
import { lastRounds } from "./progress.ts";
import type { HangmanState } from "./state.ts";
import type { Source } from "../view_types.ts";
import {
  blanked,
  isPlayable,
  lettersOf,
  LONGEST_WORD,
  parseSecret,
  SHORTEST_WORD,
} from "../words.ts";

type HangmanSetup = Setup<HangmanState, HangmanOptions, Lexicon>;
type Puzzle = Dealt & Pick<HangmanState, "source" | "dictionary" | "candidates">;

/** With fewer candidates than this, the first odds would spell the word out. */
const FEWEST_CANDIDATES = 3;
const CHOSEN = { source: "chosen", dictionary: null, candidates: null } as const;
const NONE_PLAYABLE = refuse(
  `Hangman needs a word of ${SHORTEST_WORD} to ${LONGEST_WORD} letters. Add one.`,
);

export function setup(given: HangmanSetup): Result<HangmanState> {
  const { options, names, round, previous } = given;
  const puzzle = puzzleFor(given);
  if (!puzzle.ok) return puzzle;
  const { entry, alphabet, decks = previous?.decks ?? [], ...origin } = puzzle.value;
  const opener = round % names.length;
  return ok({
    rules: 1,
    answer: entry.word,
    ...factsOf(entry, alphabet),
    ...origin,
    decks,
    pattern: blanked(entry.word),
    tries: options.tries,
    guesses: [],
    names,
    scores: names.map(() => 0),
    turn: opener,
    setter: options.setter ? opener : null,
    gaveUp: [],
    stopped: false,
    lastMoveAt: 0,
    earlier: previous && origin.source !== "lesson" ? lastRounds(previous) : [],
  });
}

export function reseat(first: HangmanState, names: readonly string[]): HangmanState {
  const turn = first.turn % names.length;
  const setter = first.setter === null ? null : turn;
  return { ...first, names, scores: names.map(() => 0), turn, setter };
}

function puzzleFor(given: HangmanSetup): Result<Puzzle> {
  const fault = given.supplies.fault();
  if (fault) return refuse(fault);
  if (given.options.setter) return setterPuzzle(given);
  if (!given.options.entry) return drawnPuzzle(given, lexiconOf(given));
  const handed = handedEntry(given.options.entry);
  if (!handed.ok) return handed;
  return isPlayable(handed.value.entry.word)
    ? ok({ ...handed.value, ...CHOSEN, source: "lesson" })
    : NONE_PLAYABLE;
}

function setterPuzzle({ options, names, supplies: { alphabet } }: HangmanSetup): Result<Puzzle> {
  const fault = options.mode !== "classic"
    ? "is for classic mode. Change the mode, or turn it off."
    : options.word
    ? "is typed by a player. Drop --word."
    : names.length < 2 && "needs two players. Wait for another, or use --players Ada,Bo.";
  if (fault) return refuse(`A secret word (--setter) ${fault}`);
  return ok({ entry: { word: "", spelling: "", clue: null }, alphabet, ...CHOSEN });
}

/**
 * With no list and no language named, the active dictionary. Classic mode keeps to the common words
 * until someone makes one active, and in a seeded match, which must not depend on a setting.
 */
function lexiconOf({ options, supplies: words }: HangmanSetup): Lexicon {
  if (words.ownWords() || words.alphabet.language !== "en" && options.language) return words;
  if (options.mode === "odds") return words.active();
  if (options.seed || options.word || options.language) return words;
  const active = words.active();
  return active.dictionary() === DEFAULT_DICTIONARY ? words : active;
}

function drawnPuzzle(given: HangmanSetup, words: Lexicon): Result<Puzzle> {
  const { mode, word } = given.options;
  const [own, dictionary] = [words.ownWords(), words.dictionary()];
  const pool = own ?? words.answers(USUAL_LENGTH);
  const source: Source = dictionary ? "dictionary" : own ? "file" : "common";
  const dealt = word ? chosenWord(word, words) : drawWord(given, words, pool);
  if (!dealt.ok) return dealt;
  const puzzle = { ...dealt.value, source, dictionary, candidates: null };
  if (mode === "classic") return ok(word ? { ...puzzle, ...CHOSEN } : puzzle);
  const answer = puzzle.entry.word;
  if (!pool.includes(answer)) {
    const list = own ? "the word file" : "the built-in list";
    const where = dictionary ? `the dictionary "${dictionary}"` : list;
    return refuse(`The word (--word) is not in ${where}. Odds mode needs one that is.`);
  }
  const shape = blanked(answer);
  const alike = pool.filter((each) => each.length === shape.length && blanked(each) === shape);
  return ok({ ...puzzle, candidates: candidatesFrom(alike) });
}

function chosenWord(typed: string, words: Lexicon): Result<Dealt> {
  const { alphabet } = words;
  const word = parseSecret(typed, "The word (--word)", alphabet);
  return word.ok ? ok({ entry: typedEntry(word.value, typed, words), alphabet }) : word;
}

function drawWord(given: HangmanSetup, words: Lexicon, pool: readonly string[]): Result<Dealt> {
  const playable = pool.filter(isPlayable);
  if (playable.length === 0) return words.ownWords() ? NONE_PLAYABLE : noBuiltInWords(words);
  const fair = given.options.mode === "odds" ? ofSharedShapes(playable) : playable;
  return ok(dealtFrom(fair, words, given));
}

function ofSharedShapes(words: readonly string[]): readonly string[] {
  const shapes = words.map((word) => lettersOf(word) === word ? word.length : blanked(word));
  const counts = new Map<number | string, number>();
  for (const shape of shapes) counts.set(shape, (counts.get(shape) ?? 0) + 1);
  const shared = words.filter((_, at) => counts.get(shapes[at])! >= FEWEST_CANDIDATES);
  return shared.length > 0 ? shared : words;
}
