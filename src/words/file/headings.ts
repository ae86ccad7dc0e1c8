// Tells the titles and headings of a typed list from its words, by how they stand out.
import { bare, hasLetters, isCapitalized, isWord, MARKER } from "./cells.ts";
import { isTitle, namesColumn, namesList, suggestsWords } from "./labels.ts";
import { most, quoted, type Reading } from "./reading.ts";

/** `text` is without its number or bullet. A blank line comes before one that `opens` a block. */
export type Line = { text: string; marked: boolean; indent: number; opens: boolean };
/** Only the top of a file has titles, and that of a spreadsheet's column may well have its name. */
export type Top = "column" | "list" | null;

/** Signs of a line in two halves, and of a line with several entries. */
export const PAIRED = /[:=]| [-–—] /;
export const LISTED = /[,;|\t]/;
const HEADING = /^(?:#|\/\/|;)|^[^,\t]*:$/;
const SET_OFF = /^(?:\*\*\p{Lu}[^*]*\*\*|\[[^\]]+\]|[-=*~]{2,9} ?\p{Lu}[^,]*[-=*~]{2})$/u;
const RULE = /^\s*[-=~_*]{3,}\s*$/;
const SIGN_OFF = /^(?:Thank|Many thanks|Regards|Kind|Best|Sincerely|Cheers|Yours)[a-z ]*[,!]$/;

const isShouted = (text: string): boolean => isCapitalized(text) && !/\p{Ll}/u.test(text);
const isNamed = (text: string): boolean => isCapitalized(text) && namesList(text);

/** An underlined heading is given Markdown's "#". */
export function linesOf(piece: string): Line[] {
  const raw = piece.split("\n");
  // "-apple" has a bullet if the others do too. Alone, "-ing" is a suffix.
  const isTight = most(raw.filter(hasLetters), (line) => /^ {0,8}[-–*+]\p{L}/u.test(line));
  return raw.flatMap((line, at) => {
    if (!hasLetters(line)) return [];
    const text = line.trim().replace(isTight ? /^[-–*+]/ : MARKER, "");
    const [marked, indent] = [text !== line.trim(), line.search(/\S/)];
    const opens = !raw[at - 1]?.trim();
    const isRuled = RULE.test(raw[at + 1] ?? "") && (opens || RULE.test(raw[at - 1]));
    return { text: isRuled && isCapitalized(text) ? `# ${text}` : text, marked, indent, opens };
  });
}

export function withoutHeadings(lines: Line[], top: Top, reading: Reading): string[] {
  const titles = top ? countTitles(lines, top === "column", 0) : 0;
  const sections = new Set(sectionHeads(lines.slice(Math.max(0, titles - 1))));
  const signOff = lines.slice(1).slice(-3).find(({ text, opens }) => opens && SIGN_OFF.test(text));
  const end = signOff ? lines.indexOf(signOff) : lines.length;
  const areMarked = most(lines, ({ marked }) => marked);
  const areSetOff = most(lines, ({ text }) => SET_OFF.test(text));
  const words = lines.filter((line, at) => {
    const isHeading = at < titles || at >= end || sections.has(line) || HEADING.test(line.text) ||
      isOutsideList(lines, at, areMarked) ||
      (!line.marked && !areSetOff && SET_OFF.test(line.text));
    if (isHeading) reading.leaveOut("heading", line.text.replace(/^# /, ""));
    return !isHeading;
  });
  const [first, next, third] = words;
  const isLouder = (test: typeof isNamed): boolean => test(first.text) && !test(next.text);
  const isInDoubt = top && third && first === lines[0] && !first.marked && isWord(first.text);
  if (isInDoubt && [isCapitalized, isShouted].some(isLouder)) {
    reading.doubt("title", `Took ${quoted(first.text)} for a word. End a title with ":".`);
  }
  return words.map(({ text }) => text);
}

function countTitles(lines: readonly Line[], isColumn: boolean, found: number): number {
  const [first, ...rest] = lines.slice(found, found + 200);
  if (!first || found === 4 || first.marked) return found;
  // "class 900" is a title only until the next line turns out to have a count as well.
  const areCounted = [first, rest[0] ?? first].every(({ text }) => /\d$/.test(text));
  const mayBeOne = isCapitalized(first.text) || ((found === 0 || isColumn) && !areCounted);
  const isOne = HEADING.test(first.text) || (mayBeOne && standsOut(first.text, rest, isColumn));
  return isOne ? countTitles(lines, isColumn && !namesColumn(first.text), found + 1) : found;
}

function standsOut(text: string, rest: readonly Line[], isColumn: boolean): boolean {
  const parts = text.split(LISTED, 4);
  if (PAIRED.test(text) || parts.length === 4) return false;
  const isOverSmall = isCapitalized(text) && most(rest, (line) => !isCapitalized(line.text));
  const isApart = rest.length > 1 && rest.findLastIndex(({ opens }) => opens) === 0;
  if (parts.length > 1) return isTitle(text) || (isOverSmall && parts.some(suggestsWords));
  // These are headers in a spreadsheet, but in a typed list just words.
  const isEveryday = /^(answer|entry|front|solution|token)$/i.test(text);
  if (isColumn ? namesColumn(text) : suggestsWords(text) && !isEveryday) return true;
  const isPhrase = /^\p{Lu}.* /u.test(bare(text));
  if (!isWord(text)) return namesList(text) || (isPhrase && (isOverSmall || isApart));
  const isPlural = /[^sui]s$/i.test(bare(text));
  return isOverSmall && rest.every((line) => line.opens || !isCapitalized(line.text))
    ? rest[0].opens || isPlural || isColumn
    : isApart && (isCapitalized(text) || isPlural);
}

/** Lines that each open a block of words, and are written as no other line is. */
function sectionHeads(lines: readonly Line[]): Line[] {
  const opening = new Set(
    lines.filter(({ text, opens, indent }, at) =>
      lines[at + 1] && (opens || lines[at + 1].indent > indent) &&
      !PAIRED.test(text) && !LISTED.test(text)
    ),
  );
  if (opening.size < 2 || !most(lines, ({ text }) => isWord(text) || LISTED.test(text))) return [];
  const styles = [isCapitalized, isShouted, isNamed].map((is) => lines.filter((it) => is(it.text)));
  const heads = styles.find((some) =>
    some.length > 1 && some.length < lines.length / 2 && lines.indexOf(some[0]) < 2 &&
    some.every((line) => opening.has(line))
  );
  // "Challenge", above the last few words of a list in small letters.
  const isSmall = !isCapitalized(lines[lines.length - 1].text);
  return heads ?? [...opening].filter(({ text }) => isSmall && isNamed(text));
}

/** Stands over bullets of its own, or has no number where the others have and is not like them. */
function isOutsideList(lines: readonly Line[], at: number, areMarked: boolean): boolean {
  const [before, next] = [lines[at - 1], lines[at + 1]];
  const { text, marked, indent, opens } = lines[at];
  if (marked) return next?.marked && next.indent > indent + 1 && isWord(next.text);
  if (!areMarked || !before) return areMarked;
  if (text.includes(":")) return !namesList(text.split(":", 1)[0]);
  if (!text.split(LISTED, 3).every(isWord)) return true;
  if (!isCapitalized(text)) return opens && next?.marked;
  return opens || !before.marked || !isCapitalized(before.text);
}
