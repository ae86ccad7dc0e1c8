// Cuts text into rows and cells: CSV, TSV, and tables typed or pasted into a text file.
// @ts-types="@types/papaparse"
import Papa from "papaparse";
import { columnsOf } from "./columns.ts";
import { isNamedHeader, laidOut, PREAMBLE } from "./header.ts";
import {
  PAIRS,
  peek,
  type Reading,
  type Row,
  shareOf,
  type Table,
  tableOf,
  Unreadable,
} from "./reading.ts";
import { typedRows } from "./typed.ts";

/** Surest first: a decimal comma or a sentence can put a comma in every row. */
const DELIMITERS = ["\t", "|", ";", ","];

/** The pieces of one long line are not rows. */
const isOneLine = (pieces: readonly string[]): boolean =>
  pieces.length > 1 && !pieces[0].includes("\n");

export function csvTable(pieces: readonly string[], reading: Reading): Table {
  if (isOneLine(pieces)) return textTable(pieces, reading);
  const delimiter = delimiterOf(pieces[0]);
  const [sample, rows] = peek(rowsOf(pieces, delimiter ?? ","));
  // A CSV that was opened as one column and saved again has each whole row in quotes.
  const isWrapped = !delimiter && sample[0]?.length === 1 &&
    isNamedHeader(sample[0][0].split(/[,;]/));
  return isWrapped ? csvTable([...joined(rows)], reading) : sheetTable(rows, reading, !delimiter);
}

export function sheetTable(all: Iterable<Row>, reading: Reading, isList: boolean = false): Table {
  const [sample, rows] = peek(Iterator.from(all).filter((row) => row.some(Boolean)));
  const table = !isList && columnsOf(sample).length > 1 && laidOut(sample, rows, true, reading);
  return table || tableOf(PAIRS, typedRows(joined(rows), reading, true));
}

/** A typed table may be aligned with spaces, and a comma in brackets parts nothing. */
export function textTable(pieces: readonly string[], reading: Reading): Table {
  const isCut = delimiterOf(pieces[0].replace(/ \([^()\n]*\)/g, ""));
  const cut = isCut ? pieces : pieces.map((piece) => piece.replace(/(?<=\S) {2,}(?=\S)/g, "\t"));
  const delimiter = isCut ?? (cut[0].includes("\t") && delimiterOf(cut[0]) === "\t" && "\t");
  const table = delimiter && !isOneLine(pieces) &&
    laidOut(...peek(rowsOf(cut, delimiter, true)), false, reading);
  return table || tableOf(PAIRS, typedRows(pieces, reading));
}

/** A quoted cell may run on into the next piece. Typed text need not pair its quotes. */
export function* rowsOf(
  pieces: readonly string[],
  delimiter: string,
  isTyped: boolean = false,
): Generator<Row> {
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
    yield* rows.filter((row) => row.some((cell) => /[\p{L}\d]/u.test(cell))).map((row) =>
      row.map((cell) => cell.trim())
    );
  }
}

function delimiterOf(text: string): string | undefined {
  const fit = DELIMITERS.map((delimiter) => {
    const [rows] = peek(rowsOf([text], delimiter, true));
    return rows.slice(0, PREAMBLE).some(isNamedHeader) ? 1 : shareOf(rows, (row) => row.length > 1);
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
