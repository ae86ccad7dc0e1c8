// @ts-types="@types/papaparse"
import Papa from "papaparse";

/** Without it, Excel reads accents in the computer's own code page. */
const BYTE_ORDER_MARK = "\ufeff";

/** Text that a spreadsheet would run as a formula gets an apostrophe before it. */
export function csvOf(rows: readonly (readonly (string | number)[])[]): string {
  const lines = Papa.unparse(rows.map((row) => [...row]), { escapeFormulae: true });
  return `${BYTE_ORDER_MARK}${lines}\r\n`;
}
