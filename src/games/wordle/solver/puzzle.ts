// Turns the lists that a user gives into a puzzle that the search can rely on.
import { fold } from "../../shared/alphabet.ts";
import { isDecent } from "../../shared/decency.ts";
import { type OptionSpecs, parseOptions } from "../../../core/options.ts";
import { DONE, ok, refuse, type Result } from "../../../core/result.ts";
import { count, grouped } from "../../../core/text/wording.ts";
import { everyWord } from "../../shared/guess_list.ts";
import { englishWords } from "../../shared/word_lists.ts";
import { LONGEST_WORD } from "../about.ts";

/** The words are of one length, none is listed twice, and every answer is among the guesses. */
export type Puzzle = {
  readonly answers: readonly string[];
  readonly guesses: readonly string[];
  /** Null leaves the opener to the search. */
  readonly opener: string | null;
  /** How many guesses to try at each turn. */
  readonly breadth: number;
  readonly hard: boolean;
  /** Infinity for no limit. */
  readonly tries: number;
  /** Whether nobody asked for that limit, so that it is lifted if no strategy fits. */
  readonly mayOverrun: boolean;
  readonly prove: boolean;
};

export type NamedList = { readonly source: string; readonly words: readonly string[] };

/** The flags as they were typed, with the files read. A list that is left out is Parlor's own. */
export type PuzzleFlags = {
  readonly answers?: NamedList;
  readonly guesses?: NamedList;
  readonly opener?: string;
  readonly length?: string;
  readonly breadth?: string;
  readonly tries?: string;
  readonly hard?: boolean;
  readonly prove?: boolean;
};

const MOST_GUESSES = 100_000;
/** A poor opener leaves most answers in one group, whose table has a cell for each pair. */
const MOST_PAIRS = 250_000_000;

const NUMBERS = {
  length: { kind: "number", default: 5, min: 2, max: LONGEST_WORD, label: "Length", help: "" },
  breadth: { kind: "number", default: 10, min: 1, max: 100, label: "Breadth", help: "" },
  tries: { kind: "number", default: 6, min: 1, max: 100, label: "Tries", help: "" },
} as const satisfies OptionSpecs;

export function puzzleFrom(flags: PuzzleFlags): Result<Puzzle> {
  const { length = null, breadth = null, tries = null, hard = false, prove = false } = flags;
  const numbers = parseOptions(NUMBERS, { length, breadth, tries });
  if (!numbers.ok) return numbers;
  const listed = (flags.answers ?? flags.guesses)?.words[0]?.length;
  const wordLength = length === null && listed ? listed : Number(numbers.value.length);
  const lists = listsFrom(flags, wordLength);
  if (!lists.ok) return lists;
  const opener = flags.opener === undefined ? ok(null) : parseOpener(flags.opener, lists.value);
  if (!opener.ok) return opener;
  return ok({
    ...lists.value,
    opener: opener.value,
    breadth: Number(numbers.value.breadth),
    // Hard mode's best total is often won by losing a game or two, so it keeps to the game's six.
    tries: tries === null && !hard ? Infinity : Number(numbers.value.tries),
    mayOverrun: tries === null && hard,
    hard,
    prove,
  });
}

type Lists = Pick<Puzzle, "answers" | "guesses">;

function listsFrom(flags: PuzzleFlags, length: number): Result<Lists> {
  const given = [flags.answers, flags.guesses].filter((list) => list !== undefined);
  const fault = given.map((list) => checkList(list, length)).find((checked) => !checked.ok);
  if (fault) return fault;

  const own = englishWords(everyWord);
  const answers = [...new Set(flags.answers?.words ?? own.answers(length))];
  if (answers.length === 0) {
    return refuse(`Parlor has no answers of ${length} letters. Give a list with --answers.`);
  }
  // Answers come first, so that a tie goes to the more familiar word.
  const others = flags.guesses?.words ?? own.guesses(length).filter(isDecent);
  const guesses = [...new Set([...answers, ...others])];
  if (guesses.length <= MOST_GUESSES && answers.length * guesses.length <= MOST_PAIRS) {
    return ok({ answers, guesses });
  }
  return refuse(
    `The lists are too long, with ${count(answers.length, "answer")} among ` +
      `${grouped(guesses.length)} guesses. Keep to ${grouped(MOST_GUESSES)} guesses, and to ` +
      `${grouped(MOST_PAIRS)} for answers times guesses.`,
  );
}

function checkList({ source, words }: NamedList, length: number): Result<void> {
  if (words.length === 0) return refuse(`${source} holds no words. List them one a line.`);
  const odd = words.find((word) => word.length !== length);
  if (odd) {
    return refuse(
      `Every word must have the same length, but ${odd} in ${source} has ${odd.length} letters, ` +
        `not ${length}. Keep only the words of one length.`,
    );
  }
  if (length <= LONGEST_WORD) return DONE;
  return refuse(`The words in ${source} are too long. Use at most ${LONGEST_WORD} letters.`);
}

function parseOpener(typed: string, { guesses }: Lists): Result<string> {
  const { length } = guesses[0];
  const letters = [...new Set(guesses.join(""))].join("");
  const opener = fold(typed.trim(), { language: "", letters });
  if (opener.length !== length || !/^\p{L}+$/u.test(opener)) {
    return refuse(`The opener (--opener) must be ${length} letters, as the answers are.`);
  }
  if (guesses.includes(opener)) return ok(opener);
  return refuse(`The opener ${opener} is not among the guesses. Choose another, or leave it out.`);
}
