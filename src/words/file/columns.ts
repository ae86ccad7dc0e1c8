// Finds the columns that hold a table's words.
import { listOf } from "../../core/text/wording.ts";
import { bare, hasLetters, isWord } from "./entry.ts";
import { isTag, namesGroup, namesWords, suggestsWords } from "./labels.ts";
import { sampleOf, shareOf, Unreadable } from "./reading.ts";

export type Row = readonly string[];
export type Table = { readonly header: Row; readonly body: readonly Row[] };

export const WIDEST = 200;
/** A column with less variety than this, next to the most varied, holds categories. */
const VARIETY = 0.75;

export function filled(row: Row): string[] {
  return row.filter(Boolean);
}

export function cellsOf(rows: readonly Row[], column: number): string[] {
  return filled(rows.map((row) => row[column]));
}

/** The columns that have anything in them. */
export function columnsOf(rows: readonly Row[]): number[] {
  const sample = sampleOf(rows);
  const width = Math.min(WIDEST, Math.max(0, ...sample.map((row) => row.length)));
  return [...Array(width).keys()].filter((column) => sample.some((row) => row[column]));
}

/** One column, or several that have an equal claim. */
export function wordColumns({ header, body }: Table): number[] {
  const named = columnsOf([header]).filter((at) => namesWords(header[at]));
  if (named.length > 0) return named;
  const likely = likelyColumns(sampleOf(body));
  const suggested = likely.filter((at) => suggestsWords(header[at] ?? ""));
  const unlabelled = likely.filter((at) => !describesWords(header[at] ?? ""));
  return [suggested, unlabelled].find((columns) => columns.length > 0) ?? likely;
}

function describesWords(name: string): boolean {
  return /^(id|hint|clue|definition|meaning|note|comment|category|type|synonym)s?$/i.test(name);
}

function likelyColumns(rows: readonly Row[]): number[] {
  const wordy = columnsOf(rows).map((at) => ({ at, cells: cellsOf(rows, at) }))
    .filter(({ cells }) => shareOf(cells, isWord) > 1 / 3 && !cells.every(isTag));
  // Gaps count against a column, unless they are all at its foot, as in a grid's last row.
  const variety = wordy.map(({ at, cells }) =>
    new Set(cells.map((cell) => bare(cell).toLowerCase())).size /
    (rows.findLastIndex((row) => row[at]) + 1)
  );
  const best = Math.max(...variety);
  return wordy.filter((_, index) => variety[index] > VARIETY * best).map(({ at }) => at);
}

/** Several columns are all words if each is headed "Word" or by a group, or each row is a group. */
export function refuseIfAmbiguous(table: Table, columns: readonly number[]): void {
  const names = columns.map((at) => table.header[at] ?? "");
  const inGroups = names.every((name) => namesWords(name) || namesGroup(name)) ||
    table.body.every((row) => namesGroup(row[0] ?? ""));
  if (columns.length < 2 || inGroups) return;
  const choices = listOf(columns.slice(0, 4).map((at) => describeColumn(table, at)), "or");
  throw new Unreadable(
    `is ambiguous: the words could be in ${choices}. Name the one you want "Word", in a header ` +
      "at the top. Give several that name to take them all.",
  );
}

export function describeColumn({ header, body }: Table, at: number): string {
  const example = body.find((row) => hasLetters(row[at] ?? ""))?.[at].slice(0, 30);
  return `column ${header[at] ? `"${header[at].slice(0, 30)}"` : at + 1} (${example}…)`;
}
