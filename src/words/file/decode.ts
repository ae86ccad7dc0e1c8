// From a file's bytes to its text, with "\n" between the lines.
import { stripVTControlCharacters } from "node:util";
import { Unreadable } from "./reading.ts";

const SAVE_AS_TEXT = "Save the list as plain text (.txt) or CSV, and give that file.";
const OTHER_FORMATS: readonly [RegExp, string][] = [
  [/^PK\p{Cc}{2}/u, "a Word, Excel or other zipped document"],
  [/^ÐÏ\p{Cc}à/u, "a Word or Excel document"],
  [/^%PDF-/, "a PDF"],
  [/^\{\\rtf/, "a rich text document"],
  [/^\s*<(\?xml|!doctype|html)|^\s*<\w+[^<>]*>\s*</i, "a web page or XML"],
  [/^(‰PNG|ÿØÿ|GIF8)/, "a picture"],
];
const CONTROL = /[^\P{Cc}\t\n\r\f\v\x85]/gu;
const INVISIBLE = /[\p{Cf}\ufe0f]/gu;
/** What é, è, ê, ç, ä and ü from an older Mac look like when read as Windows-1252. */
const MAC_ACCENT = /[a-z][Ž\x8f\x90\x8dŠŸ]/;

export function decode(bytes: Uint8Array): string {
  const text = stripVTControlCharacters(decodeAnyEncoding(bytes));
  refuseOtherFormats(text.slice(0, 4096));
  return mendAccents(text).replace(/\r\n?|[\f\v\x85\u2028\u2029]/g, "\n")
    .replace(CONTROL, "").replace(INVISIBLE, "").replace(/[^\P{Zs} ]/gu, " ");
}

function decodeAnyEncoding(bytes: Uint8Array): string {
  const wide = utf16Order(bytes);
  if (wide) return new TextDecoder(wide).decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    const windows = new TextDecoder("windows-1252").decode(bytes).replace(/^ï»¿/, "");
    const isMac = MAC_ACCENT.test(windows) && !windows.includes("\0");
    return isMac ? new TextDecoder("macintosh").decode(bytes) : windows;
  }
}

/** With no byte-order mark, UTF-16 shows by a zero in every other byte. */
function utf16Order(bytes: Uint8Array): string | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const start = bytes.subarray(0, 1024);
  const [even, odd] = [0, 1].map((side) =>
    start.filter((byte, at) => byte === 0 && at % 2 === side).length
  );
  if (Math.abs(odd - even) <= start.length / 4) return null;
  return odd > even ? "utf-16le" : "utf-16be";
}

function refuseOtherFormats(start: string): void {
  const format = OTHER_FORMATS.find(([signature]) => signature.test(start));
  if (format) throw new Unreadable(`is ${format[1]}. ${SAVE_AS_TEXT}`);
  const controls = start.match(CONTROL)?.length ?? 0;
  if (controls > 1 + start.length / 50) throw new Unreadable(`is not a text file. ${SAVE_AS_TEXT}`);
}

/** UTF-8 that was once opened as Windows-1252 has "cafÃ©" for "café". */
function mendAccents(text: string): string {
  return text.replace(
    /[ÂÃ][\xa0-\xbf]/g,
    (pair) => new TextDecoder().decode(Uint8Array.from(pair, (half) => half.charCodeAt(0))),
  );
}
