// Parts rows into titles, a header and a body, or finds that they are no table.
import { hasLetters, isCapitalized, isFigure, isWord } from "./cells.ts";
import { type Column, columnsOf, wordColumns } from "./columns.ts";
import { isTag, isTitle, namesColumn, namesGroup, namesWords, suggestsWords } from "./labels.ts";
import { most, type Reading, type Row, type Table } from "./reading.ts";

/** How many rows of titles and notes may stand above a header. */
export const PREAMBLE = 12;
const TOTAL = /^ *(?:Grand |GRAND |Sub)?(?:Total|TOTAL|Sum|SUM|Average)s?:? \P{L}+$/u;

type Rows = IteratorObject<Row>;

/** `top` is the first of the `rows`. Null if they are better read as a plain list. */
export function tableOf(top: Row[], rows: Rows, reading: Reading, isSheet = false): Table | null {
  if (columnsOf(top).length < 2) return null;
  const [corner, ...across] = top[0];
  const isSideways = namesWords(corner) && across[2] && !most(across, namesColumn) && top[1] &&
    top.every(([name]) => namesColumn(name));
  if (isSideways) return { rows: across.map((word) => [word]) };
  const [start, header] = headerOf(top, reading, isSheet);
  if (!header && !isTable(top.slice(start), reading, isSheet)) return null;
  const isKnown = header?.some((cell) => namesColumn(cell) || namesGroup(cell));
  for (const row of top.slice(0, header && !isKnown ? start + 1 : start)) {
    reading.leaveOut("heading", row.join(" "));
  }
  return { header: header ?? [], rows: bodyOf(rows.drop(start), header, reading) };
}

/** Exports that were joined together repeat their header, and the last row may be a total. */
function* bodyOf(rows: Rows, header: Row | null, reading: Reading): Generator<Row> {
  let last: Row = [];
  for (const row of rows) {
    if (last.length > 0) yield last;
    last = header?.every((name, at) => name === row[at]) ? [] : row;
  }
  if (TOTAL.test(last.join(" "))) reading.leaveOut("heading", last.join(" "));
  else if (last.length > 0) yield last;
}

/** Where the titles end, and the row there if it is a header. One that says "Word" may be lower. */
function headerOf(rows: Row[], { choices }: Reading, isSheet: boolean): [number, Row | null] {
  const top = rows.slice(0, PREAMBLE).map((row) => row.filter(Boolean));
  const areWide = most(rows, (row) => row.filter(Boolean).length > 1);
  const isAbove = ([cell = "", next]: Row): boolean =>
    next ? /^#.|:$/.test(cell) : !isWord(cell) || (areWide && isCapitalized(cell));
  const first = Math.max(0, top.findIndex((row) => !isAbove(row) && !row.every(isTitle)));
  const asked = [choices.column, choices.clueColumn].map((name) => name?.toLowerCase());
  const named = top.findIndex((row, at) =>
    row.some((cell) => hasLetters(cell) && asked.includes(cell.toLowerCase())) ||
    ((at <= first || row.some(namesWords)) && areNames(row) && !top[at + 1]?.every(namesGroup))
  );
  if (named !== -1) return [named, rows[named]];
  return [first, standsOut(rows[first], rows.slice(first + 1), isSheet) ? rows[first] : null];
}

/** "Rank, Word" or "Week 1, Week 2", but not "word, world, work" or "name, date, time". */
export function areNames(cells: Row): boolean {
  if (cells.length < 2 || cells.some((cell) => isFigure(cell) || cell.includes(":"))) return false;
  if (cells.every(namesGroup) || (namesWords(cells[0]) && cells.every(isCapitalized))) return true;
  const mayBeWords = cells[2] && !cells.some((cell) => isCapitalized(cell) || suggestsWords(cell));
  return most(cells, namesColumn) && !mayBeWords;
}

/** Unlike the rows below: a name over figures or sentences, or capitals over small letters. */
function standsOut(row: Row, below: readonly Row[], isSheet: boolean): boolean {
  const isEven = isSheet || most(below, ({ length }) => length === row.length);
  if (!isEven || row.some((cell) => isFigure(cell) && !/^(19|20)\d\d$/.test(cell))) return false;
  const columns = columnsOf(below, row).filter(({ name }) => hasLetters(name));
  const isName = ({ name, cells }: Column): boolean =>
    (suggestsWords(name) && (isSheet || row.length === 2)) ||
    (isWord(name) && !isTag(name) && most(cells, isFigure, 0.9)) ||
    (namesColumn(name) && most(cells, (cell) => !isWord(cell) || isTag(cell), 0.9));
  const isLouder = ({ name, cells }: Column): boolean =>
    isCapitalized(name) && most(cells, (cell) => !isCapitalized(cell), 0.9);
  return columns.some(isName) || (columns.length > 1 && columns.every(isLouder));
}

/** With no header: regular rows that are more than a grid of words, or may be translations. */
function isTable(rows: readonly Row[], reading: Reading, isSheet: boolean): boolean {
  const { column, clueColumn, taught, previewed } = reading.choices;
  if (most(rows, (row) => /: | [-–—=] /.test(row[0]))) return false;
  if (column || clueColumn) return true;
  const columns = columnsOf(rows);
  const words = wordColumns(columns).length;
  const isFull = (row: Row): boolean => row.length === rows[rows.length >> 1].length;
  const isRegular = most(rows, isFull, 0.74) ||
    most(rows, ([, clue = ""]) => /^(\p{L}+ ){2}\p{L}/u.test(clue), 0.3) ||
    (isSheet && !most(rows, (is) => is.every(isWord)));
  if (rows.length < 2 || words === 0 || !isRegular) return false;
  const areSideBySide = rows.every(isFull) && (words === 2 || (isSheet && words === 3));
  if (isSheet || previewed || words === 1) return words < columns.length || areSideBySide;
  if (areSideBySide && taught) return true;
  if (areSideBySide) reading.doubt("column", "Read both columns as words.");
  return false;
}
