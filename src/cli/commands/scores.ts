import { scoresReport } from "../../table/history/reports.ts";
import { printJson } from "../../terminal/io/output.ts";
import { printReport } from "../../terminal/report_lines.ts";
import type { Context } from "../context.ts";

export function scores({ games, store, mode }: Context): void {
  const report = scoresReport(games.abouts, store.get().records);
  if (mode === "json") printJson({ type: "report", ...report });
  else printReport(report);
}
