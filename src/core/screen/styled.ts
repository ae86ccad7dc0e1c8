import stringWidth from "fast-string-width";
import { lazy, remembered } from "../lazy.ts";

/** Colours are numbers from the 256-colour palette. Set `ink` whenever `paper` is set. */
export type Style = {
  readonly ink?: number;
  readonly paper?: number;
  readonly bold?: boolean;
  readonly dim?: boolean;
  readonly underline?: boolean;
  readonly inverse?: boolean;
  /** Keeps its colours under NO_COLOR, as a QR code must in order to scan on any theme. */
  readonly picture?: boolean;
};
export type Span = { readonly text: string; readonly style: Style };
export type Line = readonly Span[];

/** Middle tones, which read on light and dark backgrounds alike. */
export const INK = {
  accent: 166,
  red: 167,
  green: 28,
  gold: 136,
  blue: 32,
  teal: 30,
  purple: 134,
  grey: 244,
  white: 231,
  black: 16,
} as const;

const PLAIN: Style = {};
export const BOLD: Style = { bold: true };
export const QUIET: Style = { ink: INK.grey };
export const ACCENT: Style = { ink: INK.accent, bold: true };

/** ASCII, arrows, frames, blocks and marks: most of any screen, and each a character of one column. */
const NARROW = /^[ -~·…←-↓─-▟▸●★✓]*$/;
const SEGMENTER = lazy(() => new Intl.Segmenter());

export function span(text: string, style: Style = PLAIN): Span {
  return { text, style };
}

export function line(...parts: readonly (string | Span | Line)[]): Line {
  return ([] as Span[]).concat(
    ...parts.map((part) => typeof part === "string" ? span(part) : part),
  );
}

export function textOf(spans: Line): string {
  return spans.map(({ text }) => text).join("");
}

/** In terminal columns, where many characters take two. */
export function widthOf(spans: Line | string): number {
  if (typeof spans === "string") return NARROW.test(spans) ? spans.length : stringWidth(spans);
  return spans.reduce(
    (sum, each) => sum + (NARROW.test(each.text) ? each.text.length : wide(each)),
    0,
  );
}

/** Laying a screen out asks for each span's width many times, and emoji are slow to measure. */
const wide = remembered(({ text }: Span) => stringWidth(text));

/** Characters as a reader counts them: a letter with its accents, or a whole emoji. */
export function graphemes(text: string): string[] {
  if (NARROW.test(text)) return [...text];
  return Array.from(SEGMENTER.get().segment(text), ({ segment }) => segment);
}

export function withoutLastCharacter(text: string): string {
  return graphemes(text).slice(0, -1).join("");
}
