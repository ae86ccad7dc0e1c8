import everyWord from "../../data/guesses.txt" with { type: "text" };
import type { Lexicon } from "../core/lexicon.ts";
import { lexiconOver } from "./lists.ts";

export { everyWord };

/** The built-in lists, plus the words of a player's own file when there is one. */
export function createLexicon(ownWords: readonly string[] | null = null): Lexicon {
  return lexiconOver(() => everyWord, ownWords);
}
