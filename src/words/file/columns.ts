// The second step: from rows of cells to a word and its clue.
import { listOf } from "../../core/text/wording.ts";
import { bare, hasLetters, isFigure, isWord, splitEntries } from "./cells.ts";
import { isTag, namesClues, namesGroup, namesWords, suggestsWords } from "./labels.ts";
import {
  most,
  PAIRS,
  quoted,
  type Reading,
  type Row,
  shareOf,
  type Table,
  Unreadable,
} from "./reading.ts";

const WIDEST = 200;
const NOT_WORDS = /^(id|hint|clue|definition|meaning|note|comment|category|type|synonym)s?$/i;

export function cellsOf(rows: readonly Row[], column: number): string[] {
  return rows.map((row) => row[column]).filter(Boolean);
}

/** The columns that have anything in them. */
export function columnsOf(rows: readonly Row[]): number[] {
  const width = Math.min(WIDEST, Math.max(0, ...rows.map((row) => row.length)));
  return [...Array(width).keys()].filter((column) => rows.some((row) => row[column]));
}

export function* pairsOf(table: Table, reading: Reading): Generator<Row> {
  const { column, clueColumn } = reading.choices;
  if (table.header === PAIRS && !column && !clueColumn && !reading.choices.previewed) {
    return yield* table.rows;
  }
  const { words, clue } = chosenColumns(table, reading);
  const holdLists = table.header !== PAIRS && !column &&
    most(words.flatMap((at) => cellsOf(table.sample, at)), (cell) => /[,;]/.test(cell));
  for (const row of table.rows) {
    const cells = words.map((at) => row[at] ?? "");
    if (!cells.some(Boolean)) {
      row.filter(hasLetters).slice(0, 1).forEach((text) => reading.leaveOut("heading", text));
    }
    for (const word of holdLists ? cells.flatMap(splitEntries) : cells) yield [word, row[clue]];
  }
}

function chosenColumns(table: Table, reading: Reading): { words: number[]; clue: number } {
  const { header, sample } = table;
  const { column, clueColumn, previewed } = reading.choices;
  const given = clueColumn === "0" ? -1 : clueColumn ? columnNamed(table, clueColumn) : undefined;
  const rest = sample.map((row) => row.map((cell, at) => at === given ? "" : cell));
  const words = column
    ? [columnNamed(table, column)]
    : settled(table, wordColumns(header, rest, previewed), reading);
  const others = columnsOf(sample).filter((at) =>
    !words.includes(at) && (namesClues(header[at] ?? "") || holdsText(sample, at))
  );
  const found = others.find((at) => namesClues(header[at] ?? "")) ?? others[0] ?? -1;
  const [word, clue] = words.length === 1 ? [words[0], given ?? found] : [-1, given ?? -1];
  if (!column && others.length > 0 && !words.every((at) => suggestsWords(header[at] ?? ""))) {
    const how = `To read another, use ${reading.control("column")}.`;
    reading.doubt("column", `Read the words from ${describe(table, words)}. ${how}`);
  }
  const names = columnsOf(sample).map((at) =>
    [at + 1, header[at] || cellsOf(sample, at)[0]] as const
  );
  reading.columns = { names, word: word + 1, clue: clue + 1 };
  return { words, clue };
}

/** One column, or several with an equal claim. Phrases come second, except in a preview. */
export function wordColumns(header: Row, rows: readonly Row[], previewed?: boolean): number[] {
  const isShort = (cell: string): boolean =>
    /^\D+$/.test(bare(cell)) && cell.split(" ", 4).length < 4;
  const headed = (columns: number[], test: (name: string) => boolean): number[] =>
    columns.filter((at) => test(header[at] ?? ""));
  const [single, short] = [varied(rows, isWord), varied(rows, isShort)];
  const [words, phrases] = [single, short].map((all) =>
    headed(all, (name) => !NOT_WORDS.test(name))
  );
  const isNarrow = header.length > 0 || !most(rows, (row) => row.length > 3);
  return [
    headed(columnsOf([header]), namesWords),
    headed([...new Set([...single, ...short])], suggestsWords),
    previewed && phrases[0] < words[0] ? [] : words,
    isNarrow ? phrases.slice(0, 1) : [],
  ].find((columns) => columns.length > 0) ?? single;
}

/** A column with much less variety than another holds categories. Gaps at its foot do not count. */
function varied(rows: readonly Row[], test: (cell: string) => boolean): number[] {
  const columns = columnsOf(rows).filter((at) =>
    shareOf(cellsOf(rows, at), test) > 1 / 3 && !cellsOf(rows, at).every(isTag)
  );
  const variety = columns.map((at) =>
    new Set(cellsOf(rows, at).map((cell) => bare(cell).toLowerCase())).size /
    (rows.findLastIndex((row) => row[at]) + 1)
  );
  return columns.filter((_, index) => variety[index] > 0.75 * Math.max(...variety));
}

/** Several columns are all words if each is headed "Word" or by a group, or each row is a group. */
function settled(table: Table, columns: number[], reading: Reading): number[] {
  const inGroups =
    columns.map((at) => table.header[at] ?? "").every((name) =>
      namesWords(name) || namesGroup(name)
    ) ||
    table.sample.every((row) => namesGroup(row[0] ?? ""));
  if (columns.length < 2 || inGroups) return columns;
  if (reading.choices.previewed) return columns.slice(0, 1);
  const choices = describe(table, columns, "or");
  throw new Unreadable(
    `is ambiguous: the words could be in ${choices}. Choose with --column, or head each that you want "Word".`,
  );
}

function columnNamed(table: Table, name: string): number {
  const named = table.header.findIndex((each) => each.toLowerCase() === name.trim().toLowerCase());
  const at = named === -1 && /^\d+$/.test(name) ? Number(name) - 1 : named;
  const columns = columnsOf(table.sample);
  if (columns.includes(at) || named !== -1) return at;
  throw new Unreadable(
    `has no column ${quoted(name)}. It has ${describe(table, columns) || "none"}.`,
  );
}

function holdsText(rows: readonly Row[], at: number): boolean {
  return most(
    cellsOf(rows, at),
    (cell) => /[\p{L}\p{Emoji_Presentation}]/u.test(cell) && !isFigure(cell) && !isTag(cell),
  );
}

function describe(
  { header, sample }: Table,
  columns: readonly number[],
  last: "and" | "or" = "and",
): string {
  return listOf(
    columns.slice(0, 6).map((at) => {
      const example = quoted(cellsOf(sample, at)[0] ?? "").slice(1, -1);
      return `column ${header[at] ? quoted(header[at]) : at + 1} (${example}…)`;
    }),
    last,
  );
}
