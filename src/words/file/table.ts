// Rows and columns: CSV, TSV, and tables typed or pasted into a text file.
import {
  cellsOf,
  columnsOf,
  describeColumn,
  filled,
  isNamedHeader,
  looksLikeHeader,
  refuseIfAmbiguous,
  type Row,
  type Table,
  wordColumns,
} from "./columns.ts";
import { hasLetters, isCapitalized, isWord } from "./entry.ts";
import { namesColumn, namesGroup, namesWords, soundsLikeTitle, suggestsWords } from "./labels.ts";
import { splitEntries } from "./list.ts";
import { merged, most, type Reading, shareOf } from "./reading.ts";

/** How many rows of titles and notes may stand above a header. */
const PREAMBLE = 12;
const TOTAL = /^(?:Grand |GRAND |Sub)?(?:Total|TOTAL|Sum|SUM|Average)s?:?$/;

/** In a spreadsheet, words side by side are columns. In a text file they may be just a list. */
export type Source = "spreadsheet" | "text";

/** Null if the rows are better read as a plain list. */
export function readTable(rows: readonly Row[], source: Source): Reading | null {
  if (isSideways(rows)) return { entries: rows[0].slice(1) };
  const { titles, ...table } = laidOut(rows, source);
  const hasHeader = table.header.length > 0;
  const columns = wordColumns(table);
  if (!hasHeader && (columns.length === 0 || !isRegular(table.body, source))) return null;
  if (!hasHeader && isGrid(table.body, columns, source)) return null;
  if (hasHeader || source === "spreadsheet") refuseIfAmbiguous(table, columns);
  return merged([{ entries: [], headings: titles }, readColumns(table, columns)]);
}

export function readColumns(table: Table, columns: readonly number[]): Reading {
  const cells = table.body.flatMap((row) => columns.map((at) => row[at] ?? ""));
  const entries = most(cells, (cell) => /[,;]/.test(cell)) ? cells.flatMap(splitEntries) : cells;
  const leavesText = columnsOf(table.body)
    .some((at) => !columns.includes(at) && most(cellsOf(table.body, at), hasLetters));
  const isGuess = leavesText && !columns.every((at) => suggestsWords(table.header[at] ?? ""));
  const chosen = columns.map((at) => describeColumn(table, at)).join(", ");
  return { entries, remarks: isGuess && chosen ? [`Read the words from ${chosen} alone.`] : [] };
}

/** Nothing but words. In a spreadsheet, two or three even columns may be translations instead. */
function isGrid(rows: readonly Row[], columns: readonly number[], source: Source): boolean {
  if (columns.length < columnsOf(rows).length) return false;
  return source === "text" || columns.length === 1 || columns.length > 3 ||
    rows.some((row) => row.length !== rows[0].length);
}

function laidOut(rows: readonly Row[], source: Source): Table & { titles: string[] } {
  const top = rows.slice(0, PREAMBLE);
  const areWide = most(rows, (row) => filled(row).length > 1);
  const first = Math.max(0, top.findIndex((row) => !isTitle(row, areWide)));
  const named = top.findIndex((row, at) =>
    isNamedHeader(row) && (at <= first || row.some(namesWords)) && !rows[at + 1]?.every(namesGroup)
  );
  const start = named === -1 ? first : named;
  const hasHeader = named !== -1 || isHeader(rows[start], rows.slice(start + 1), source);
  const header = hasHeader ? rows[start] : [];
  const rest = rows.slice(hasHeader ? start + 1 : start).filter((row) => !repeats(row, header));
  const end = rest.length > 1 && isTotal(rest[rest.length - 1]) ? -1 : rest.length;
  const titles = [...rows.slice(0, start), ...rest.slice(end)].map((row) => filled(row).join(" "));
  return { titles, header, body: rest.slice(0, end) };
}

function isHeader(row: Row, below: readonly Row[], source: Source): boolean {
  if (below.length === 0) return false;
  if (source === "spreadsheet") return row.some(suggestsWords) || looksLikeHeader(row, below);
  return most(below, ({ length }) => length === row.length) &&
    ((row.length === 2 && row.some(namesWords)) || looksLikeHeader(row, below));
}

function isTitle(row: Row, areOthersWide: boolean): boolean {
  const cells = filled(row);
  if (cells.length === 1) return !isWord(cells[0]) || (areOthersWide && isCapitalized(cells[0]));
  return /^#.|:$/.test(cells[0]) || (cells.length === 2 && cells.every(soundsLikeTitle));
}

function isTotal(row: Row): boolean {
  const [label, ...figures] = filled(row);
  return TOTAL.test(label) && figures.length > 0 && !most(figures, hasLetters);
}

/** Exports that were joined together have their header more than once. */
function repeats(row: Row, header: Row): boolean {
  return header.length > 0 && header.every((name, at) => name === row[at]);
}

/** Most rows are equally long. In text, none opens with a label, as "Fruit: apple, pear" does. */
function isRegular(rows: readonly Row[], source: Source): boolean {
  if (rows.length < 2) return false;
  const width = rows[Math.floor(rows.length / 2)].length;
  if (source === "spreadsheet" && !most(rows, (row) => row.every(isWord))) return true;
  const isLabelled = (row: Row): boolean => /: | [-–—=] /.test(row[0]);
  return shareOf(rows, (row) => row.length === width) >= 0.75 && !most(rows, isLabelled);
}

/** "Word, apple, pear, plum" over "Count, 9, 7, 4". */
function isSideways([first, ...rest]: readonly Row[]): boolean {
  return first.length > 3 && namesWords(first[0]) && !most(first.slice(1), namesColumn) &&
    rest.length > 0 && rest.every((row) => namesColumn(row[0]));
}
