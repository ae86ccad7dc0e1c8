// Cuts text into rows and cells, by whichever delimiter it uses.
import Papa from "papaparse";
import { filled, type Row } from "./columns.ts";
import { hasLetters } from "./entry.ts";
import { isNamedHeader, type Source } from "./header.ts";
import { readList } from "./list.ts";
import { merged, type Reading, shareOf, Unreadable } from "./reading.ts";
import { readTable } from "./table.ts";

/** Surest first: a decimal comma or a sentence can put a comma in every row. */
const DELIMITERS = ["\t", "|", ";", ","];
const PREVIEW = 64 * 1024;
const BOTH_COLUMNS = 'Read both columns as words. To take one alone, put "Word" above it.';

export function readDelimited(whole: string, source: Source): Reading {
  const text = whole.replace(/^\s*"?sep=."?\n/, "");
  return source === "text" ? readTyped(text) : readSpreadsheet(text);
}

function readSpreadsheet(text: string): Reading {
  const delimiter = delimiterOf(text);
  const { rows, openQuote } = parse(text, delimiter ?? ",");
  if (openQuote !== undefined) {
    const line = text.slice(0, openQuote).split("\n").length;
    throw new Unreadable(`has a quotation mark on line ${line} that is never closed. Remove it.`);
  }
  const table = delimiter && rows.length > 0 && readTable(rows, "spreadsheet");
  if (table) return table;
  const lines = rows.map((row) => filled(row).join(", ")).join("\n");
  // A CSV that was opened as one column and saved again has each whole row in quotes.
  const isWrapped = !delimiter && text.trimStart().startsWith('"') &&
    isNamedHeader(lines.split("\n", 1)[0].split(/[,;]/));
  return isWrapped ? readSpreadsheet(lines) : readList(lines, true);
}

/** A typed table may be aligned with spaces, and a comma in brackets parts nothing. */
function readTyped(text: string): Reading {
  const plain = text.replace(/ \([^()\n]*\)/g, "");
  const cut = delimiterOf(plain) ? plain : plain.replace(/(?<=\S) {2,}(?=\S)/g, "\t");
  const delimiter = delimiterOf(cut);
  if (!delimiter) return readList(text);
  const { rows, openQuote } = parse(cut, delimiter);
  const table = openQuote === undefined && rows.length > 0 && readTable(rows, "text");
  if (table) return table;
  const mayBeTranslations = rows.length > 1 &&
    rows.every((row) => row.length === 2 && row.every((cell) => /^\p{L}+$/u.test(cell)));
  const remarks = mayBeTranslations ? [BOTH_COLUMNS] : [];
  return merged([readList(text), { entries: [], remarks }]);
}

function delimiterOf(text: string): string | undefined {
  const fit = DELIMITERS.map((delimiter) => {
    const rows = parse(text.slice(0, PREVIEW), delimiter).rows;
    const hasHeader = rows.slice(0, 12).some(isNamedHeader);
    return hasHeader ? 1 : shareOf(rows, (row) => row.length > 1);
  });
  const best = Math.max(...fit);
  return best > 0.5 ? DELIMITERS[fit.findIndex((share) => share >= 0.8 * best)] : undefined;
}

function parse(text: string, delimiter: string): { rows: Row[]; openQuote?: number } {
  // A space between a comma and a quote would make the quote part of the cell.
  const tight = text.replaceAll(`${delimiter} "`, `${delimiter}"`);
  const { data, errors } = Papa.parse<string[]>(tight, { delimiter, newline: "\n" });
  const rows = data.map((row) => row.map((cell) => cell.trim()))
    .filter((row) => row.some((cell) => hasLetters(cell) || /\d/.test(cell)));
  return { rows, openQuote: errors.find(({ code }) => code === "MissingQuotes")?.index };
}
