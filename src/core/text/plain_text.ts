// Control codes drive terminals, and direction marks reorder the text around them.
const UNSAFE = /[\p{Cc}\p{Cs}\p{Bidi_Control}\u200b\u2060\ufeff]/gu;
/** Fillers, placeholders and an empty braille cell, which show as a gap and are not spaces. */
const BLANKS = /[\s\u115f\u1160\u2800\u3164\uffa0\ufffc\u{1d159}]/gu;
/** Joiners and other unseen characters between accents do not stop them from piling up. */
const PILED_ACCENTS = /((?:\p{Cf}*\p{M}){3})(?:\p{Cf}*\p{M})+/gu;
const RUNS_UNSEEN = /(\p{Cf}{8})\p{Cf}+/gu;

/** Text from outside, made safe to show on one line of any screen. */
export function plainText(text: string): string {
  return (isAscii(text) ? text : withoutTricks(text)).replace(/ +/g, " ").trim();
}

/** Most text is, and patterns over all of Unicode are slow to compile. */
function isAscii(text: string): boolean {
  return /^[ -~]*$/.test(text);
}

function withoutTricks(text: string): string {
  const visible = text.replace(BLANKS, " ").replace(UNSAFE, "");
  return visible.replace(RUNS_UNSEEN, "$1").replace(PILED_ACCENTS, "$1");
}

/** The first `most` characters, never half of one. */
export function firstCharacters(text: string, most: number): string {
  return [...text].slice(0, most).join("");
}

/** "Café" becomes "CAFE". */
export function foldedCapitals(text: string): string {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toUpperCase();
}
