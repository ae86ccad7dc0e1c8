// The rows of an Excel workbook's first sheet that has words.
import { unzipSync, zipSync } from "fflate";
import readSheets from "read-excel-file/universal";
import { hasLetters } from "./cells.ts";
import { SAVE_AS_TEXT } from "./decode.ts";
import { LARGEST_FILE, quoted, type Reading, type Row, Unreadable } from "./reading.ts";

const MOST_CELLS = 4_000_000;

export async function workbookRows(bytes: Uint8Array, reading: Reading): Promise<Row[]> {
  const all = await sheetsOf(bytes).catch((error) => {
    if (error instanceof Unreadable) throw error;
    throw new Unreadable(`is a damaged workbook or another zipped document. ${SAVE_AS_TEXT}`);
  });
  const [first, other] = all.filter(({ data }) =>
    data.some((row) => hasLetters(row.map(textOf).join()))
  );
  if (other) reading.doubt("sheet", `Read only the first sheet, ${quoted(first.sheet)}.`);
  return first?.data.map((row) => row.map(textOf)).filter((row) => row.some(Boolean)) ?? [];
}

/** The library unpacks anything, and fills in every cell up to the farthest, so both are measured. */
async function sheetsOf(bytes: Uint8Array): ReturnType<typeof readSheets<number>> {
  let [size, cells] = [0, 0];
  const parts = unzipSync(bytes, {
    filter({ name, originalSize }) {
      const isRead = /^xl\/.*\.xml(\.rels)?$/.test(name);
      size += isRead ? originalSize : 0;
      if (size > LARGEST_FILE) throw new Unreadable("is over 20 MB unpacked. Save it as CSV.");
      return isRead;
    },
  });
  for (const part of Object.values(parts)) cells += extentOf(new TextDecoder().decode(part));
  if (cells > MOST_CELLS) {
    throw new Unreadable("spans over 400,000 rows or 4,000,000 cells. Save it as CSV.");
  }
  return await readSheets(zipSync(parts, { level: 0 }).buffer);
}

function extentOf(xml: string): number {
  let [width, height] = [0, 0];
  for (const [, letters, row] of xml.matchAll(/\sr=["']([A-Z]*)(\d+)["']/g)) {
    const column = [...letters].reduce((sum, each) => sum * 26 + parseInt(each, 36) - 9, 0);
    width = Math.max(width, column);
    height = Math.max(height, Number(row));
  }
  // A row takes as much memory as ten cells.
  return Math.max(width, 10) * height;
}

function textOf(cell: unknown): string {
  return cell instanceof Date ? cell.toLocaleDateString("sv") : String(cell ?? "").trim();
}
