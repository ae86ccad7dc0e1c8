import * as v from "valibot";
import type { PlayerRecord } from "../../../core/records.ts";
import type { Bar, Block } from "../../../core/report.ts";
import { Count } from "../../../core/schemas.ts";
import { capitalized, count, percent } from "../../../core/text/wording.ts";
import { MOST_MISSES } from "../about.ts";
import type { Mode } from "../view_types.ts";

/** One seat's own part in a match. */
export const detailSchema = v.object({
  mode: v.picklist(["classic", "odds"]),
  points: Count,
  guesses: Count,
  misses: v.pipe(Count, v.maxValue(MOST_MISSES)),
});
export type HangmanDetail = v.InferOutput<typeof detailSchema>;

type Records = readonly PlayerRecord<HangmanDetail>[];

export function statistics(records: Records): Block[] {
  const byMode = Map.groupBy(records, ({ detail }) => detail.mode);
  const table: Block = {
    kind: "table",
    columns: ["Mode", "Played", "Won", "Right guesses", "Best score"],
    rows: [...byMode].map(([mode, played]) => modeRow(mode, played)),
  };
  const bars = winsByMisses(records);
  if (bars.length === 0) return [table];
  return [table, { kind: "text", text: "Wins, by misses made:" }, { kind: "bars", bars }];
}

function modeRow(mode: Mode, played: Records): string[] {
  const total = (field: "guesses" | "misses"): number =>
    played.reduce((sum, { detail }) => sum + detail[field], 0);
  return [
    capitalized(mode),
    String(played.length),
    percent(played.filter(({ won }) => won).length / played.length),
    total("guesses") > 0 ? percent(1 - total("misses") / total("guesses")) : "–",
    String(played.reduce((best, { detail }) => Math.max(best, detail.points), 0)),
  ];
}

/** A setter's win, with no guess made, is left out. */
function winsByMisses(records: Records): Bar[] {
  const made = records.filter(({ won, detail }) => won && detail.guesses > 0)
    .map(({ detail }) => detail.misses);
  const most = made.reduce((high, misses) => Math.max(high, misses), -1);
  return Array.from({ length: most + 1 }, (_, misses) => ({
    label: count(misses, "miss", "misses"),
    value: made.filter((each) => each === misses).length,
  }));
}
