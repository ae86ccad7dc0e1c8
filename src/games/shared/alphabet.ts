// The letters that a match tells apart, and what other characters fold to. It needs no Intl.
import { foldedCapitals } from "../../core/text/plain_text.ts";

export type Alphabet = {
  /** A language tag, or "" for letters that came from a list alone. */
  readonly language: string;
  /** Capitals in the language's order. Each is one UTF-16 unit, so words can be indexed. */
  readonly letters: string;
};

export const ENGLISH: Alphabet = { language: "en", letters: "ABCDEFGHIJKLMNOPQRSTUVWXYZ" };

/** Letters that Unicode does not take apart into a plain letter and an accent, and final forms. */
const SPELLED_OUT: Readonly<Record<string, string>> = {
  ...{ Æ: "AE", Œ: "OE", Ø: "O", Ł: "L", Đ: "D", Ð: "D", Þ: "TH", ẞ: "SS" },
  ...{ ך: "כ", ם: "מ", ן: "נ", ף: "פ", ץ: "צ" },
};

/** What the release stored or sent has no alphabet, and is English. */
export function alphabetOf(holder: { readonly alphabet?: Alphabet }): Alphabet {
  return holder.alphabet ?? ENGLISH;
}

/** "Año nuevo" is AÑO NUEVO in Spanish and ANO NUEVO in English. What does not fold stays. */
export function fold(text: string, { letters }: Alphabet): string {
  const dotted = letters.includes("İ") ? text.normalize().replaceAll("i", "İ") : text;
  if (/^[ -~]*$/.test(dotted)) return dotted.toUpperCase();
  return Array.from(dotted.normalize(), (character) => foldOne(character, letters)).join("");
}

/** Whether folded text is letters of the alphabet, and nothing else. */
export function isSpelledIn(word: string, { letters }: Alphabet): boolean {
  return word !== "" && [...word].every((letter) => letters.includes(letter));
}

/** The first letter of folded text that the alphabet lacks. */
export function strangerIn(word: string, { letters }: Alphabet): string | undefined {
  return word.match(/\p{L}/gu)?.find((letter) => !letters.includes(letter));
}

/** "A to Z", or "A to Z and Ñ". */
export function rangeOf({ letters }: Alphabet): string {
  if (!letters.includes("Z")) return `${letters[0]} to ${letters[letters.length - 1]}`;
  const more = [...letters.replace(/[A-Z]/g, "")];
  return more.length > 0 ? `A to Z and ${more.join(" ")}` : "A to Z";
}

/** Tells records apart: the language's tag, or else the range of letters. English needs no name. */
export function alphabetName(alphabet: Alphabet): string {
  return alphabet.language === "en" ? "" : alphabet.language || rangeOf(alphabet);
}

export function notALetter(stranger: string, alphabet: Alphabet): string {
  return `${stranger} is not in this alphabet. Use ${rangeOf(alphabet)}.`;
}

export function isRightToLeft({ letters }: Alphabet): boolean {
  return /^[\u0590-\u08ff]/.test(letters);
}

/** Small letters that fold back to the same word, as a player would type it. */
export function typed(word: string, { letters }: Alphabet): string {
  const turkish = letters.includes("İ");
  return (turkish ? word.replaceAll("I", "ı").replaceAll("İ", "i") : word).toLowerCase();
}

/** Hebrew's five final forms fold away in play, and come back where a word is shown. */
export function withFinalForms(text: string): string {
  return text.replace(/[כמנפצ](?![א-ת_])/g, (last) => String.fromCharCode(last.charCodeAt(0) - 1));
}

export function capitalOf(character: string): string {
  return character === "ß" ? "ẞ" : character.toUpperCase().normalize();
}

/** A letter keeps as much as the alphabet has: in Vietnamese, ậ is Â. */
function foldOne(character: string, letters: string): string {
  const plain = character.toUpperCase();
  if (plain === " " || plain.length === 1 && letters.includes(plain)) return plain;
  const capital = capitalOf(character);
  const [base, ...accents] = capital.normalize("NFD");
  const forms = [capital, ...accents.map((accent) => (base + accent).normalize())];
  // Windows saves Romanian Ș and Ț with a cedilla.
  if (accents[0] === "\u0327") forms.push(`${base}\u0326`.normalize());
  const kept = forms.find((form) => form.length === 1 && letters.includes(form));
  return kept ?? SPELLED_OUT[base] ?? foldedCapitals(character);
}
