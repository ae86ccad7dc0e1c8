import { foldedCapitals } from "../core/text/plain_text.ts";

/** Letters that Unicode does not take apart into a plain letter and an accent. */
const SPELLED_OUT: Readonly<Record<string, string>> = {
  Æ: "AE",
  Œ: "OE",
  Ø: "O",
  Ł: "L",
  Đ: "D",
  Ð: "D",
  Þ: "TH",
  ẞ: "SS",
};

/** "Smørrebrød" becomes "SMORREBROD". Other alphabets stay as they are. */
export function plainCapitals(text: string): string {
  return foldedCapitals(text).replace(/[ÆŒØŁĐÐÞẞ]/g, (letter) => SPELLED_OUT[letter]);
}
