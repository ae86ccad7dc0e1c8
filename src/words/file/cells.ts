// What one cell holds, and what may stand around its word.
import { WORD_CLASS } from "./labels.ts";

const NUMBERING = String.raw`[#(]?\d{1,7}(?:\.\d+)*(?:\s?[.):\]]+|\s?[-–—]\s|\s)`;
const LETTERING = String.raw`\(?(?:[a-zA-Z]|[ivx]{2,5}|[IVX]{2,5})(?:\)|\.\s)`;
const BULLET = String.raw`[-–—+>*]\s|\[[ xX]?\]|_{2,20}\s|o(?:\t|\s\s)|[•◦‣⁃·∙§←-⇿①-➿\p{Co}]`;
export const MARKER = new RegExp(`^(?:(?:${NUMBERING}|${LETTERING}|${BULLET})\\s*){1,3}`, "u");

/** "(noun)", "[2]", "/ˈæpəl/", "n.", "<b>" and a closing "# remark". */
export const ASIDE = new RegExp(
  String.raw`\s(?:\([^()]*\)|\[[^\][]*\]|/[^/\s]+/|(?:${WORD_CLASS})\.|(?:#|//)\s.*)|` +
    String.raw`\((?:${WORD_CLASS}|e?s|\d+)\.?\)$|</?\w+>`,
  "g",
);
const DECORATION = String.raw`\s"'“”‘’„«»\x60*_()[\]✓\p{Emoji_Presentation}\u200d\ufe0f`;
const AROUND = new RegExp(`^[=¡${DECORATION}]+|[.,;:!…®™${DECORATION}]+$`, "gu");
const BETWEEN = /[,;|\t，、]| {2,}| [-–/•·](?: |$)| (?=\(?\d{1,3}[.)] ?\p{L})/u;

/** Most cells of a long list are letters alone, and need none of the slower work. */
export const isPlain = (text: string): boolean => /^\p{L}*$/u.test(text);
export const hasLetters = (text: string): boolean => /\p{L}/u.test(text);
export const isCapitalized = (text: string): boolean => /^\P{L}*\p{Lu}/u.test(text);
export const isSentence = (text: string): boolean => /^\p{Lu}.* .*[.!?]$/u.test(text.slice(-300));
export const isRun = (text: string): boolean => text.split(" ", 3).length === 3;
/** One word in any alphabet, hyphenated or not. */
export const isWord = (text: string): boolean => /^\p{L}[\p{L}\p{M}'’׳·־-]*$/u.test(bare(text));

/** A count, a share, a price or a date. */
export function isFigure(text: string): boolean {
  return /\d/.test(text) ? !/\p{L}{2}/u.test(text) : /^(NaN|-?Infinity|-?inf|#?N\/A)$/.test(text);
}

/** Without its number or bullet, quotes, notes in brackets and closing punctuation. */
export function bare(text: string): string {
  if (isPlain(text) || text.length > 300) return text;
  return text.trim().replace(MARKER, "").replace(ASIDE, "").replace(AROUND, "");
}

/** "apple, pear and plum" has three entries. A sentence is one, whatever commas it has. */
export function splitEntries(text: string): string[] {
  const parts = text.split(BETWEEN).map((part) => part.trim()).filter(Boolean);
  if (parts.length < 2) return parts;
  const last = parts.pop() ?? "";
  const all = parts.concat(last.split(parts.every(isWord) ? /^(?:and|or) | ?& | and / : /^and /));
  const isProse = all.some(isRun) || all.filter(isWord).length <= all.length / 2;
  return isSentence(text) && isProse ? [text] : all;
}
