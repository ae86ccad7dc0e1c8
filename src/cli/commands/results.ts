import { resultsReport, SHEET_COLUMNS, sheetRows } from "../../table/series/results.ts";
import { printJson, write } from "../../terminal/io/output.ts";
import { printReport } from "../../terminal/report_lines.ts";
import { csvOf } from "../../storage/csv.ts";
import type { Context } from "../context.ts";

export function results(
  { store, games, mode }: Context,
  id: string | undefined,
  asCsv: boolean,
): void {
  const series = store.get().tables.series(id?.toLowerCase());
  if (!series && id) throw new Error(`No series has the id ${id}.`);
  if (!series) throw new Error('No series has been played yet. Start one with "parlor party".');
  if (asCsv) return write(csvOf([SHEET_COLUMNS, ...sheetRows(series)]));
  const report = resultsReport(series, games.abouts);
  if (mode === "json") printJson({ type: "report", ...report });
  else printReport(report);
}
