// Cuts text into rows and cells: CSV, TSV, and tables typed or pasted into a text file.
// @ts-types="@types/papaparse"
import Papa from "papaparse";
import { columnsOf } from "./columns.ts";
import { isNamedHeader, laidOut, PREAMBLE } from "./header.ts";
import { peek, type Reading, type Row, type Table, Unreadable } from "./reading.ts";
import { typedRows } from "./typed.ts";

/** Surest first: a decimal comma or a sentence can put a comma in every row. */
const DELIMITERS = ["\t", "|", ";", ","];

export function csvTable(pieces: readonly string[], reading: Reading): Table {
  const delimiter = delimiterOf(pieces[0]);
  const [sample, rows] = peek(rowsOf(pieces, delimiter ?? ","));
  if (delimiter) return sheetTable(rows, reading);
  // A CSV that was opened as one column and saved again has each whole row in quotes.
  const isWrapped = sample[0]?.length === 1 && isNamedHeader(sample[0][0].split(/[,;]/));
  if (isWrapped) return csvTable([...joined(rows)], reading);
  return { rows: typedRows(joined(rows), reading, "column") };
}

export function sheetTable(all: Iterable<Row>, reading: Reading): Table {
  const [sample, rows] = peek(all);
  const table = columnsOf(sample).length > 1 && laidOut([sample, rows], true, reading);
  return table || { rows: typedRows(joined(rows), reading, "column") };
}

/** A typed table may be aligned with spaces, and a comma in brackets parts nothing. */
export function textTable(pieces: readonly string[], reading: Reading): Table {
  const tabbed = (piece: string): string => piece.replace(/(?<=\S) {2,}(?=\S)/g, "\t");
  const sign = delimiterOf(pieces[0].replace(/ \([^()\n]*\)/g, ""));
  const isCut = sign || delimiterOf(tabbed(pieces[0])) === "\t";
  const rows = isCut && rowsOf(sign ? pieces : pieces.map(tabbed), sign ?? "\t", true);
  return (rows && laidOut(peek(rows), false, reading)) ||
    { rows: typedRows(pieces, reading, "list") };
}

/** A quoted cell may run on into the next piece. Typed text need not pair its quotes. */
export function* rowsOf(pieces: Row, delimiter: string, isTyped?: boolean): Generator<Row> {
  let [open, line] = ["", 1];
  for (const [at, piece] of pieces.entries()) {
    // A space between a comma and a quote would make the quote part of the cell.
    const text = open + piece.replaceAll(`${delimiter} "`, `${delimiter}"`);
    const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: "\n" });
    const quote = errors.find(({ code }) => code === "MissingQuotes")?.index;
    const isUnclosed = quote !== undefined && (at + 1 === pieces.length || open.length > 100_000);
    const end = quote === undefined ? text.length : text.lastIndexOf("\n", quote - 1) + 1;
    line += text.slice(0, end).split("\n").length - 1;
    if (isUnclosed && !isTyped) {
      throw new Unreadable(`has a quotation mark on line ${line} that is never closed. Remove it.`);
    }
    open = isUnclosed ? "" : text.slice(end);
    const whole = open ? data.slice(0, -1) : data;
    const rows = isUnclosed ? text.split("\n").map((each) => each.split(delimiter)) : whole;
    const filled = rows.filter((row) => row.some((cell) => /[\p{L}\d]/u.test(cell)));
    yield* filled.map((row) => row.map((cell) => cell.trim()));
  }
}

function delimiterOf(text: string): string | undefined {
  const fit = DELIMITERS.map((delimiter) => {
    const [rows] = peek(text.includes(delimiter) ? rowsOf([text], delimiter, true) : []);
    const share = rows.filter((row) => row.length > 1).length / (rows.length || 1);
    return rows.slice(0, PREAMBLE).some(isNamedHeader) ? 1 : share;
  });
  const best = Math.max(...fit);
  return best > 0.5 ? DELIMITERS[fit.findIndex((share) => share >= 0.8 * best)] : undefined;
}

/** Rows as lines of text again, a few thousand at a time. */
function* joined(rows: Iterable<Row>): Generator<string> {
  let [piece, held] = ["", ""];
  for (const row of rows) {
    piece += `${row.filter(Boolean).join(", ")}\n`;
    if (piece.length > 8000) {
      yield held;
      [piece, held] = ["", piece];
    }
  }
  yield held + piece;
}
