// Turns the lists that a user gives into a puzzle that the search can rely on.
import { isDecent } from "../../shared/decency.ts";
import type { Lexicon } from "../../shared/lexicon.ts";
import { foldedCapitals } from "../../../core/text/plain_text.ts";
import { DONE, ok, refuse, type Result } from "../../../core/result.ts";
import type { Puzzle } from "./strategy.ts";

export type WordList = { readonly source: string; readonly words: readonly string[] };

/** A list that is left out is Parlor's own. */
export type Wishes = {
  readonly answers?: WordList;
  readonly guesses?: WordList;
  readonly opener?: string;
  readonly length?: number;
  readonly breadth: number;
};

export const LONGEST_WORD = 12;
const USUAL_LENGTH = 5;

export function puzzleFrom(
  wishes: Wishes,
  words: Pick<Lexicon, "answers" | "guesses">,
): Result<Puzzle> {
  const lists = [wishes.answers, wishes.guesses].filter((list) => list !== undefined);
  const length = wishes.length ?? lists[0]?.words[0]?.length ?? USUAL_LENGTH;
  const fault = lists.map((list) => checkList(list, length)).find((checked) => !checked.ok);
  if (fault) return fault;

  const answers = [...new Set(wishes.answers?.words ?? words.answers(length))];
  if (answers.length === 0) {
    return refuse(`Parlor has no answers of ${length} letters. Give a list with --answers.`);
  }
  // Answers come first, so that a tie goes to the more familiar word.
  const guesses = new Set([
    ...answers,
    ...wishes.guesses?.words ?? words.guesses(length).filter(isDecent),
  ]);
  const opener = wishes.opener === undefined
    ? ok(null)
    : parseOpener(wishes.opener, length, guesses);
  if (!opener.ok) return opener;
  return ok({ answers, guesses: [...guesses], opener: opener.value, breadth: wishes.breadth });
}

function checkList({ source, words }: WordList, length: number): Result<void> {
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

function parseOpener(typed: string, length: number, guesses: ReadonlySet<string>): Result<string> {
  const opener = foldedCapitals(typed.trim());
  if (opener.length !== length || !/^[A-Z]+$/.test(opener)) {
    return refuse(`The opener (--opener) must be ${length} letters, A to Z, as the answers are.`);
  }
  if (guesses.has(opener)) return ok(opener);
  return refuse(`The opener ${opener} is not among the guesses. Choose another, or leave it out.`);
}
