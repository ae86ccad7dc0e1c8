// The lines of a typed list, without the titles and headings that stand out from them.
import { bare, hasLetters, isCapitalized, isWord, MARKER } from "./cells.ts";
import { isTitle, namesColumn, namesList, suggestsWords } from "./labels.ts";
import { most, quoted, type Reading } from "./reading.ts";

/** `text` is without its number or bullet. A blank line comes before one that `opens` a block. */
type Line = { text: string; marked: boolean; indent: number; opens: boolean };
/** Only the top of a file has titles, and that of a spreadsheet's column may well have its name. */
export type Top = "column" | "list" | null;

const HEADING = /^(?:#|\/\/|;)|^[^,\t]*:$/;
const SET_OFF = /^(?:\*\*\p{Lu}[^*]*\*\*|\[[^\]]+\]|[-=*~]{2,9} ?\p{Lu}[^,]*[-=*~]{2})$/u;
const UNDERLINED = /(?<=^\n?|\n\n|[-=]{3}\n) {0,60}(\p{Lu}.*)\n *[-=~_*]{3,} *(?=\n)/gu;
const SIGN_OFF = /\n\n(?:Thank|Many thanks|Regards|Kind|Best|Yours)[a-z ]*[,!](?:\n.*){0,2}$/;
/** These are headers in a spreadsheet, but in a typed list just words. */
const EVERYDAY = /^(answer|entry|front|solution|token)$/i;
const [PAIRED, SEVERAL] = [/[:=]| [-–—] /, /[,;|\t:=]| [-–—] /];

const isShouted = (text: string): boolean => isCapitalized(text) && !/\p{Ll}/u.test(text);
const isNamed = (text: string): boolean => isCapitalized(text) && namesList(text);
/** The ways in which a heading may be written unlike the words. */
const STYLES = [isCapitalized, isShouted, isNamed];

