// Tells titles and headings from words, by how they stand out from the other lines.
import { bare, isCapitalized, isWord } from "./entry.ts";
import { namesColumn, namesGroup, namesList, soundsLikeTitle, suggestsWords } from "./labels.ts";
import type { Line } from "./lines.ts";
import { most, type Reading, sampleOf } from "./reading.ts";

const MOST_TITLES = 4;
const HEADING_MARK = /^(?:#|\/\/|```|;)|^[^,\t]*:$/;
const SET_OFF = /^(?:\*\*\p{Lu}[^*]*\*\*|\[[^\]]+\]|[-=*~]{2,9} ?\p{Lu}[^,]*[-=*~]{2})$/u;
const PAIRED = /[:=]| [-–—] /;
const LISTED = /[,;|\t]/;

/** How most lines of a file look. */
type Habits = {
  readonly marked: boolean;
  readonly setOff: boolean;
  readonly mostlySmall: boolean;
  /** No line has a capital, but for those that open a block. */
  readonly smallLetters: boolean;
  /** Several blocks open with a capital or a group's name, unlike the lines below them. */
  readonly sections: boolean;
  /** After the first line come several more, with no blank line among them. */
  readonly unbroken: boolean;
};

/** `isColumn` is for a spreadsheet's only column, whose first line may well be its name. */
export function withoutHeadings(lines: readonly Line[], isColumn: boolean): Reading {
  const titles = countTitles(lines, isColumn, 0);
  const habits = habitsOf(lines);
  const isHeading = lines.map((line, at) =>
    at < titles || isShownAsHeading(line, habits) || isApart(lines, at, habits)
  );
  const inDoubt = lines.length > 2 && !isHeading[0] && standsOut(lines[0], habits);
  return {
    entries: lines.filter((_, at) => !isHeading[at]).map(({ text }) => text),
    headings: lines.filter((_, at) => isHeading[at]).map(({ text }) => text),
    remarks: inDoubt
      ? [`Took "${lines[0].text}" for a word. If it is a title, end it with ":".`]
      : [],
  };
}

function countTitles(lines: readonly Line[], isColumn: boolean, found: number): number {
  if (lines.length === 0 || found === MOST_TITLES) return found;
  const habits = habitsOf(lines);
  const [first] = lines;
  const mayBeOne = !first.marked && (found === 0 || isCapitalized(first.text));
  const isOne = isShownAsHeading(first, habits) || (mayBeOne && isTitle(first, habits, isColumn));
  return isOne ? countTitles(lines.slice(1), isColumn && !isWord(first.text), found + 1) : found;
}

function habitsOf(lines: readonly Line[]): Habits {
  const inner = sampleOf(lines.slice(1));
  const openers = lines.filter(opensBlock).map(({ text }) => text);
  const others = inner.filter((line) => !opensBlock(line)).map(({ text }) => text);
  const opensAlone = (test: (text: string) => boolean): boolean =>
    openers.length > 1 && openers.every(test) && !others.some(test);
  const mostlySmall = most(inner, ({ text }) => !isCapitalized(text));
  return {
    marked: most(lines, ({ marked }) => marked),
    setOff: most(lines, ({ text }) => SET_OFF.test(text)),
    mostlySmall,
    smallLetters: mostlySmall && !others.some(isCapitalized),
    sections: opensAlone(isCapitalized) || opensAlone(namesList),
    unbroken: inner.length > 1 && !inner.slice(1).some(({ gapBefore }) => gapBefore),
  };
}

function opensBlock({ gapBefore, gapAfter }: Line): boolean {
  return gapBefore && !gapAfter;
}

function isShownAsHeading({ text, underlined, marked }: Line, habits: Habits): boolean {
  return underlined || HEADING_MARK.test(text) || (!marked && !habits.setOff && SET_OFF.test(text));
}

/** Stands over bullets of its own, outside a numbered list, or at the head of a section. */
function isApart(lines: readonly Line[], at: number, habits: Habits): boolean {
  const [line, next] = [lines[at], lines.at(at + 1)];
  if (line.marked) return !!next?.marked && next.indent > line.indent + 1 && isWord(next.text);
  if (habits.marked) return at === 0 || !isUnmarkedItem(lines[at - 1], line, next);
  return habits.sections && opensBlock(line) && !PAIRED.test(line.text) && !LISTED.test(line.text);
}

/** A word whose number was forgotten, or a line such as "Bonus: wren". */
function isUnmarkedItem(before: Line, { text, gapBefore }: Line, next?: Line): boolean {
  if (text.includes(":")) return namesList(text.split(":", 1)[0]);
  if (!text.split(LISTED, 3).every(isWord)) return false;
  if (isCapitalized(text)) return !gapBefore && before.marked && isCapitalized(before.text);
  return !(gapBefore && next?.marked);
}

function isTitle({ text, gapAfter }: Line, habits: Habits, isColumn: boolean): boolean {
  if (PAIRED.test(text)) return false;
  if (LISTED.test(text)) return soundsLikeTitle(text) && text.split(LISTED, 4).length < 4;
  // These are headers in a spreadsheet, but in a typed list just words.
  const isEveryday = /^(answer|entry|front|solution|token)$/i.test(text);
  if (isColumn ? namesColumn(text) : suggestsWords(text) && !isEveryday) return true;
  const capital = isCapitalized(text);
  if (!isWord(text)) {
    return soundsLikeTitle(text) || namesGroup(text) ||
      (capital && text.includes(" ") && (habits.mostlySmall || (gapAfter && habits.unbroken)));
  }
  const plural = /[^su]s$/i.test(bare(text));
  return capital && habits.smallLetters
    ? gapAfter || plural || isColumn
    : gapAfter && habits.unbroken && (capital || plural);
}

function standsOut({ text, gapAfter, marked }: Line, habits: Habits): boolean {
  return !marked && isWord(text) &&
    ((isCapitalized(text) && habits.smallLetters) || (gapAfter && habits.unbroken));
}
