// Parts rows into titles, a header and a body, or finds that they are no table.
import { hasLetters, isCapitalized, isFigure, isWord } from "./cells.ts";
import { type Column, columnsOf, wordColumns } from "./columns.ts";
import { isTag, isTitle, namesColumn, namesGroup, namesWords, suggestsWords } from "./labels.ts";
import { most, type Reading, type Row, type Table } from "./reading.ts";

/** How many rows of titles and notes may stand above a header. */
export const PREAMBLE = 12;
const TOTAL = /^(?:Grand |GRAND |Sub)?(?:Total|TOTAL|Sum|SUM|Average)s?:?$/;

const filled = (row: Row): string[] => row.filter(Boolean);

/** Null if the rows are better read as a plain list. */
export function laidOut(
  [sample, rows]: [Row[], IteratorObject<Row>],
  isSheet: boolean,
  reading: Reading,
): Table | null {
  if (sample.length === 0) return null;
  const [[corner, ...top], ...rest] = sample;
  const isSideways = top.length > 2 && namesWords(corner) && !most(top, namesColumn) &&
    rest.length > 0 && rest.every((row) => namesColumn(row[0]));
  if (isSideways) return { rows: top.map((word) => [word]) };
  const { header, start } = headerOf(sample, isSheet, reading);
  const names = header.length > 0 ? header : namesFor(sample.slice(start), isSheet, reading);
  if (!names) return null;
  for (const row of sample.slice(0, start)) {
    const isKnown = row === header && row.some((cell) => namesColumn(cell) || namesGroup(cell));
    if (!isKnown) reading.leaveOut("heading", filled(row).join(" "));
  }
  return { header: names, rows: bodyOf(rows.drop(start), header, reading) };
}

function headerOf(rows: Row[], isSheet: boolean, reading: Reading): { header: Row; start: number } {
  const top = rows.slice(0, PREAMBLE);
  const areWide = most(rows, (row) => filled(row).length > 1);
  const isAbove = ([cell = "", next, third]: Row): boolean =>
    next
      ? /^#.|:$/.test(cell) || (!third && isTitle(cell) && isTitle(next))
      : !isWord(cell) || (areWide && isCapitalized(cell));
  const first = Math.max(0, top.findIndex((row) => !isAbove(filled(row))));
  const asked = [reading.choices.column, reading.choices.clueColumn].map((is) => is?.toLowerCase());
  const named = top.findIndex((row, at) =>
    row.some((cell) => hasLetters(cell) && asked.includes(cell.toLowerCase())) ||
    (isNamedHeader(row) && (at <= first || row.some(namesWords)) &&
      !rows[at + 1]?.every(namesGroup) && (isSheet || !isMoreWords(row, rows)))
  );
  const at = named === -1 ? first : named;
  const hasHeader = named !== -1 || standsOut(rows[at], rows.slice(at + 1), isSheet);
  return hasHeader ? { header: rows[at], start: at + 1 } : { header: [], start: at };
}

/** "Rank, Word" or "Week 1, Week 2", but not "word, world, work". */
export function isNamedHeader(row: Row): boolean {
  const cells = filled(row);
  if (cells.length < 2 || cells.some((cell) => isFigure(cell) || cell.includes(":"))) return false;
  return cells.every(namesGroup) || most(cells, namesColumn);
}

/** "name, date, time", in a text of nothing but words. */
function isMoreWords(row: Row, all: readonly Row[]): boolean {
  return row.length > 2 && !row.some((cell) => isCapitalized(cell) || suggestsWords(cell)) &&
    all.flatMap(filled).every(isWord);
}

/** Unlike the rows below: a name over figures or sentences, or capitals over small letters. */
function standsOut(row: Row, below: readonly Row[], isSheet: boolean): boolean {
  const isEven = isSheet || most(below, ({ length }) => length === row.length);
  const hasCount = row.some((cell) => isFigure(cell) && !/^(19|20)\d\d$/.test(cell));
  if (below.length === 0 || !isEven || hasCount) return false;
  const isOverWords = isSheet || row.length === 2 || wordColumns(columnsOf(below)).length === 1;
  if (row.some(suggestsWords) && isOverWords) return true;
  const isName = ({ name, cells }: Column): boolean =>
    (isWord(name) && !isTag(name) && most(cells, isFigure, 0.9)) ||
    (namesColumn(name) && most(cells, (cell) => !isWord(cell) || isTag(cell), 0.9));
  const isLouder = ({ name, cells }: Column): boolean =>
    isCapitalized(name) && most(cells, (cell) => !isCapitalized(cell), 0.9);
  const columns = columnsOf(below, row).filter(({ name }) => name);
  return !row.some(isFigure) &&
    (columns.some(isName) || (columns.length > 1 && columns.every(isLouder)));
}

/** For rows with no header. Null for a grid of nothing but words, unless it may be translations. */
function namesFor(body: readonly Row[], isSheet: boolean, reading: Reading): Row | null {
  const { column, clueColumn, previewed } = reading.choices;
  const isLabelled = most(body, (row) => /: | [-–—=] /.test(row[0]));
  if (!isLabelled && (column || clueColumn)) return [];
  const columns = columnsOf(body);
  const words = wordColumns(columns).length;
  const isFull = (row: Row): boolean => row.length === body[body.length >> 1].length;
  const isRegular = (most(body, isFull, 0.74) && !isLabelled) ||
    (isSheet && !most(body, (row) => filled(row).every(isWord)));
  if (body.length < 2 || words === 0 || !isRegular) return null;
  const isTable = words < columns.length ||
    (body.every(isFull) && (words === 2 || (isSheet && words === 3)));
  if (isSheet || previewed || words === 1) return isTable ? [] : null;
  if (words < columns.length) return body[0].map(() => "Word");
  if (isTable) reading.doubt("column", "Read both columns as words.", "column");
  return null;
}

/** Exports that were joined together repeat their header, and the last row may be a total. */
function* bodyOf(rows: Iterable<Row>, header: Row, reading: Reading): Generator<Row> {
  let last: Row = [];
  for (const row of rows) {
    if (last.length > 0) yield last;
    last = header.length > 0 && header.every((name, at) => name === row[at]) ? [] : row;
  }
  const [label, ...figures] = filled(last);
  const isTotal = TOTAL.test(label) && figures.length > 0 && !most(figures, hasLetters);
  if (isTotal) reading.leaveOut("heading", label);
  else if (last.length > 0) yield last;
}