export function listLines(piece: string, top: Top, reading: Reading): string[] {
  const lines = withMeaningsBelow(linesOf(piece.replace(UNDERLINED, "# $1").replace(SIGN_OFF, "")));
  const isTitleAt = (at: number): boolean => {
    const place = at > 0 && namesColumn(lines[at - 1].text) ? "list" : top;
    const [line, ...rest] = lines.slice(at);
    return line && !line.marked && isTitleOver(line.text, rest, place, at);
  };
  const titles = [0, 1, 2, 3, 4].find((at) => !top || !isTitleAt(at)) ?? 5;
  const sections = new Set(sectionHeads(lines.slice(Math.max(0, titles - 1))));
  const areMarked = most(lines, ({ marked }) => marked);
  const areSetOff = most(lines, ({ text }) => SET_OFF.test(text));
  const words = lines.filter((line, at) => {
    const isHeading = at < titles || sections.has(line) || HEADING.test(line.text) ||
      (!line.marked && !areSetOff && SET_OFF.test(line.text)) ||
      (areMarked && isOutsideList(line, lines[at - 1], lines[at + 1]));
    if (isHeading) reading.leaveOut("heading", line.text.replace(/^# /, ""));
    return !isHeading;
  }).map(({ text }) => text);
  const isInDoubt = top && words[2] && words[0] === lines[0].text && !areMarked && isWord(words[0]);
  if (isInDoubt && STYLES.some((is) => is(words[0]) && !is(words[1]))) {
    reading.doubt("title", `Took ${quoted(words[0])} for a word.`);
  }
  return words;
}

function linesOf(piece: string): Line[] {
  const raw = piece.split("\n");
  // "-apple" has a bullet if the others do too. Alone, "-ing" is a suffix.
  const isTight = most(raw.filter(hasLetters), (line) => /^ {0,8}[-–*+]\p{L}/u.test(line));
  return raw.flatMap((line, at) => {
    const text = line.trim().replace(isTight ? /^[-–*+]/ : MARKER, "");
    const [marked, opens] = [text !== line.trim(), !raw[at - 1]?.trim()];
    return hasLetters(text) ? { text, marked, opens, indent: line.search(/\S/) } : [];
  });
}

/** Where many lines have a run of words tucked under them, each is joined to its meaning. */
function withMeaningsBelow(lines: Line[]): Line[] {
  const explains = lines.map(({ text, indent, marked, opens }, at) => {
    const [above, closes] = [lines[at - 1], lines[at + 1]?.opens ?? true];
    return above && !opens && !SEVERAL.test(above.text) && /^[^:=]*?\p{L} \p{L}/u.test(text) &&
      (indent > above.indent || (above.marked && !marked) || (above.opens && closes));
  });
  if (explains.filter(Boolean).length < Math.max(2, lines.length / 3)) return lines;
  const joined = (line: Line, at: number): Line =>
    explains[at + 1] ? { ...line, text: `${line.text} = ${lines[at + 1].text}` } : line;
  return lines.map(joined).filter((_, at) => !explains[at]);
}

/** By its wording, or by its case or a gap. One capital alone may be autocorrect's. */
function isTitleOver(text: string, rest: readonly Line[], top: Top, at: number): boolean {
  const [first, second, third, fourth] = text.split(SEVERAL, 4);
  const isOverSmall = isCapitalized(text) && most(rest, (line) => !isCapitalized(line.text));
  if (HEADING.test(text) || fourth) return HEADING.test(text);
  const isTheme = second && !third && isCapitalized(second) && isNamed(first);
  if (PAIRED.test(text)) return !!isTheme && !isNamed(rest[0]?.text.split(SEVERAL, 1)[0] ?? "");
  if (second) return isTitle(text) || (isOverSmall && text.split(SEVERAL).some(suggestsWords));
  const isCounted = /\d$/.test(text) && /\d$/.test(rest[0]?.text);
  if (!isCapitalized(text) && (isCounted || (at > 0 && top === "list"))) return false;
  const isName = top === "column" ? namesColumn(text) : suggestsWords(text) && !EVERYDAY.test(text);
  const isPlural = /[^sui]s$/i.test(text);
  const isApart = rest[1] && rest.findLastIndex(({ opens }) => opens) === 0;
  if (isName || (isApart && (isPlural || isCapitalized(text)))) return true;
  if (!isWord(text)) return namesList(text) || (isOverSmall && bare(text).includes(" "));
  const isAlone = isOverSmall && rest.every((line) => line.opens || !isCapitalized(line.text));
  return isAlone && (rest[0].opens || top === "column" || isPlural);
}

/** Lines that each open a block of words, and are written as no other line is. */
function sectionHeads(lines: readonly Line[]): Line[] {
  const opening = lines.filter(({ text, opens, indent }, at) =>
    lines[at + 1] && (opens || lines[at + 1].indent > indent) && !SEVERAL.test(text)
  );
  // "Challenge" may stand alone, above the last few words of a list in small letters.
  const endsSmall = !isCapitalized(lines.at(-1)?.text ?? "");
  const isOnlyTheirs = (is: typeof isNamed): boolean => {
    const [all, heads] = [lines, opening].map((some) => some.filter(({ text }) => is(text)));
    const isSet = (all[1] && lines.indexOf(all[0]) < 2) || (is === isNamed && endsSmall);
    return isSet && all.length === heads.length && all.length < lines.length / 2;
  };
  const styles = opening[1] ? STYLES.filter(isOnlyTheirs) : [];
  return opening.filter(({ text }) => styles.some((is) => is(text)));
}

/** Stands over bullets of its own, or has no number where the others have and is not like them. */
function isOutsideList({ text, marked, indent, opens }: Line, before?: Line, next?: Line): boolean {
  if (marked) return !!next?.marked && next.indent > indent + 1 && isWord(next.text);
  if (text.includes(":")) return !namesList(text.split(":", 1)[0]);
  if (!before || opens || !text.split(SEVERAL, 3).every(isWord)) return true;
  return isCapitalized(text) && !(before.marked && isCapitalized(before.text));
}
