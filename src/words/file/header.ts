// Parts rows into titles, a header and a body, or finds that they are no table.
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
import { most, PAIRS, type Reading, type Row, shareOf, type Table, tableOf } from "./reading.ts";

/** How many rows of titles and notes may stand above a header. */
export const PREAMBLE = 12;
const TOTAL = /^(?:Grand |GRAND |Sub)?(?:Total|TOTAL|Sum|SUM|Average)s?:?$/;

const filled = (row: Row): string[] => row.filter(Boolean);

/** Null if the rows are better read as a plain list. */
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
export function isNamedHeader(row: Row): boolean {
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
