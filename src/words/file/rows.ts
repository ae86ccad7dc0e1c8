// The first step: from a file's bytes to tables of cells.
// @ts-types="@types/papaparse"
import Papa from "papaparse";
import { hasLetters } from "./cells.ts";
import { decode, piecesOf } from "./decode.ts";
import { areNames, PREAMBLE, tableOf } from "./header.ts";
import { jsonTables } from "./json.ts";
import { parseJson } from "./json_text.ts";
import { most, peek, type Reading, type Row, type Table, Unreadable } from "./reading.ts";
import { typedRows } from "./typed.ts";

/** "[ ] apple" and "[Fruit]" open with a bracket too. */
const JSON_START = /^(?:\s*\/\/.*\n){0,20}\s*(?:\{|\[\s*(?:["{[]|\/[/*]|\]\s*$|\d+\s*,))/;
const ANKI = /^\s*(?:#(?:separator|html|tags|columns|deck|notetype|\w+ column|if matches):.*\n)+/;
/** Stems with flags, such as "apple/SM", from the top or under a count. */
const HUNSPELL = /^\s*(?:\d+ *\n(?:.*\n){0,200}?[^\s/]+\/[A-Z\d]|\p{Ll}+\/[A-Z]+\n)/u;
/** Surest first: a decimal comma or a sentence can put a comma in every row. */
const DELIMITERS = ["\t", "|", ";", ","];
const ANKI_NAMES = { tab: "\t", comma: ",", semicolon: ";", pipe: "|", colon: ":", space: " " };
const LONGEST_CELL = 100_000;

type Tables = Promise<Iterable<Table>>;

export async function tablesIn(name: string, bytes: Uint8Array, reading: Reading): Tables {
  if (bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] < 9) {
    const { workbookRows } = await import("./workbook.ts");
    return [sheetTable(await workbookRows(bytes, reading), reading)];
  }
  const pieces = piecesOf(await decode(bytes, reading.choices));
  const [first] = pieces;
  if (!first) throw new Unreadable("is empty. Put some words in it, one to a line.");
  const lines = pieces.values().flatMap((piece) => piece.split("\n"));
  if (reading.choices.lines) return [{ rows: lines.map((line) => [line]) }];
  if (JSON_START.test(first)) {
    return parseJson(pieces.join("")).flatMap((value) => jsonTables(value, reading));
  }
  if (ANKI.test(first) || /\t.*(?:&nbsp;|<\/?(?:br|div|b|i)>)/.test(first)) {
    return [await ankiTable(pieces)];
  }
  if (/\.dic$/i.test(name) || HUNSPELL.test(first)) {
    return [{ rows: lines.map((line) => line.split(/^#|[/\t]| \w\w:/, 1)) }];
  }
  if (!/\.(csv|tsv|tab)$/i.test(name)) return [textTable(cardsAsLines(pieces), reading)];
  return [sheetTable(rowsOf(pieces, delimiterOf(first) ?? ","), reading)];
}

/** A sheet that is no table is read as if its rows had been typed. */
function sheetTable(all: Iterable<Row>, reading: Reading): Table {
  const [sample, rows] = peek(all);
  const lines = rows.map((row) => `${row.filter(Boolean).join(", ")}\n`);
  const pieces = lines.map((line) => line + peek(lines, 2000)[0].join(""));
  // A CSV that was opened as one column and saved again has each whole row in a cell.
  const sign = sample[0]?.length === 1 && DELIMITERS.find((is) => areNames(sample[0][0].split(is)));
  if (sign) return sheetTable(rowsOf([...pieces], sign), reading);
  return tableOf(sample, rows, reading, true) ?? { rows: typedRows(pieces, reading, "column") };
}

/** Quizlet can put every card on one line, with semicolons between them. */
function cardsAsLines(pieces: Row): Row {
  const cards = pieces[0].trim().split(";").filter(hasLetters);
  const areCards = cards.length > 2 && !pieces[0].trim().includes("\n") &&
    most(cards, (card) => /\t|,\S| - /.test(card), 0.8);
  return areCards ? piecesOf(pieces.join("").replaceAll(";", "\n")) : pieces;
}

/** A typed table may be aligned with spaces, and need not pair its quotes. */
function textTable(pieces: Row, reading: Reading): Table {
  const tabbed = (piece: string): string => piece.replace(/(?<=\S) {2,}(?=\S)/g, "\t");
  const sign = delimiterOf(pieces[0]);
  const delimiter = sign ?? delimiterOf(tabbed(pieces[0]));
  const isStray = Papa.parse(pieces[0], { delimiter, preview: 200 }).errors.length > 0;
  const rows = delimiter ? rowsOf(sign ? pieces : pieces.map(tabbed), delimiter, isStray) : [];
  return tableOf(...peek(rows), reading) ?? { rows: typedRows(pieces, reading, "list") };
}

/** Lines at the top give the separator, and the columns that are no part of a card. */
async function ankiTable([first, ...rest]: Row): Promise<Table> {
  const { decodeHTML } = await import("entities/decode");
  const settings = ANKI.exec(first)?.[0] ?? "";
  const name = /#separator:(.+)/.exec(settings)?.[1].toLowerCase() ?? "tab";
  const separator = new Map(Object.entries(ANKI_NAMES)).get(name) ?? name[0];
  const [breaks, markup] = [/<\/?(br|div|p|li)\b[^<>]*>/g, /<[^<>]*>|\[sound:[^\][]*\]/g];
  const rows = rowsOf([first.slice(settings.length), ...rest], separator).map((row) =>
    row.filter((_, at) => !settings.includes(` column:${at + 1}\n`))
      .map((html) => decodeHTML(html.replace(breaks, " ").replace(markup, "")))
  );
  return { header: ["Front", "Back"], rows };
}

/** A quoted cell may run on into the next piece. In Papa's `fastMode` a quote is just a character. */
function* rowsOf(pieces: Row, delimiter: string, fastMode?: boolean): Generator<Row> {
  const parser = new Papa.Parser({ delimiter, newline: "\n", fastMode });
  let [open, line] = ["", 1];
  for (const [at, piece] of pieces.with(-1, `${pieces.at(-1)}\n`).entries()) {
    // A space between a comma and a quote would make the quote part of the cell.
    const text = open + piece.replaceAll(`${delimiter} "`, `${delimiter}"`);
    const { data, meta }: Papa.ParseResult<Row> = parser.parse(text, 0, text.endsWith("\n"));
    open = text.slice(meta.cursor);
    line += text.slice(0, meta.cursor).split("\n").length - 1;
    if (open.length > (at + 1 < pieces.length ? LONGEST_CELL : 0)) {
      throw new Unreadable(`has a quotation mark on line ${line} that is never closed. Remove it.`);
    }
    const filled = data.filter((row) => row.some((cell) => /[\p{L}\d]/u.test(cell)));
    yield* filled.map((row) => row.map((cell) => cell.trim()));
  }
}

/** A header's, or that of most lines. Signs in quotes or brackets part nothing. */
function delimiterOf(text: string): string | undefined {
  const lines = text.replace(/"[^"]*"| \([^()\n]*\)/g, (part) => part.replace(/[\t|;,\n]/g, " "))
    .split("\n").filter(hasLetters);
  const inMost = (share: number): string | undefined =>
    DELIMITERS.find((sign) => most(lines, (line) => line.includes(sign), share));
  const top = lines.slice(0, PREAMBLE);
  const header = DELIMITERS.find((sign) => top.some((line) => areNames(line.split(sign))));
  return header ?? inMost(0.8) ?? inMost(0.5);
}
