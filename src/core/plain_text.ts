// Control codes drive terminals, and direction marks reorder the text around them.
const UNSAFE = /[\p{Cc}\p{Cs}\p{Bidi_Control}\u200b\u2060\ufeff]/gu;
const PILED_ACCENTS = /(\p{M}{3})\p{M}+/gu;

/** Text from outside, made safe to show on one line of any screen. */
export function plainText(text: string): string {
  return text.replace(/\s/g, " ").replace(UNSAFE, "").replace(PILED_ACCENTS, "$1")
    .replace(/ +/g, " ").trim();
}

/** The first `most` characters, never half of one. */
export function firstCharacters(text: string, most: number): string {
  return [...text].slice(0, most).join("");
}

/** "Café" becomes "CAFE". */
export function foldedCapitals(text: string): string {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toUpperCase();
}
