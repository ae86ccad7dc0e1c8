// Text as people type it, as rows of a word and its clue: "1. otter - it swims", "Fur: otter, vole".
import {
  ASIDE,
  isCapitalized,
  isFigure,
  isRun,
  isSentence,
  isWord,
  splitEntries,
} from "./cells.ts";
import { type Line, linesOf, LISTED, PAIRED, type Top, withoutHeadings } from "./headings.ts";
import { isTag, isTitle, namesFact, namesGroup, namesList, WORD_CLASS } from "./labels.ts";
import { most, quoted, type Reading, type Row, SAMPLE } from "./reading.ts";

const PAIR =
  /^((?:[^,;|\t:=(]|\([^()]{0,60}\)){1,60}?)(\s?[:=—→]|\s?(?:--?|->)\s|\s?–(?=.* ))\s*(?!\/\/)(.*)$/;
/** "apple (n.) a fruit" and "apple. We ate one." have no sign between their halves. */
const UNSIGNED = new RegExp(
  String.raw`^(\p{L}+)(?: \((?:${WORD_CLASS})\.?\) (?=\p{L})|\. (?=\p{Lu}.* .*[.!?]$))`,
  "u",
);
/** Sentences are full of these, and a list has each once at most. */
const GLUE = /(?<![\p{L}-])(?:an?|the|to|of|is|in|for|that|with|you)(?![\p{L}-])/giu;

type Pair = { left: string; sign: string; right: string; at: number };

export function* typedRows(all: Iterable<string>, reading: Reading, top: Top): Generator<Row> {
  for (const piece of all) {
    // Most of a long list is words in one case, and needs none of the slower work.
    const isBare = !top && /^(?:[\p{Ll}\n]*|[\p{Lu}\n]*)$/u.test(piece);
    yield* isBare ? piece.split("\n").map((word) => [word]) : rowsIn(piece, top, reading);
    if (piece.trim()) top = null;
  }
}

function rowsIn(piece: string, top: Top, reading: Reading): Row[] {
  const lines = withoutHeadings(withMeaningsBelow(linesOf(piece)), top, reading);
  const halves = halvesOf(lines, reading);
  const texts = halves.map((half) => half[0].replace(ASIDE, ""));
  const split = splitterFor(texts.slice(0, SAMPLE), reading);
  return halves.flatMap(([words, clue], at) => {
    const entries = split(texts[at]);
    if (entries.length !== 1) return entries.map((entry) => [entry]);
    if (clue || !isSentence(entries[0])) {
      return [[entries[0], clue ?? / \(([^()]+)\)$/.exec(words)?.[1]]];
    }
    reading.doubt("sentence", `Took ${quoted(words)} for a sentence.`, "lines");
    reading.leaveOut("unplayable", words);
    return [];
  });
}

/** Where many lines have a run of words tucked under them, each is joined to its meaning. */
function withMeaningsBelow(lines: Line[]): Line[] {
  const explains = lines.map(({ text, indent, marked, opens }, at) => {
    const [above, closes] = [lines[at - 1], lines[at + 1]?.opens ?? true];
    return above && !opens && text.includes(" ") && !PAIRED.test(above.text) &&
      (indent > above.indent || (above.marked && !marked) || (above.opens && closes)) &&
      !LISTED.test(above.text) && !PAIRED.test(text) && !text.split(LISTED, 9).every(isWord);
  });
  if (explains.filter(Boolean).length < Math.max(2, lines.length / 3)) return lines;
  const joined = (line: Line, at: number): Line =>
    explains[at + 1] ? { ...line, text: `${line.text} = ${lines[at + 1].text}` } : line;
  return lines.map(joined).filter((_, at) => !explains[at]);
}

/** The half of each line that holds words, and the other if that is their meaning. */
function halvesOf(lines: readonly string[], reading: Reading): Row[] {
  const pairs = lines.map(pairOf);
  const unnamed = pairs.filter((pair) => pair !== null).slice(0, SAMPLE)
    .filter(({ left }) => !namesList(left) && !namesFact(left));
  const areLists = most(unnamed, isLabelledList);
  // A glossary runs from its first entry with one sign, and "name" is a word in it like any other.
  const first = !areLists && unnamed.length > Math.min(lines.length, SAMPLE) / 3 && unnamed[0];
  return pairs.flatMap((pair, at): Row[] => {
    if (!pair) return [[lines[at]]];
    const { left, sign, right } = pair;
    const isEntry = first && sign === first.sign && (at >= first.at || sign !== ":") &&
      isWord(left) && !(namesGroup(left) && isWord(right));
    const beside = at + 1 < lines.length ? at + 1 : at - 1;
    const isLeftOut = (beside >= 0 && !pairs[beside] && isNotice(pair, lines[beside])) ||
      (!isEntry && (namesFact(left) || isTitle(right) || right.startsWith("_")));
    if (!isLeftOut && (isEntry || !(areLists || namesList(left)))) {
      return [[left, sign === ":" && isFigure(right) ? "" : right]];
    }
    reading.leaveOut("heading", isLeftOut ? lines[at] : left);
    return isLeftOut ? [] : [[right]];
  });
}

function pairOf(line: string, at: number): Pair | null {
  const [, left, sign, right] = PAIR.exec(line.replace(UNSIGNED, "$1 - ")) ?? [];
  const rest = right?.split(/ [-–] /, 3) ?? [];
  const isDashedList = rest.length > 1 && rest.every((each) => isWord(each) && !isTag(each));
  return !left || isDashedList ? null : { left: left.trim(), sign: sign.trim(), right, at };
}

/** "Week 9: Wildlife" at the top, or "Remember: test on Friday" beside small letters. */
function isNotice({ left, right, at }: Pair, beside: string): boolean {
  if (/[,;]/.test(right)) return false;
  if (namesList(left)) return at === 0 && isCapitalized(right);
  return isCapitalized(left) && !isCapitalized(beside);
}

/** After a dash, "red, round" is more likely a meaning, so a list needs more to show for it. */
function isLabelledList({ left, sign, right }: Pair): boolean {
  const items = right.split(/[,;]/, 50);
  const areWords = items.length > 1 && most(items, isWord) && !isTag(items[0]);
  if (sign !== ":") {
    return areWords && items.length > 2 && isCapitalized(left) && !isSentence(right);
  }
  return areWords || (isCapitalized(left) && isRun(right) && !/[,;]|[.!?]$/.test(right) &&
    !right.match(GLUE));
}

/** Spaces part words where lines hold three or more. Two may be a phrase, such as "ice cream". */
function splitterFor(lines: readonly string[], reading: Reading): (text: string) => string[] {
  if (most(lines, (line) => !isWord(line) && isWord(uncounted(line)))) {
    return (line) => splitEntries(uncounted(line));
  }
  const isProse = (line: string): boolean => isTitle(line) || isSentence(line);
  const items = lines.filter((line) => !isProse(line));
  const glue = items.flatMap((line) => line.toLowerCase().match(GLUE) ?? []);
  // The last line of a wrapped list holds whatever was left over.
  const full = items.length > 1 && items[0].split(" ", 4).length === 4 ? items.slice(0, -1) : items;
  const areRuns = most(full, (line) => line.includes(" ")) &&
    !most(full, (line) => !splitEntries(line).every(isRun));
  if (!areRuns || (new Set(glue).size < glue.length && full[0].length < 1000)) return splitEntries;
  reading.doubt("spaces", `Split ${quoted(full.find(isRun) ?? "")} into words.`, "lines");
  const isParted = (line: string): boolean => splitEntries(line.replace(/\s+/g, " ")).length > 1;
  return (line) => isProse(line) || isParted(line) ? splitEntries(line) : line.split(/\s+/);
}

/** "apple 900" and "apple noun 0.9" are "apple". */
function uncounted(line: string): string {
  const parts = line.split(/\s+/, 20);
  const end = parts.findLastIndex((part) => !isFigure(part) && !isTag(part));
  return parts.length < 20 ? parts.slice(0, Math.max(1, end + 1)).join(" ") : line;
}
