// What a player knows at one point of a match, and the words that this leaves.
import type { Lexicon } from "../../shared/lexicon.ts";
import { checkHardMode, type Clue } from "../hard_mode.ts";
import { markGuess } from "../marks.ts";
import type { BoardView, WordleView } from "../view_types.ts";

export type Position = {
  /** The words that may be the answer. */
  readonly possible: readonly string[];
  /** The familiar words that the rules still allow. */
  readonly playable: readonly string[];
};

export function cluesOn({ rows }: BoardView): Clue[] {
  return rows.flatMap(({ word, marks }) => word === null ? [] : { word, marks });
}

export function fits(word: string, clues: readonly Clue[]): boolean {
  return clues.every((clue) => markGuess(clue.word, word) === clue.marks);
}

/** The player's own words of this length, and the common ones. */
export function familiarWords(words: Lexicon, length: number): string[] {
  return [...new Set([...ownWords(words, length), ...words.answers(length)])];
}

/**
 * The first list in which `search` finds a word: the list that answers are drawn from, then every
 * familiar word, then the whole dictionary. A chosen answer may be on none of them.
 */
export function likeliestList(
  words: Lexicon,
  length: number,
  search: (word: string) => boolean,
): readonly string[] {
  const lists = [
    () => ownWords(words, length),
    () => familiarWords(words, length),
    () => [...new Set([...familiarWords(words, length), ...words.guesses(length)])],
  ];
  return lists.values().map((make) => make()).find((list) => list.some(search)) ?? [];
}

export function afterClue(position: Position, clue: Clue, { hard }: WordleView): Position {
  const allowed = (word: string): boolean => !hard || checkHardMode(word, [clue]).ok;
  return {
    possible: position.possible.filter((word) => fits(word, [clue])),
    playable: position.playable.filter((word) => word !== clue.word && allowed(word)),
  };
}

/** The familiar words that may win. */
export function contenders({ possible, playable }: Position): string[] {
  const familiar = new Set(playable);
  return possible.filter((word) => familiar.has(word));
}

function ownWords(words: Lexicon, length: number): string[] {
  return [...new Set(words.ownWords()?.filter((word) => word.length === length))];
}
