// One entry of a list: what stands around its word, and whether the word can be played.
import { plainCapitals } from "../letters.ts";
import { WORD_CLASS } from "./labels.ts";

const LONGEST_ENTRY = 300;
const LONGEST_WORD = 45;

const NUMBERING = String.raw`[#(]?\d{1,7}(?:\.\d+)*(?:\s?[.):\]]+|\s?[-–—]\s|\s)`;
const LETTERING = String.raw`\(?(?:[a-zA-Z]|[ivx]{2,5}|[IVX]{2,5})(?:\)|\.\s)`;
const BULLET = String.raw`[-–—+>]\s|\*\s|\[[ xX]?\]|_{2,20}\s|o(?:\t|\s\s)|` +
  String.raw`[•◦‣⁃·∙§\u2190-\u21ff\u2460-\u27bf\p{Co}]`;
const MARKER = new RegExp(String.raw`^(?:(?:${NUMBERING}|${LETTERING}|${BULLET})\s*){1,3}`, "u");

/** "(noun)", "[2]", "/ˈæpəl/", "n.", "<b>" and a closing "# remark". */
const ASIDE = new RegExp(
  String.raw`\s(?:\([^()]*\)|\[[^\][]*\]|/[^/\s]+/|(?:${WORD_CLASS})\.|(?:#|//)\s.*)|` +
    String.raw`\((?:${WORD_CLASS}|e?s|\d+)\.?\)$|</?\w+>`,
  "g",
);
const DECORATION = String.raw`\s"'“”‘’„«»\x60*_()[\]✓\p{Emoji_Presentation}`;
const AROUND = new RegExp(`^[=${DECORATION}]+|[.,;:!…®™${DECORATION}]+$`, "gu");

/** Most entries of a long list are letters alone, and need none of the slower work. */
export function isPlain(text: string): boolean {
  return /^[A-Za-z]*$/.test(text);
}

export function withoutMarker(text: string): string {
  return isPlain(text) ? text : text.replace(MARKER, "");
}

export function withoutAsides(text: string): string {
  return text.replace(ASIDE, "");
}

/** Without its number or bullet, quotes, notes in brackets and closing punctuation. */
export function bare(entry: string): string {
  if (isPlain(entry) || entry.length > LONGEST_ENTRY) return entry;
  return withoutAsides(withoutMarker(entry.trim())).replace(AROUND, "");
}

/** The entry's word in capitals, if it has one that can be played. */
export function playable(entry: string): string | null {
  const text = bare(entry);
  if (isPlain(text)) return isPlayableLength(text) ? text.toUpperCase() : null;
  const word = plainCapitals(text);
  // Accents alone, as in "ïðèâåò", are another alphabet in an encoding that we do not know.
  return isPlain(word) && isPlayableLength(word) && /[a-zａ-ｚ]/i.test(text) ? word : null;
}

function isPlayableLength({ length }: string): boolean {
  return length >= 2 && length <= LONGEST_WORD;
}

/** One word in any alphabet, hyphenated or not. */
export function isWord(entry: string): boolean {
  return /^\p{L}[\p{L}\p{M}'’-]*$/u.test(bare(entry));
}

export function hasLetters(text: string): boolean {
  return /\p{L}/u.test(text);
}

/** A count, a share, a price or a date. */
export function isFigure(text: string): boolean {
  return /\d/.test(text) ? !/\p{L}{2}/u.test(text) : /^(NaN|-?Infinity|-?inf|#?N\/A)$/.test(text);
}

export function isCapitalized(text: string): boolean {
  return /^\P{L}*\p{Lu}/u.test(text);
}

export function isShouted(text: string): boolean {
  return !/\p{Ll}/u.test(text);
}
