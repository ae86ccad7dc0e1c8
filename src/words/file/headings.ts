// Tells the titles and headings of a typed list from its words, by how they stand out.
import { bare, hasLetters, isCapitalized, isWord, MARKER } from "./cells.ts";
import { namesColumn, namesList, soundsLikeTitle, suggestsWords } from "./labels.ts";
import { most, quoted, type Reading } from "./reading.ts";

export type Line = {
  /** Without its number or bullet. */
  readonly text: string;
  readonly marked: boolean;
  readonly indent: number;
  readonly gapBefore: boolean;
  readonly gapAfter: boolean;
  readonly underlined: boolean;
};

/** Signs of a line in two halves, and of a line with several entries. */
export const PAIRED = /[:=]| [-–—] /;
export const LISTED = /[,;|\t]/;
const HEADING = /^(?:#|\/\/|;)|^[^,\t]*:$/;
const SET_OFF = /^(?:\*\*\p{Lu}[^*]*\*\*|\[[^\]]+\]|[-=*~]{2,9} ?\p{Lu}[^,]*[-=*~]{2})$/u;
const SIGN_OFF =
  /^(?:Thank|Many thanks|Regards|Kind regards|Best|Sincerely|Cheers|Yours)[a-z ]*[,!]$/;

const isShouted = (text: string): boolean => isCapitalized(text) && !/\p{Ll}/u.test(text);

export function linesOf(piece: string): Line[] {
  const raw = piece.split("\n");
  // "-apple" has a bullet if the others do too. Alone, "-ing" is a suffix.
  const isTight = most(raw.filter(hasLetters), (line) => /^ {0,8}[-–*+]\p{L}/u.test(line));
  const isBlank = (at: number): boolean => !raw[at]?.trim();
  const isRule = (at: number): boolean => /^\s*[-=~_*]{3,}\s*$/.test(raw[at] ?? "");
  return raw.flatMap((whole, at) => {
    if (!hasLetters(whole)) return [];
    const text = whole.trim().replace(isTight ? /^[-–*+]/ : MARKER, "");
    const underlined = isRule(at + 1) && isCapitalized(text) && (isBlank(at - 1) || isRule(at - 1));
    const [marked, indent] = [text !== whole.trim(), whole.search(/\S/)];
    return {
      text,
      marked,
      indent,
      underlined,
      gapBefore: isBlank(at - 1),
      gapAfter: isBlank(at + 1),
    };
  });
}

/** Only the top of a file has titles, and that of a spreadsheet's column may well have its name. */
export function withoutHeadings(
  lines: Line[],
  top: "column" | "list" | null,
  reading: Reading,
): Line[] {
  const titles = top ? countTitles(lines, top === "column", 0) : 0;
  const sections = sectionHeads(lines, titles);
  const end = lines.slice(-3).find(({ text, gapBefore }) => gapBefore && SIGN_OFF.test(text));
  const areMarked = most(lines, ({ marked }) => marked);
  const areSetOff = most(lines, ({ text }) => SET_OFF.test(text));
  if (top && titles === 0 && lines.length > 2 && isWord(lines[0].text) && !lines[0].marked) {
    const said = `Took ${quoted(lines[0].text)} for a word. If it is a title, end it with ":".`;
    if (isLouder(lines) && !sections.has(0)) reading.doubt("title", said);
  }
  const endAt = (end && lines.lastIndexOf(end)) || lines.length;
  return lines.filter((line, at) => {
    const isHeading = at < titles || at >= endAt || sections.has(at) || line.underlined ||
      HEADING.test(line.text) || isOutsideList(lines, at, areMarked) ||
      (!line.marked && !areSetOff && SET_OFF.test(line.text));
    if (isHeading) reading.leaveOut("heading", line.text);
    return !isHeading;
  });
}

