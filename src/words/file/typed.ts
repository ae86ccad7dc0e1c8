// Text as people type it, as rows of a word and its clue: "1. otter - it swims", "Fur: otter, vole".
import { ASIDE, isCapitalized, isRun, isSentence, isWord, splitEntries } from "./cells.ts";
import { listLines, type Top } from "./lines.ts";
import { isTitle, namesFact, namesList, WORD_CLASS } from "./labels.ts";
import { most, quoted, type Reading, type Row } from "./reading.ts";

const PAIR =
  /^((?:[^;|\t:=(]|\([^()]{0,60}\)){1,60}?)(\s?[:=—→]|\s?(?:--?|->)\s|\s?–(?=.* ))\s*(?!\/\/)(.*)$/;
/** "apple (n.) a fruit" and "apple. We ate one." have no sign between their halves. */
const UNSIGNED = /^(\p{L}+)(?: \([a-z]{1,9}\.?\) (?=\p{L})|\. (?=\p{Lu}.* .*[.!?]$))/u;
/** What follows the word in "apple 900" and "apple noun 0.9". */
const COUNT = RegExp(`(?<=\\p{L})(?:\\s{1,30}(?:-?\\d[\\d.,%e-]*|${WORD_CLASS})){1,9}$`, "u");
/** Sentences are full of these, and a list has each once at most. */
const GLUE = /(?<![\p{L}-])(?:an?|the|to|of|is|in|for|that|with|you)(?![\p{L}-])/giu;

type Pair = { left: string; sign: string; right: string; at: number };

export function* typedRows(all: Iterable<string>, reading: Reading, top: Top): Generator<Row> {
  for (const piece of all) {
    // Most of a long list is words in one case, and needs none of the slower work.
    const isBare = !top && /^(?:[\p{Ll}\n]*|[\p{Lu}\n]*)$/u.test(piece);
    yield* isBare ? piece.split("\n").map((word) => [word]) : rowsIn(piece, top, reading);
    top = null;
  }
}

function rowsIn(piece: string, top: Top, reading: Reading): Row[] {
  const halves = halvesOf(listLines(piece, top, reading), reading);
  const plain = halves.map(([words]) => words.replace(ASIDE, ""));
  const areCounted = most(plain, (text) => COUNT.test(text));
  const texts = areCounted ? plain.map((text) => text.replace(COUNT, "")) : plain;
  const split = splitterFor(texts.map((text, at) => halves[at][1] ? "" : text), reading);
  return halves.flatMap(([words, clue], at) => {
    const entries = (clue ? splitEntries : split)(texts[at]);
    const note = clue ?? / \(([^()]+)\)$/.exec(words)?.[1];
    // "big, large - grande" has two words for one clue, and "Well done, Ada - praise" has one phrase.
    if (clue && !entries.every(isWord)) return [[texts[at], clue]];
    if (entries.length !== 1) return entries.map((entry) => [entry, clue]);
    if (!isSentence(entries[0])) return [[entries[0], note]];
    reading.doubt("lines", `Took ${quoted(words)} for a sentence.`);
    reading.leaveOut("unplayable", words);
    return [];
  });
}

/** A line in two halves is a word and its meaning, a label and its words, or a notice. */
function halvesOf(lines: readonly string[], reading: Reading): Row[] {
  const pairs = lines.map(pairOf);
  const unnamed = pairs.filter((pair) => pair !== null)
    .filter(({ left }) => !namesList(left) && !namesFact(left));
  const areSmall = !most(lines, isCapitalized);
  const areLists = most(unnamed, isLabelledList);
  // A glossary runs from its first entry with one sign, and "name" is a word in it like any other.
  const first = !areLists && unnamed.length > lines.length / 3 && unnamed[0];
  return pairs.flatMap((pair, at): Row[] => {
    if (!pair) return [[lines[at]]];
    const { left, sign, right } = pair;
    const isEntry = first && sign === first.sign && (at >= first.at || sign !== ":") &&
      isWord(left);
    const isLabel = areLists || namesList(left);
    const isNotice = namesFact(left) || isTitle(right) || right.startsWith("_") ||
      (!first && !isLabel && sign === ":" && isCapitalized(left) && areSmall);
    const clue = sign === ":" && /^[\d.,]+$/.test(right) ? "" : right;
    if (isEntry || !(isLabel || isNotice)) return [[left, clue]];
    reading.leaveOut("heading", isNotice ? lines[at] : left);
    return isNotice ? [] : [[right]];
  });
}

function pairOf(line: string, at: number): Pair | null {
  const [, left, sign, right] = PAIR.exec(line.replace(UNSIGNED, "$1 - ")) ?? [];
  const isDashedList = /^\p{L}+( [-–] \p{L}{2,45}){2}( [-–] |$)/u.test(line);
  return !left || isDashedList ? null : { left: left.trim(), sign: sign.trim(), right, at };
}

/** After a dash, "red, round" is more likely a meaning, so a list needs more to show for it. */
function isLabelledList({ left, sign, right }: Pair): boolean {
  const items = right.split(/[,;]/, 50);
  if (sign !== ":") return items.length > 2 && isCapitalized(left) && items.every(isWord);
  if (items.length > 1) return most(items, isWord) && !isSentence(right);
  return isCapitalized(left) && isRun(right) && !/[.!?]$/.test(right) && !right.match(GLUE);
}

/** Spaces part words where lines hold three or more. Two may be a phrase, such as "ice cream". */
function splitterFor(lines: readonly string[], reading: Reading): (text: string) => string[] {
  const isSpaced = (line: string): boolean =>
    !isTitle(line) && !isSentence(line) && splitEntries(line.replace(/\s+/g, " ")).length === 1;
  const runs = lines.filter((line) => isRun(line) && isSpaced(line));
  const glue = runs.flatMap((line) => line.toLowerCase().match(GLUE) ?? []);
  const isProse = new Set(glue).size < glue.length && runs[0].length < 1000;
  // The last line of a wrapped list holds whatever was left over.
  const full = lines.length - (lines[1] && lines[0].split(" ", 4)[3] ? 1 : 0);
  if (isProse || runs.length <= full / 2) return splitEntries;
  reading.doubt("lines", `Split ${quoted(runs[0])} into words.`);
  return (line) => isSpaced(line) ? line.split(/\s+/) : splitEntries(line);
}
