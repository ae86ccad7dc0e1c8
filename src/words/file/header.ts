// Parts a table into its titles, its header and its body.
import {
  cellsOf,
  columnsOf,
  filled,
  type Row,
  type Table,
  WIDEST,
  wordColumns,
} from "./columns.ts";
import { hasLetters, isCapitalized, isFigure, isWord } from "./entry.ts";
import {
  isTag,
  namesColumn,
  namesGroup,
  namesWords,
  soundsLikeTitle,
  suggestsWords,
} from "./labels.ts";
import { most, sampleOf, shareOf } from "./reading.ts";

/** How many rows of titles and notes may stand above a header. */
const PREAMBLE = 12;
const YEAR = /^(19|20)\d\d$/;
const TOTAL = /^(?:Grand |GRAND |Sub)?(?:Total|TOTAL|Sum|SUM|Average)s?:?$/;

/** In a spreadsheet, words side by side are columns. In a text file they may be just a list. */
export type Source = "spreadsheet" | "text";

export function laidOut(rows: readonly Row[], source: Source): Table & { titles: string[] } {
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
  const guessed = header.some(namesColumn) || named !== -1 ? [] : [header];
  const titles = [...rows.slice(0, start), ...guessed, ...rest.slice(end)].map((row) =>
    filled(row).join(" ")
  ).filter(Boolean);
  return { titles, header, body: rest.slice(0, end) };
}

function isHeader(row: Row, below: readonly Row[], source: Source): boolean {
  if (below.length === 0) return false;
  const isNamed = row.some(suggestsWords) &&
    !row.some((cell) => isFigure(cell) && !YEAR.test(cell));
  if (source === "spreadsheet") return isNamed || looksLikeHeader(row, below);
  const isOverWords = row.length === 2 || wordColumns({ header: [], body: below }).length === 1;
  return most(below, ({ length }) => length === row.length) &&
    ((isNamed && isOverWords) || looksLikeHeader(row, below));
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

/** "Rank, Word" or "Week 1, Week 2", but not "word, world, work". */
export function isNamedHeader(row: Row): boolean {
  const cells = filled(row);
  if (cells.length < 2 || cells.length > WIDEST || cells.some(isFigure)) return false;
  if (cells.some((cell) => cell.includes(":"))) return false;
  return cells.every(namesGroup) || most(cells, namesColumn);
}

/** Unlike the rows below: a name over figures or sentences, or capitals over small letters. */
function looksLikeHeader(row: Row, below: readonly Row[]): boolean {
  const sample = sampleOf(below);
  const isOver = (column: number, test: (cell: string) => boolean): boolean =>
    shareOf(cellsOf(sample, column), test) > 0.9;
  const columns = columnsOf([row]);
  if (row.some(isFigure)) return false;
  const isName = (at: number): boolean =>
    (isWord(row[at]) && !isTag(row[at]) && isOver(at, isFigure)) ||
    (namesColumn(row[at]) && isOver(at, (cell) => !isWord(cell) || isTag(cell)));
  const isCapitalOverSmall = (at: number): boolean =>
    isCapitalized(row[at]) && isOver(at, (cell) => !isCapitalized(cell));
  return columns.some(isName) || (columns.length > 1 && columns.every(isCapitalOverSmall));
}