function countTitles(lines: readonly Line[], isColumn: boolean, found: number): number {
  const [first, ...rest] = lines.slice(found, found + 200);
  if (!first || found === 4 || first.marked) return found;
  // "class 900" is a title only until the next line turns out to have a count as well.
  const mayBeOne = isCapitalized(first.text) ||
    ((found === 0 || isColumn) && ![first, rest[0] ?? first].every(({ text }) => /\d$/.test(text)));
  const isOne = first.underlined || HEADING.test(first.text) ||
    (mayBeOne && isTitle(first, rest, isColumn));
  return isOne ? countTitles(lines, isColumn && !namesColumn(first.text), found + 1) : found;
}

function isTitle({ text, gapAfter }: Line, rest: readonly Line[], isColumn: boolean): boolean {
  if (PAIRED.test(text)) return false;
  const isOverSmall = isCapitalized(text) && most(rest, (line) => !isCapitalized(line.text));
  const isApart = gapAfter && rest.length > 1 && !rest.slice(1).some(({ gapBefore }) => gapBefore);
  const parts = text.split(LISTED, 4);
  if (parts.length > 1) {
    return parts.length < 4 &&
      (soundsLikeTitle(text) || (isOverSmall && parts.some(suggestsWords)));
  }
  // These are headers in a spreadsheet, but in a typed list just words.
  const isEveryday = /^(answer|entry|front|solution|token)$/i.test(text);
  if (isColumn ? namesColumn(text) : suggestsWords(text) && !isEveryday) return true;
  if (!isWord(text)) {
    return namesList(text) || (/^\p{Lu}.* /u.test(bare(text)) && (isOverSmall || isApart));
  }
  const isPlural = /[^sui]s$/i.test(bare(text));
  return isOverSmall && rest.every((line) => line.gapBefore || !isCapitalized(line.text))
    ? gapAfter || isPlural || isColumn
    : isApart && (isCapitalized(text) || isPlural);
}

/** Lines that each open a block of words, and are written as no other line is. */
function sectionHeads(lines: readonly Line[], titles: number): Set<number> {
  const opens = (at: number): boolean =>
    at + 1 < lines.length && (lines[at].gapBefore || lines[at + 1].indent > lines[at].indent) &&
    !PAIRED.test(lines[at].text) && !LISTED.test(lines[at].text);
  const isNamed = (text: string): boolean => isCapitalized(text) && namesList(text);
  const body = [...lines.keys()].slice(Math.max(0, titles - 1));
  if (body.filter(opens).length < 2) return new Set();
  const [capitals, shouted, named] = [isCapitalized, isShouted, isNamed].map((test) =>
    body.filter((at) => test(lines[at].text))
  );
  const heads = [capitals, shouted, named].find((some) =>
    some.length > 1 && some.length < body.length / 2 && some.every(opens) && some[0] <= body[1]
  );
  const areWords = most(lines, ({ text }) => isWord(text) || LISTED.test(text));
  // "Challenge", above the last few words of a list in small letters.
  const added = isCapitalized(lines[lines.length - 1].text) ? [] : named.filter(opens);
  return new Set(areWords ? heads ?? added : []);
}

/** CAPITALS over Initials, or either over small letters. */
function isLouder([{ text }, next]: readonly Line[]): boolean {
  return isShouted(text) ? !isShouted(next.text) : isCapitalized(text) && !isCapitalized(next.text);
}

/** Stands over bullets of its own, or has no number where the others have and is not like them. */
function isOutsideList(lines: readonly Line[], at: number, areMarked: boolean): boolean {
  const [before, { text, marked, indent, gapBefore }, next] = [
    lines[at - 1],
    lines[at],
    lines[at + 1],
  ];
  if (marked) return next?.marked && next.indent > indent + 1 && isWord(next.text);
  if (!areMarked || !before) return areMarked;
  if (text.includes(":")) return !namesList(text.split(":", 1)[0]);
  if (!text.split(LISTED, 3).every(isWord)) return true;
  return isCapitalized(text)
    ? gapBefore || !before.marked || !isCapitalized(before.text)
    : gapBefore && next?.marked;
}
