// From a file's bytes to pieces of text, each of whole lines and small enough to work on at once.
import { stripVTControlCharacters } from "node:util";
import { type Choices, Unreadable } from "./reading.ts";

/** A text longer than `WHOLE`, or of bare words, is cut small, so that its parts are soon freed. */
const [WHOLE, PIECE] = [256 * 1024, 8 * 1024];
export const SAVE_AS_TEXT = "Save the list as plain text (.txt), CSV or .xlsx, and give that file.";
const OTHER_FORMATS: readonly [RegExp, string][] = [
  [/^ÐÏ\p{Cc}à/u, "an older Word or Excel document, or one with a password"],
  [/^%PDF-/, "a PDF"],
  [/^\{\\rtf/, "a rich text document"],
  [/^\s*<(\?xml|!doctype|html)|^\s*<(?![biu]>)\w+[^<>]*>\s*</i, "a web page or XML"],
  [/^(?:[^\0-\b]*[\0-\b]){4}|^(‰PNG|ÿØÿ|GIF8)/, "not a text file"],
];
/** Where Windows does not save in code page 1252. */
const CODE_PAGES = Object.entries({
  ...{ 1250: "bs cs hr hu pl ro sk sl sq", 1251: "be bg kk mk ru sr uk", 1253: "el" },
  ...{ 1254: "az tr", 1255: "he yi", 1256: "ar fa ur", 1257: "et lt lv", 1258: "vi" },
});
/** é, è, ê, ç, ä and ü from an older Mac, as Windows-1252 shows them. jschardet cannot tell. */
const MAC_ACCENT = /[a-z][Ž\x8f\x90\x8dŠŸ]/;

export async function decode(bytes: Uint8Array, choices: Choices): Promise<string[]> {
  const text = decoder(choices.encoding || await encodingOf(bytes, choices)).decode(bytes);
  const format = OTHER_FORMATS.find(([signature]) => signature.test(text.slice(0, 400)));
  if (format) throw new Unreadable(`is ${format[1]}. ${SAVE_AS_TEXT}`);
  const pieces = Array.from(piecesOf(text.replace(/^\s*"?sep=."?[\r\n]/, "").trimEnd()), tidied);
  return pieces.filter((piece) => piece.trim());
}

async function encodingOf(bytes: Uint8Array, { language = "" }: Choices): Promise<string> {
  const from = bytes.findIndex((byte) => byte === 0 || byte > 127);
  if (from === -1) return "utf-8";
  const page = CODE_PAGES.find(([, tags]) => tags.split(" ").includes(language.split("-")[0]));
  const windows = `windows-${page?.[0] ?? 1252}`;
  const sample = bytes.subarray(from < WHOLE ? 0 : from, from + PIECE);
  const detectEncodings = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", windows];
  const found = (await import("jschardet")).detect(sample, { detectEncodings }).encoding ?? "";
  if (/^utf-8/i.test(found)) return "utf-8";
  if (/^utf-16/i.test(found)) return /be$/.test(found) || bytes[0] === 254 ? "utf-16be" : "utf-16";
  return !page && MAC_ACCENT.test(decoder(windows).decode(sample)) ? "macintosh" : windows;
}

function decoder(encoding: string): TextDecoder {
  try {
    return new TextDecoder(encoding);
  } catch {
    throw new Unreadable("cannot be read with that --encoding. Try utf-8 or windows-1250.");
  }
}

/** A line too long for a piece is cut between words. The last piece is never a short one. */
function* piecesOf(text: string): Generator<string> {
  const isCut = text.length > WHOLE || /^(?:[a-z\r\n]*|(?:[A-Z]+\r?\n)*[A-Z]*)$/.test(text);
  let from = 0;
  while (isCut && text.length - from > 2 * PIECE) {
    const piece = text.slice(from, from + PIECE);
    const length = [..."\n\r,; "].map((sign) => piece.lastIndexOf(sign) + 1).find(Boolean) ?? PIECE;
    yield piece.slice(0, length);
    from += length;
  }
  yield text.slice(from);
}

/** Without colours, Markdown's fences and unseen characters, and with plain line ends and spaces. */
function tidied(text: string): string {
  const unseen = /^```.*|[^\P{Cc}\t\n]|(?<!\p{Extended_Pictographic}\ufe0f?)[\p{Cf}\ufe0f]/gmu;
  return stripVTControlCharacters(text).replace(/\r\n?|[\f\v\x85\u2028\u2029]/g, "\n")
    .replace(unseen, "").replace(/[^\P{Zs} ]/gu, " ");
}
