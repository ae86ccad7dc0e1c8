// The first step: from a file's bytes to tables of cells.
import { decode } from "./decode.ts";
import { csvTable, rowsOf, sheetTable, textTable } from "./delimited.ts";
import { jsonTables } from "./json.ts";
import { looksLikeJson, parseJson } from "./json_text.ts";
import { most, type Reading, type Table, Unreadable } from "./reading.ts";
import { typedRows } from "./typed.ts";

const ANKI = /^\s*(?:#(?:separator|html|tags|columns|deck|notetype|\w+ column|if matches):.*\n)+/;
const SEPARATORS = { tab: "\t", comma: ",", semicolon: ";", pipe: "|", colon: ":", space: " " };

export async function tablesIn(
  name: string,
  bytes: Uint8Array,
  reading: Reading,
): Promise<Iterable<Table>> {
  if (bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] < 9) {
    const { workbookRows } = await import("./workbook.ts");
    return [sheetTable(await workbookRows(bytes, reading), reading)];
  }
  const pieces = await decode(bytes, reading.choices);
  const [first] = pieces;
  if (!first) throw new Unreadable("is empty. Put some words in it, one to a line.");
  const lines = pieces.values().flatMap((piece) => piece.split("\n"));
  if (reading.choices.lines) return [{ rows: lines.map((line) => [line]) }];
  if (looksLikeJson(name, first)) {
    return parseJson(pieces.join("")).flatMap((value) => jsonTables(value, reading));
  }
  if (ANKI.test(first)) return [await ankiTable(pieces)];
  if (isHunspell(name, first)) {
    const stems = lines.filter((line) => !/^[#\t/]/.test(line));
    return [{ rows: stems.map((line) => line.split(/[/\t]| \w\w:/, 1)) }];
  }
  // The pieces of one long line are not rows.
  if (pieces.length > 1 && !first.includes("\n")) {
    return [{ rows: typedRows(pieces, reading, "list") }];
  }
  return [(/\.(csv|tsv|tab)$/i.test(name) ? csvTable : textTable)(pieces, reading)];
}

/** Lines at the top give the separator, and the columns that are no part of a card. */
async function ankiTable([first, ...rest]: readonly string[]): Promise<Table> {
  const { decodeHTML } = await import("entities/decode");
  const settings = ANKI.exec(first)?.[0] ?? "";
  const name = /#separator:(.+)/.exec(settings)?.[1].toLowerCase() ?? "tab";
  const separator = new Map(Object.entries(SEPARATORS)).get(name) ?? name[0];
  const skipped = [...settings.matchAll(/ column:(\d+)/g)].map(([, number]) => Number(number) - 1);
  const [breaks, markup] = [/<\/?(br|div|p|li)\b[^<>]*>/g, /<[^<>]*>|\[sound:[^\][]*\]/g];
  const textOf = (html: string): string =>
    decodeHTML(html.replace(breaks, " ").replace(markup, ""));
  const rows = rowsOf([first.slice(settings.length), ...rest], separator)
    .map((row) => row.filter((_, at) => !skipped.includes(at)).map(textOf));
  return { header: ["Front", "Back"], rows };
}

/** A count, then lines such as "apple/SM". Any two signs of it will do. */
function isHunspell(name: string, text: string): boolean {
  const start = text.trimStart().split("\n", 200).filter(Boolean);
  const hasFlags = start.some((line) => /^[^\s/]+\/[A-Z\d]/.test(line));
  const signs = [/^\d+\s*$/.test(start[0]), /\.dic$/i.test(name), hasFlags];
  return most(signs, Boolean) || most(start, (line) => /^\p{Ll}+\/[A-Z]+$/u.test(line));
}
