// The rows of an Excel workbook's first sheet that has words.
import { type UnzipFileInfo, unzipSync, zipSync } from "fflate";
import readSheets from "read-excel-file/universal";
import { hasLetters } from "./cells.ts";
import { LARGEST_FILE, quoted, type Reading, type Row, SAVE_AS, Unreadable } from "./reading.ts";

const MOST_CELLS = 4_000_000;
const TOO_WIDE = "spans over 400,000 rows or 4,000,000 cells. Save it as CSV.";

export async function workbookRows(bytes: Uint8Array, reading: Reading): Promise<Row[]> {
  const all = await sheetsOf(bytes).catch((error) => {
    if (error instanceof Unreadable) throw error;
    throw new Unreadable(`is a damaged workbook or another zipped document. ${SAVE_AS}`);
  });
  const textOf = (cell: unknown): string =>
    cell instanceof Date ? cell.toLocaleDateString("sv") : String(cell ?? "").trim();
  const hasWords = (row: readonly unknown[]): boolean => hasLetters(row.map(textOf).join());
  const [first, other] = all.filter(({ data }) => data.some(hasWords));
  if (other) reading.doubt("part", `Read only the first sheet, ${quoted(first.sheet)}.`);
  return first?.data.map((row) => row.map(textOf)).filter((row) => row.some(Boolean)) ?? [];
}

/** The library unpacks anything, and fills in every cell up to the farthest, so both are measured. */
async function sheetsOf(bytes: Uint8Array): ReturnType<typeof readSheets<number>> {
  let [size, cells] = [0, 0];
  const filter = ({ name, originalSize }: UnzipFileInfo): boolean => {
    if (!/^xl\/.*\.xml(\.rels)?$/.test(name)) return false;
    if ((size += originalSize) <= LARGEST_FILE) return true;
    throw new Unreadable("is over 20 MB unpacked. Save it as CSV.");
  };
  const parts = unzipSync(bytes, { filter });
  for (const part of Object.values(parts)) cells += extentOf(new TextDecoder().decode(part));
  if (cells > MOST_CELLS) throw new Unreadable(TOO_WIDE);
  return await readSheets(zipSync(parts, { level: 0 }).buffer);
}

/** A row takes as much memory as ten cells. */
function extentOf(xml: string): number {
  let [width, height] = [10, 0];
  for (const [, letters, row] of xml.matchAll(/\sr=["']([A-Z]*)(\d+)["']/g)) {
    const column = [...letters].reduce((sum, each) => sum * 26 + parseInt(each, 36) - 9, 0);
    [width, height] = [Math.max(width, column), Math.max(height, Number(row))];
  }
  return width * height;
}
