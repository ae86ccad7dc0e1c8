// The one reader behind `--words`, `dict import` and `parlor words`.
import { firstCharacters, plainText } from "../../core/text/plain_text.ts";
import { ok, refuse, type Result } from "../../core/result.ts";
import { count } from "../../core/text/wording.ts";
import { decode } from "./decode.ts";
import { readDelimited } from "./delimited.ts";
import { hasLetters, playable } from "./entry.ts";
import { looksLikeJson, parseJson } from "./json.ts";
import { readJson } from "./json_shapes.ts";
import { most, type Reading, Unreadable } from "./reading.ts";

export const LARGEST_FILE = 20 * 1024 * 1024;
const EXAMPLES = 3;

export type WordFile = {
  /** In capitals, once each, in the file's order. */
  readonly words: readonly string[];
  /** What was left out, and anything that was a guess. */
  readonly notes: readonly string[];
};

export function tooLarge(name: string): string {
  return `${name} is over 20 MB, which is too large for a word list. Give a shorter one.`;
}

export function readWordFile(name: string, bytes: Uint8Array): Result<WordFile> {
  if (bytes.length > LARGEST_FILE) return refuse(tooLarge(name));
  try {
    return ok(sorted(readText(name, unfenced(decode(bytes)))));
  } catch (error) {
    if (error instanceof Unreadable) return refuse(`${name} ${error.message}`);
    throw error;
  }
}

/** A list copied from a chat comes between Markdown's fences. */
function unfenced(text: string): string {
  return text.replace(/^```.*/gm, "");
}

function readText(name: string, text: string): Reading {
  if (!text.trim()) throw new Unreadable("is empty. Put some words in it, one to a line.");
  if (
    looksLikeJson(text) || (/\.json$/i.test(name) && /^\s*(["[]|(null|true|false)\s*$)/.test(text))
  ) {
    return readJson(parseJson(text));
  }
  if (isHunspell(name, text)) return readHunspell(text);
  return readDelimited(text, /\.(csv|tsv|tab)$/i.test(name) ? "spreadsheet" : "text");
}

/** A count, then lines such as "apple/SM". */
function isHunspell(name: string, text: string): boolean {
  const start = text.trimStart().split("\n", 200).filter(Boolean);
  const hasFlags = (line: string): boolean => /^[^\s/]+\/[A-Z\d]/.test(line);
  return /^\d+\s*$/.test(start[0])
    ? /\.dic$/i.test(name) || start.some(hasFlags)
    : most(start, (line) => /^\p{Ll}+\/[A-Z]+$/u.test(line)) ||
      (/\.dic$/i.test(name) && start.some(hasFlags));
}

function readHunspell(text: string): Reading {
  const lines = text.split("\n").filter((line) => !/^[#\t/]/.test(line));
  return { entries: lines.map((line) => line.split(/[/\t]| \w\w:/, 1)[0]) };
}

function sorted({ entries, headings = [], remarks = [] }: Reading): WordFile {
  const words = new Set<string>();
  const unplayable = new Set<string>();
  for (const entry of entries) {
    const word = playable(entry);
    if (word) words.add(word);
    else if (hasLetters(entry)) unplayable.add(entry.trim());
  }
  const notes = [
    ...leftOut([...new Set(headings)], "title or heading", "titles or headings"),
    ...[...new Set(remarks)].slice(0, EXAMPLES).map(plainText),
    ...leftOut([...unplayable], "entry that cannot be played", "entries that cannot be played"),
  ];
  if (words.size > 0) return { words: [...words], notes };
  const rule =
    "A word has 2 or more letters, A to Z. Put one on each line, or commas between them.";
  throw new Unreadable(["has no words that can be played.", ...notes, rule].join(" "));
}

function leftOut(texts: readonly string[], one: string, many: string): string[] {
  if (texts.length === 0) return [];
  const named = texts.slice(0, EXAMPLES)
    .map((text) => `"${firstCharacters(plainText(text.slice(0, 200)), 40)}"`);
  const more = texts.length > EXAMPLES
    ? ` and ${count(texts.length - EXAMPLES, "more", "more")}`
    : "";
  return [`Left out ${count(texts.length, one, many)}: ${named.join(", ")}${more}.`];
}
