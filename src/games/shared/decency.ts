// The list of allowed guesses is a whole dictionary. This screens what Parlor itself says from it.
import profanity from "naughty-words/en.json" with { type: "json" };
import { lazy } from "../../core/lazy.ts";
import slurs from "./offensive_words.json" with { type: "json" };

const ENDINGS = ["", "S", "ES", "D", "ED", "ING", "ER", "ERS", "Y", "IES", "ISH"];

const OFFENSIVE = lazy(() =>
  new Set(
    [...profanity, ...slurs.split(" ")]
      .flatMap((word) => ENDINGS.map((ending) => word.toUpperCase() + ending)),
  )
);

/** Errs on the careful side: an innocent word that looks like a form of a rude one fails too. */
export function isDecent(word: string): boolean {
  return !OFFENSIVE.get().has(word);
}
