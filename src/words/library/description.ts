// Makes a dictionary's words from a book's description, which is Markdown.
import { ok, refuse, type Result } from "../../core/result.ts";
import { count } from "../../core/text/wording.ts";
import { plainCapitals } from "../letters.ts";

const SHORTEST_WORD = 6;
const FEWEST_WORDS = 20;
const LONG_WORD = 9;
const LONG_PERCENT = 20;

/** In the order they are dropped. A link loses its target and keeps its label. */
const NOT_PROSE = [
  /-{5}[^]*/,
  /^[ \t]*\[[^\]\n]{1,200}\]:.*/gm,
  /\(\[source\](?:\[[^\]]{0,200}\]|\([^)]{0,2000}\))\)|\[source\]\[\d+\]/gi,
  /(?<=\])(?:\((?:[^()\n]|\([^()\n]*\)){0,2000}\)|\[[^\][\n]{0,200}\])/g,
  /(?:\b(?:https?|ftp):\/\/|\bwww\.)[^\s\]>]+/gi,
  /<\/?[a-z][^<>]{0,500}>|&[a-z]{2,8};/gi,
];

export function wordsOf(description: string): string[] {
  const prose = NOT_PROSE.reduce((text, pattern) => text.replace(pattern, " "), description);
  // Symbols go first, since folding would turn "™" into letters.
  const letters = plainCapitals(prose.replace(/\p{S}/gu, " "));
  return [...new Set(letters.split(/[^A-Z]+/).filter((word) => word.length >= SHORTEST_WORD))];
}

/** A refusal ends a sentence that begins with the description. */
export function checkSize(words: readonly string[]): Result<readonly string[]> {
  if (words.length < FEWEST_WORDS) {
    return refuse(
      `has too few words: ${words.length} of ${SHORTEST_WORD} or more letters, ` +
        `and a dictionary needs at least ${FEWEST_WORDS}.`,
    );
  }
  const long = words.filter((word) => word.length >= LONG_WORD).length;
  if (100 * long >= LONG_PERCENT * words.length) return ok(words);
  return refuse(
    `has too few long words: ${long} of its ${count(words.length, "word")} ` +
      `(${Math.floor(100 * long / words.length)}%) have ${LONG_WORD} or more letters, ` +
      `and a dictionary needs at least ${LONG_PERCENT}%.`,
  );
}
