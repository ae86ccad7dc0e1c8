// Rows and columns: CSV, TSV, flash cards, a workbook's sheet, and tables typed into a text file.
// @ts-types="@types/papaparse"
import Papa from "papaparse";
import { hasLetters, isCapitalized, isFigure, isWord } from "./cells.ts";
import { cellsOf, columnsOf, wordColumns } from "./columns.ts";
import {
  isTag,
  namesColumn,
  namesGroup,
  namesWords,
  soundsLikeTitle,
  suggestsWords,
} from "./labels.ts";
import {
  most,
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
/** How many rows of titles and notes may stand above a header. */
const PREAMBLE = 12;
const TOTAL = /^(?:Grand |GRAND |Sub)?(?:Total|TOTAL|Sum|SUM|Average)s?:?$/;

/** The pieces of one long line are not rows. */
const isOneLine = (pieces: readonly string[]): boolean =>
  pieces.length > 1 && !pieces[0].includes("\n");
const filled = (row: Row): string[] => row.filter(Boolean);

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
    const rows = isUnclosed
      ? text.split("\n").map((each) => each.split(delimiter))
      : open
      ? data.slice(0, -1)
      : data;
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
    piece += `${filled(row).join(", ")}\n`;
    if (piece.length > 8000) {
      yield held;
      [piece, held] = ["", piece];
    }
  }
  yield held + piece;
}

/** Parts a table into titles, header and body. Null if it is better read as a plain list. */
export function laidOut(
  sample: readonly Row[],
  rows: IteratorObject<Row>,
  isSheet: boolean,
  reading: Reading,
): Table | null {
  if (sample.length === 0) return null;
  const [top, ...rest] = sample;
  const isSideways = top.length > 3 && namesWords(top[0]) && !most(top.slice(1), namesColumn) &&
    rest.length > 0 && rest.every((row) => namesColumn(row[0]));
  if (isSideways) return tableOf(PAIRS, top.slice(1).map((word) => [word]));
  const { header, start } = headerOf(sample, isSheet, reading);
  if (!isTable(header, sample.slice(start), isSheet, reading)) return null;
  for (const row of sample.slice(0, start)) {
    if (row !== header || !row.some((cell) => namesColumn(cell) || namesGroup(cell))) {
      reading.leaveOut("heading", filled(row).join(" "));
    }
  }
  // In a text file, several columns of words are all read.
  const { column, clueColumn, previewed } = reading.choices;
  const isGrid = !(isSheet || header.length || column || clueColumn || previewed) &&
    wordColumns([], sample.slice(start)).length > 1;
  return tableOf(
    isGrid ? sample[start].map(() => "Word") : header,
    bodyOf(rows.drop(start), header, reading),
  );
}

function headerOf(
  rows: readonly Row[],
  isSheet: boolean,
  { choices }: Reading,
): { header: Row; start: number } {
  const top = rows.slice(0, PREAMBLE);
  const areWide = most(rows, (row) => filled(row).length > 1);
  const isTitle = (cells: Row): boolean =>
    cells.length === 1
      ? !isWord(cells[0]) || (areWide && isCapitalized(cells[0]))
      : /^#.|:$/.test(cells[0]) || (cells.length === 2 && cells.every(soundsLikeTitle));
  const first = Math.max(0, top.findIndex((row) => !isTitle(filled(row))));
  const asked = [choices.column, choices.clueColumn].map((name) => name?.toLowerCase());
  const named = top.findIndex((row, at) =>
    row.some((cell) => hasLetters(cell) && asked.includes(cell.toLowerCase())) ||
    (isNamedHeader(row) && (at <= first || row.some(namesWords)) &&
      !rows[at + 1]?.every(namesGroup))
  );
  const at = named === -1 ? first : named;
  const hasHeader = named !== -1 || isHeader(rows[at], rows.slice(at + 1), isSheet);
  return hasHeader ? { header: rows[at], start: at + 1 } : { header: [], start: at };
}

/** "Rank, Word" or "Week 1, Week 2", but not "word, world, work". */
function isNamedHeader(row: Row): boolean {
  const cells = filled(row);
  if (cells.length < 2 || cells.some((cell) => isFigure(cell) || cell.includes(":"))) return false;
  return cells.every(namesGroup) || most(cells, namesColumn);
}

/** Unlike the rows below: a name over figures or sentences, or capitals over small letters. */
function isHeader(row: Row, below: readonly Row[], isSheet: boolean): boolean {
  if (below.length === 0 || row.some((cell) => isFigure(cell) && !/^(19|20)\d\d$/.test(cell))) {
    return false;
  }
  if (!isSheet && !most(below, ({ length }) => length === row.length)) return false;
  const isOverWords = isSheet || row.length === 2 || wordColumns([], below).length === 1;
  if (row.some(suggestsWords) && isOverWords) return true;
  const isOver = (at: number, test: (cell: string) => boolean): boolean =>
    shareOf(cellsOf(below, at), test) > 0.9;
  const isName = (at: number): boolean =>
    (isWord(row[at]) && !isTag(row[at]) && isOver(at, isFigure)) ||
    (namesColumn(row[at]) && isOver(at, (cell) => !isWord(cell) || isTag(cell)));
  const isLouder = (at: number): boolean =>
    isCapitalized(row[at]) && isOver(at, (cell) => !isCapitalized(cell));
  const columns = columnsOf([row]);
  return !row.some(isFigure) &&
    (columns.some(isName) || (columns.length > 1 && columns.every(isLouder)));
}

/** A grid of nothing but words is a list. Two or three even columns may be translations instead. */
function isTable(header: Row, body: readonly Row[], isSheet: boolean, reading: Reading): boolean {
  const isLabelled = most(body, (row) => /: | [-–—=] /.test(row[0]));
  if (!isLabelled && (reading.choices.column || reading.choices.clueColumn)) return true;
  const areWords = (row: Row): boolean => filled(row).every(isWord);
  if (header.length > 0) {
    const isMoreWords = header.every((name) =>
      isWord(name) && !isCapitalized(name) && !suggestsWords(name)
    );
    return isSheet || header.length < 3 || !isMoreWords || !body.every(areWords);
  }
  const columns = wordColumns([], body).length;
  const even = shareOf(body, (row) => row.length === body[body.length >> 1].length);
  const isRegular = (isSheet && !most(body, areWords)) || (even >= 0.75 && !isLabelled);
  if (body.length < 2 || columns === 0 || !isRegular) return false;
  if (columns < columnsOf(body).length) return true;
  if (columns !== 2 || even < 1) return isSheet && columns === 3 && even === 1;
  if (isSheet || reading.choices.previewed) return true;
  reading.doubt(
    "column",
    "Read both columns as words. To make one the other's clues, give --column.",
  );
  return false;
}

/** Exports that were joined together repeat their header, and the last row may be a total. */
function* bodyOf(rows: Iterable<Row>, header: Row, reading: Reading): Generator<Row> {
  let last: Row = [];
  for (const row of rows) {
    if (last.length > 0) yield last;
    last = header.length > 0 && header.every((name, at) => name === row[at]) ? [] : row;
  }
  const [label, ...figures] = filled(last);
  if (TOTAL.test(label) && figures.length > 0 && !most(figures, hasLetters)) {
    reading.leaveOut("heading", label);
  } else if (last.length > 0) yield last;
}
