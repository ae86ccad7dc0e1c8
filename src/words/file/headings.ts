// Tells titles and headings from words, by how they stand out from the other lines.
import { bare, isCapitalized, isShouted, isWord } from "./entry.ts";
import { namesColumn, namesGroup, namesList, soundsLikeTitle, suggestsWords } from "./labels.ts";
import { type Line, LISTED, PAIRED } from "./lines.ts";
import { most, type Reading, sampleOf } from "./reading.ts";
import { sectionHeads } from "./sections.ts";

const MOST_TITLES = 4;
const HEADING_MARK = /^(?:#|\/\/|;)|^[^,\t]*:$/;
const SET_OFF = /^(?:\*\*\p{Lu}[^*]*\*\*|\[[^\]]+\]|[-=*~]{2,9} ?\p{Lu}[^,]*[-=*~]{2})$/u;
const SIGN_OFF =
  /^(?:Thank|Many thanks|Regards|Kind regards|Best|Sincerely|Cheers|Yours)[a-z ]*[,!]$/;
const LONGEST_SIGN_OFF = 3;

/** How most lines of a file look. */
type Habits = {
  readonly marked: boolean;
  readonly setOff: boolean;
  readonly mostlySmall: boolean;
  /** No line has a capital, unless a blank line is before it. */
  readonly smallLetters: boolean;
  /** After the first line come several more, with no blank line among them. */
  readonly unbroken: boolean;
};

/** `isColumn` is for a spreadsheet's only column, whose first line may well be its name. */
export function withoutHeadings(lines: readonly Line[], isColumn: boolean): Reading {
  const titles = countTitles(lines, isColumn, 0);
  const habits = habitsOf(lines);
  const sections = sectionHeads(lines, titles);
  const signOff = lines.findLastIndex(({ text, gapBefore }) => gapBefore && SIGN_OFF.test(text));
  const end = signOff > 0 && signOff >= lines.length - LONGEST_SIGN_OFF ? signOff : lines.length;
  const isHeading = lines.map((line, at) =>
    at < titles || at >= end || sections.has(line) || isShownAsHeading(line, habits) ||
    isOutsideList(lines, at, habits)
  );
  const inDoubt = lines.length > 2 && !isHeading[0] && standsOut(lines[0], lines[1], habits);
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
  const mayBeOne = !first.marked && (found === 0 || isColumn || isCapitalized(first.text));
  // "class 900" is a title only until the next line turns out to have a count as well.
  const isCounted = !isCapitalized(first.text) &&
    lines.slice(0, 2).every(({ text }) => /\d$/.test(text));
  const isOne = isShownAsHeading(first, habits) ||
    (mayBeOne && !isCounted && isTitle(first, habits, isColumn));
  return isOne
    ? countTitles(lines.slice(1), isColumn && !namesColumn(first.text), found + 1)
    : found;
}

function habitsOf(lines: readonly Line[]): Habits {
  const inner = sampleOf(lines.slice(1));
  const mostlySmall = most(inner, ({ text }) => !isCapitalized(text));
  return {
    marked: most(lines, ({ marked }) => marked),
    setOff: most(lines, ({ text }) => SET_OFF.test(text)),
    mostlySmall,
    smallLetters: mostlySmall && inner.every((line) => line.gapBefore || !isCapitalized(line.text)),
    unbroken: inner.length > 1 && !inner.slice(1).some(({ gapBefore }) => gapBefore),
  };
}

function isShownAsHeading({ text, underlined, marked }: Line, habits: Habits): boolean {
  return underlined || HEADING_MARK.test(text) || (!marked && !habits.setOff && SET_OFF.test(text));
}

/** Stands over bullets of its own, or has no number where the others have. */
function isOutsideList(lines: readonly Line[], at: number, habits: Habits): boolean {
  const [line, next] = [lines[at], lines.at(at + 1)];
  if (line.marked) return !!next?.marked && next.indent > line.indent + 1 && isWord(next.text);
  return habits.marked && (at === 0 || !isUnmarkedItem(lines[at - 1], line, next));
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
  if (LISTED.test(text)) return isTitleWithCommas(text, habits);
  // These are headers in a spreadsheet, but in a typed list just words.
  const isEveryday = /^(answer|entry|front|solution|token)$/i.test(text);
  if (isColumn ? namesColumn(text) : suggestsWords(text) && !isEveryday) return true;
  const capital = isCapitalized(text);
  if (!isWord(text)) {
    return soundsLikeTitle(text) || namesGroup(text) ||
      (capital && text.includes(" ") && (habits.mostlySmall || (gapAfter && habits.unbroken)));
  }
  const plural = /[^sui]s$/i.test(bare(text));
  return capital && habits.smallLetters
    ? gapAfter || plural || isColumn
    : gapAfter && habits.unbroken && (capital || plural);
}

/** "Spelling words, October", or "Spellings, Friday" over words in small letters. */
function isTitleWithCommas(text: string, { mostlySmall }: Habits): boolean {
  const parts = text.split(LISTED, 4);
  const namesItself = mostlySmall && isCapitalized(text) && parts.some(suggestsWords);
  return parts.length < 4 && (soundsLikeTitle(text) || namesItself);
}

function standsOut({ text, gapAfter, marked }: Line, next: Line, habits: Habits): boolean {
  const isLouder = isShouted(text)
    ? !isShouted(next.text)
    : isCapitalized(text) && habits.mostlySmall;
  return !marked && isWord(text) && (isLouder || (gapAfter && habits.unbroken));
}
