// Text as people type it: one word or many to a line, under titles, with numbers or bullets.
import { isFigure, isPlain, isWord } from "./entry.ts";
import { withoutHeadings } from "./headings.ts";
import { GLUE, isTag, soundsLikeTitle } from "./labels.ts";
import { linesOf } from "./lines.ts";
import { wordHalves } from "./pairs.ts";
import { merged, most, type Reading, sampleOf, shareOf } from "./reading.ts";

const BETWEEN_ENTRIES = /[,;|\t，、]| {2,}| [-–/•·] | (?=\(?\d{1,3}[.)] ?\p{L})/u;
const BEFORE_THE_LAST = /^(?:and|or|&) | (?:and|&) /;

export function readList(text: string, isColumn: boolean = false): Reading {
  const body = withoutHeadings(linesOf(text), isColumn);
  const halves = wordHalves(body.entries);
  const lines = withoutCounts(halves.entries);
  const entries = lines.flatMap(isSpacedOut(lines) ? splitAtSpaces : splitEntries);
  return merged([{ ...body, entries: [] }, { ...halves, entries }]);
}

/** "apple, pear and plum" has three entries. A sentence is one, whatever commas it has. */
export function splitEntries(line: string): string[] {
  if (isPlain(line)) return [line];
  const entries = line.split(BETWEEN_ENTRIES).map((entry) => entry.trim()).filter(Boolean);
  if (entries.length < 2) return entries;
  const all = [...entries.slice(0, -1), ...entries[entries.length - 1].split(BEFORE_THE_LAST)];
  return isSentence(line) && (all.some(isRun) || !most(all, isWord)) ? [line] : all;
}

function splitAtSpaces(line: string): string[] {
  if (soundsLikeTitle(line) || isSentence(line)) return [line];
  return BETWEEN_ENTRIES.test(line.replace(/\s+/g, " ")) ? splitEntries(line) : line.split(/\s+/);
}

function isSentence(line: string): boolean {
  return /^\p{Lu}/u.test(line) && /[.!?]$/.test(line);
}

function isRun(text: string): boolean {
  return text.split(" ", 3).length === 3;
}

/** Lines of "apple 900" or "apple noun 0.9" lose all but the word. */
function withoutCounts(lines: readonly string[]): readonly string[] {
  const wordOf = (line: string): string => {
    const parts = line.split(/\s+/, 20);
    const end = parts.findLastIndex((part) => !isFigure(part) && !isTag(part));
    return parts.length < 20 ? parts.slice(0, Math.max(1, end + 1)).join(" ") : line;
  };
  const isCounted = (line: string): boolean => !isWord(line) && isWord(wordOf(line));
  return most(lines, isCounted) ? lines.map(wordOf) : lines;
}

/** Spaces part words where lines hold three or more. Two may be a phrase, such as "ice cream". */
function isSpacedOut(lines: readonly string[]): boolean {
  const items = sampleOf(lines).filter((line) => !soundsLikeTitle(line) && !isSentence(line));
  const glue = items.flatMap((line) => line.toLowerCase().match(GLUE) ?? []);
  // The last line of a wrapped list holds whatever was left over.
  const full = items[0]?.split(" ", 4).length === 4 && items.length > 1
    ? items.slice(0, -1)
    : items;
  return shareOf(full, (line) => splitEntries(line).every(isRun)) >= 0.5 &&
    most(full, (line) => line.includes(" ")) && new Set(glue).size === glue.length;
}
