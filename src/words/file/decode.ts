// From a file's bytes to pieces of text, each of whole lines and small enough to work on at once.
import { isUtf8 } from "node:buffer";
import { stripVTControlCharacters } from "node:util";
import { type Choices, SAVE_AS, Unreadable } from "./reading.ts";

/** Where Windows does not save in code page 1252. */
const CODE_PAGES = Object.entries({
  ...{ 1250: "bs cs hr hu pl ro sk sl sq", 1251: "be bg kk mk ru sr uk", 1253: "el" },
  ...{ 1254: "az tr", 1255: "he yi", 1256: "ar fa ur", 1257: "et lt lv", 1258: "vi" },
});
/** é, è, ê, ç, ä and ü from an older Mac, as Windows-1252 shows them. jschardet cannot tell. */
const MAC_ACCENT = /[a-z][Ž\x8f\x90\x8dŠŸ]/;
/** A line too long for a piece is cut between words. The last piece is never a short one. */
const PIECE = /[^]{1,32000}$|[^]{1,16000}[\n\r]|[^]{1,16000}[,; ]|[^]{1,16000}/g;
/** Markdown's fences, control codes and unseen characters, except inside an emoji. */
const UNSEEN = /^```.*|[^\P{Cc}\t\n]|(?<!\p{Extended_Pictographic}\ufe0f?)[\p{Cf}\ufe0f]/gmu;
const OTHER_FORMATS = Object.entries({
  "an older Word or Excel document, or one with a password": /^ÐÏ\p{Cc}à/u,
  "a PDF or a rich text document": /^%PDF-|^\{\\rtf/,
  "a web page or XML": /^\s*<(\?xml|!doctype|html)|^\s*<(?![biu]>)\w+[^<>]*>\s*</i,
  "not a text file": /^(?:[^\0-\b]*[\0-\b]){4}|^(‰PNG|ÿØÿ|GIF8)/,
});

export async function decode(bytes: Uint8Array, choices: Choices): Promise<string> {
  const text = decoder(choices.encoding || await encodingOf(bytes, choices)).decode(bytes);
  const format = OTHER_FORMATS.find(([, signature]) => signature.test(text.slice(0, 400)));
  if (format) throw new Unreadable(`is ${format[0]}. ${SAVE_AS}`);
  return text.replace(/^\s*"?sep=."?[\r\n]/, "");
}

function decoder(encoding: string): TextDecoder {
  try {
    return new TextDecoder(encoding);
  } catch {
    throw new Unreadable("cannot be read with that --encoding. Try utf-8 or windows-1250.");
  }
}

async function encodingOf(bytes: Uint8Array, { language = "" }: Choices): Promise<string> {
  if (isUtf8(bytes) && !bytes.subarray(0, 8).includes(0)) return "utf-8";
  const page = CODE_PAGES.find(([, tags]) => tags.split(" ").includes(language.split("-")[0]));
  const windows = `windows-${page?.[0] ?? 1252}`;
  const detectEncodings = ["utf-16", "utf-16-le", "utf-16-be", windows];
  const found = (await import("jschardet")).detect(bytes, { detectEncodings }).encoding ?? "";
  if (/^utf-16/i.test(found)) return /be$/.test(found) || bytes[0] === 254 ? "utf-16be" : "utf-16";
  return !page && MAC_ACCENT.test(decoder(windows).decode(bytes)) ? "macintosh" : windows;
}

/** With plain line ends and spaces. */
export function piecesOf(text: string): string[] {
  const tidied = (piece: string): string =>
    stripVTControlCharacters(piece).replace(/\r\n?|[\f\v\x85\u2028\u2029]/g, "\n")
      .replace(UNSEEN, "").replace(/[^\P{Zs} ]/gu, " ");
  return Array.from(text.trimEnd().match(PIECE) ?? [], tidied).filter((piece) => piece.trim());
}
