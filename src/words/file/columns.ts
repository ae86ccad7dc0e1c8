// The second step: from rows of cells to a word and its clue.
import { listOf } from "../../core/text/wording.ts";
import { bare, hasLetters, isFigure, isWord, splitEntries } from "./cells.ts";
import {
  isTag,
  namesClues,
  namesGroup,
  namesLanguage,
  namesWords,
  suggestsWords,
} from "./labels.ts";
import { most, peek, quoted, type Reading, type Row, type Table, Unreadable } from "./reading.ts";

/** `cells` are those that are filled, and `depth` is how far down they reach. */
export type Column = { at: number; name: string; cells: string[]; depth: number };

const WIDEST = 200;
const NOT_WORDS = /^(id|hint|clue|definition|meaning|note|comment|category|type|synonym)s?$/i;

const isShort = (cell: string): boolean => /^[^\d ]+( [^\d ]+){0,2}$/.test(bare(cell));
const isText = (cell: string): boolean =>
  /[\p{L}\p{So}]/u.test(cell) && !isFigure(cell) && !isTag(cell);

export function columnsOf(rows: readonly Row[], header: Row = []): Column[] {
  const width = Math.min(WIDEST, Math.max(header.length, ...rows.map((row) => row.length)));
  return Array.from({ length: width }, (_, at) => {
    const cells = rows.map((row) => row[at]).filter(Boolean);
    return { at, name: header[at] ?? "", cells, depth: rows.findLastIndex((row) => row[at]) + 1 };
  }).filter(({ name, depth }) => depth > 0 || namesWords(name) || namesClues(name));
}

export function* pairsOf({ header, rows: all }: Table, reading: Reading): Generator<Row> {
  const { column, clueColumn, previewed } = reading.choices;
  if (!header && !column && !clueColumn && !previewed) return yield* all;
  const [sample, rows] = peek(all);
  const names = header ?? (sample.some((row) => row[1]) ? ["Word", "Clue"] : ["Word"]);
  const [words, clue] = choose(columnsOf(sample, names), reading);
  const holdLists = header && !column && most(words[0]?.cells ?? [], (cell) => /[,;]/.test(cell));
  const last = Math.max(2, names.length, Math.min(...sample.map(({ length }) => length))) - 1;
  for (const row of rows) {
    const cells = words.map(({ at }) => row[at] ?? "");
    const heading = !cells.some(Boolean) && row.find(hasLetters);
    if (heading) reading.leaveOut("heading", heading);
    // Commas that were not quoted run a last column on into cells beyond it.
    const meaning = clue === last ? row.slice(clue).filter(Boolean).join(", ") : row[clue];
    for (const word of holdLists ? cells.flatMap(splitEntries) : cells) yield [word, meaning];
  }
}

/** The columns of words, and the place of the clues or -1. */
function choose(all: Column[], reading: Reading): [Column[], number] {
  const { column, clueColumn, previewed } = reading.choices;
  const given = clueColumn === "0" ? -1 : clueColumn ? named(all, clueColumn).at : null;
  const claims = column
    ? [named(all, column)]
    : wordColumns(all.filter(({ at }) => at !== given), previewed);
  // Several columns are all words if each is headed "Word" or by a group, or each row is a group.
  const isClear = claims.length < 2 || all[0].cells.every(namesGroup) ||
    claims.every(({ name }) => namesWords(name) || namesGroup(name));
  const how = 'Choose with --column, or head each that you want "Word".';
  if (!isClear && !previewed) {
    throw new Unreadable(`is ambiguous: the words could be in ${describe(claims, "or")}. ${how}`);
  }
  const words = isClear ? claims : claims.slice(0, 1);
  const others = all.filter((each) => !words.includes(each) && each.depth > 0);
  const found = others.find((it) => namesClues(it.name)) ??
    others.find((it) => most(it.cells, isText));
  const isSure = column || !found || words.every(({ name }) => suggestsWords(name));
  if (!isSure) reading.doubt("column", `Read the words from ${describe(words, "and")}.`);
  const word = words.length === 1 ? words[0].at : -1;
  const clue = given ?? (found && word !== -1 ? found.at : -1);
  const names = all.map(({ at, name, cells }) => [at + 1, name || cells[0]] as const);
  reading.columns = { names, word: word + 1, clue: clue + 1 };
  return [words, clue];
}

/** One column, or several with an equal claim. Phrases come second, except in a preview. */
export function wordColumns(all: readonly Column[], previewed?: boolean): Column[] {
  const open = all.filter(({ name, cells }) => !NOT_WORDS.test(name) && !cells.every(isTag));
  const [words, phrases] = [varied(open, isWord), varied(open, isShort)];
  const languages = all.filter(({ name }) => namesLanguage(name));
  return [
    all.filter(({ name }) => namesWords(name)),
    [...new Set([...words, ...phrases])].filter(({ name }) => suggestsWords(name)),
    languages[1] ? languages : [],
    previewed && phrases[0]?.at < words[0]?.at ? [] : words,
    all.length < 4 || all.some(({ name }) => name) ? phrases.slice(0, 1) : [],
  ].find((columns) => columns.length > 0) ?? varied(all, isWord);
}

/** A column with much less variety than another holds categories. */
function varied(all: readonly Column[], test: (cell: string) => boolean): Column[] {
  const columns = all.filter(({ cells }) => most(cells, test, 1 / 3));
  const variety = columns.map(({ cells, depth }) => new Set(cells.map(bare)).size / depth);
  return columns.filter((_, index) => variety[index] > 0.75 * Math.max(...variety));
}

function named(all: readonly Column[], asked: string): Column {
  const found = all.find(({ name }) => name.toLowerCase() === asked.trim().toLowerCase()) ??
    all.find(({ at }) => at + 1 === Number(asked));
  if (found) return found;
  throw new Unreadable(`has no column ${quoted(asked)}. It has ${describe(all, "and") || "none"}.`);
}

function describe(columns: readonly Column[], last: "and" | "or"): string {
  const one = ({ at, name, cells }: Column): string =>
    `column ${name ? quoted(name) : at + 1} (${quoted(cells[0] ?? "").slice(1, -1)}…)`;
  return listOf(columns.slice(0, 6).map(one), last);
}
