// The first step: from a file's bytes to tables of cells.
import { decode } from "./decode.ts";
import { csvTable, rowsOf, sheetTable, textTable } from "./delimited.ts";
import { jsonTables } from "./json.ts";
import { looksLikeJson, parseJson } from "./json_text.ts";
import { most, PAIRS, type Reading, type Table, tableOf, Unreadable } from "./reading.ts";

const ANKI = /^\s*(?:#(?:separator|html|tags|columns|deck|notetype|\w+ column|if matches):.*\n)+/;
const SEPARATORS: Readonly<Record<string, string>> = {
  tab: "\t",
  comma: ",",
  semicolon: ";",
  pipe: "|",
  colon: ":",
  space: " ",
};

export async function tablesIn(
  name: string,
  bytes: Uint8Array,
  reading: Reading,
): Promise<Iterable<Table>> {
  if (bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] < 9) {
    return [
      sheetTable(await (await import("./workbook.ts")).workbookRows(bytes, reading), reading),
    ];
  }
  const all = await decode(bytes, reading.choices);
  const start = all.findIndex((piece) => piece.trim());
  if (start === -1) throw new Unreadable("is empty. Put some words in it, one to a line.");
  const pieces = [all[start].replace(/^\s*"?sep=."?\n/, ""), ...all.slice(start + 1)];
  const lines = pieces.values().flatMap((piece) => piece.split("\n"));
  if (reading.choices.lines) return [tableOf(PAIRS, lines.map((line) => [line]))];
  if (
    looksLikeJson(pieces[0]) ||
    (/\.json$/i.test(name) && /^\s*(["[]|(null|true|false)\s*$)/.test(pieces[0]))
  ) {
    return parseJson(pieces.join("")).flatMap((value) => jsonTables(value, reading));
  }
  if (ANKI.test(pieces[0])) return [await ankiTable(pieces)];
  if (isHunspell(name, pieces[0])) {
    const stems = lines.filter((line) => !/^[#\t/]/.test(line));
    return [tableOf(PAIRS, stems.map((line) => line.split(/[/\t]| \w\w:/, 1)))];
  }
  return [(/\.(csv|tsv|tab)$/i.test(name) ? csvTable : textTable)(pieces, reading)];
}

/** Lines at the top give the separator, and the columns that are no part of a card. */
async function ankiTable([first, ...rest]: readonly string[]): Promise<Table> {
  const { decodeHTML } = await import("entities/decode");
  const settings = ANKI.exec(first)?.[0] ?? "";
  const separator = /#separator:(.+)/.exec(settings)?.[1] ?? "tab";
  const skipped = [...settings.matchAll(/ column:(\d+)/g)].map(([, number]) => Number(number) - 1);
  const textOf = (cell: string): string =>
    decodeHTML(
      cell.replace(/<\/?(br|div|p|li)\b[^<>]*>/g, " ").replace(/<[^<>]*>|\[sound:[^\][]*\]/g, ""),
    );
  const rows = rowsOf(
    [first.slice(settings.length), ...rest],
    SEPARATORS[separator.toLowerCase()] ?? separator[0],
  );
  const cards = rows.map((row) => row.filter((_, at) => !skipped.includes(at)).map(textOf));
  return tableOf(["Front", "Back"], cards);
}

/** A count, then lines such as "apple/SM". */
function isHunspell(name: string, text: string): boolean {
  const start = text.trimStart().split("\n", 200).filter(Boolean);
  const signs = [
    /^\d+\s*$/.test(start[0]),
    /\.dic$/i.test(name),
    start.some((line) => /^[^\s/]+\/[A-Z\d]/.test(line)),
  ];
  return signs.filter(Boolean).length > 1 || most(start, (line) => /^\p{Ll}+\/[A-Z]+$/u.test(line));
}
