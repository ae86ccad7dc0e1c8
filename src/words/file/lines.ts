import { hasLetters, isCapitalized, withoutMarker } from "./entry.ts";

/** A line that has letters in it, with what the lines around it say about it. */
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
const RULE = /^\s*[-=~_*]{3,}\s*$/;

export function linesOf(text: string): Line[] {
  const raw = text.split("\n");
  // "-apple" has a bullet if the others do too. Alone, "-ing" is a suffix.
  const tightBullets = (text.match(/^ {0,8}[-–*+]\p{L}/gmu)?.length ?? 0) > raw.length / 3;
  const isBlank = (at: number): boolean => !raw[at]?.trim();
  const lineAt = (whole: string, at: number): Line => {
    const trimmed = whole.trim();
    const text = withoutMarker(tightBullets ? trimmed.replace(/^[-–*+]/, "") : trimmed);
    return {
      text,
      marked: text !== trimmed,
      indent: whole.length - whole.trimStart().length,
      gapBefore: isBlank(at - 1),
      gapAfter: isBlank(at + 1),
      underlined: RULE.test(raw[at + 1] ?? "") && isCapitalized(text) &&
        (isBlank(at - 1) || RULE.test(raw[at - 1])),
    };
  };
  return raw.map(lineAt).filter(({ text }) => hasLetters(text));
}
