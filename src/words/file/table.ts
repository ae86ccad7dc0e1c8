// Rows and columns: CSV, TSV, and tables typed or pasted into a text file.
import {
  cellsOf,
  columnsOf,
  describeColumn,
  filled,
  refuseIfAmbiguous,
  type Row,
  type Table,
  wordColumns,
} from "./columns.ts";
import { hasLetters, isCapitalized, isWord } from "./entry.ts";
import { laidOut, type Source } from "./header.ts";
import { namesColumn, namesWords, suggestsWords } from "./labels.ts";
import { splitEntries } from "./list.ts";
import { merged, most, type Reading, shareOf } from "./reading.ts";

const NO_WORD_COLUMN = "Found a header, but no column of words under it.";

/** Null if the rows are better read as a plain list. */
export function readTable(rows: readonly Row[], source: Source): Reading | null {
  if (isSideways(rows)) return { entries: rows[0].slice(1) };
  const { titles, ...table } = laidOut(rows, source);
  const hasHeader = table.header.length > 0;
  const columns = wordColumns(table);
  if (!hasHeader && (columns.length === 0 || !isRegular(table.body, source))) return null;
  if (!hasHeader && isGrid(table.body, columns, source)) return null;
  if (source === "text" && isMoreWords(table, columns)) return null;
  if (hasHeader || source === "spreadsheet") refuseIfAmbiguous(table, columns);
  const remarks = columns.length === 0 || table.body.length === 0 ? [NO_WORD_COLUMN] : [];
  return merged([{ entries: [], headings: titles, remarks }, readColumns(table, columns)]);
}

export function readColumns(table: Table, columns: readonly number[]): Reading {
  const cells = table.body.flatMap((row) => columns.map((at) => row[at] ?? ""));
  const entries = most(cells, (cell) => /[,;]/.test(cell)) ? cells.flatMap(splitEntries) : cells;
  const leavesText = columnsOf(table.body)
    .some((at) => !columns.includes(at) && most(cellsOf(table.body, at), hasLetters));
  const isGuess = leavesText && !columns.every((at) => suggestsWords(table.header[at] ?? ""));
  const chosen = columns.map((at) => describeColumn(table, at)).join(", ");

  const strays = table.body.filter((row) =>
    filled(row).length === 1 && columns.every((at) => !row[at])
  );
  const headings = strays.flat().filter(hasLetters);
  return { entries, headings, remarks: isGuess ? [`Read the words from ${chosen} alone.`] : [] };
}

/** Nothing but words. In a spreadsheet, two or three even columns may be translations instead. */
function isGrid(rows: readonly Row[], columns: readonly number[], source: Source): boolean {
  if (columns.length < columnsOf(rows).length) return false;
  return source === "text" || columns.length === 1 || columns.length > 3 ||
    rows.some((row) => row.length !== rows[0].length);
}

/** A typed "name, date, time" over other words is no header. */
function isMoreWords({ header, body }: Table, columns: readonly number[]): boolean {
  const isSmallWord = (name: string): boolean =>
    isWord(name) && !isCapitalized(name) && !suggestsWords(name);
  return header.length > 2 && header.every(isSmallWord) && columns.length > 0 &&
    body.every((row) => filled(row).every(isWord));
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
