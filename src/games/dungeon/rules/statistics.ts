import * as v from "valibot";
import type { PlayerRecord } from "../../../core/records.ts";
import type { Block } from "../../../core/report.ts";
import { Count } from "../../../core/schemas.ts";
import type { Fate } from "../view_types.ts";

export const detailSchema = v.object({
  fate: v.nullable(v.picklist(["won", "eaten", "fell", "stranded", "quit"])),
  gems: Count,
  kills: Count,
});
export type DungeonDetail = v.InferOutput<typeof detailSchema>;

const ENDINGS: readonly (readonly [Fate, string])[] = [
  ["won", "Found the way out"],
  ["eaten", "Eaten"],
  ["fell", "Fell into a pit"],
  ["stranded", "Ran out of arrows"],
  ["quit", "Gave up"],
];

export function statistics(records: readonly PlayerRecord<DungeonDetail>[]): Block[] {
  const runs = records.map(({ detail }) => detail);
  const total = (what: "gems" | "kills"): string =>
    String(runs.reduce((sum, run) => sum + run[what], 0));
  const figures = [
    { label: "Gems found", value: total("gems") },
    { label: "Otyughs slain", value: total("kills") },
  ];
  const bars = ENDINGS.map(([ending, label]) => ({
    label,
    value: runs.filter(({ fate }) => fate === ending).length,
  }));
  return [{ kind: "figures", figures }, { kind: "bars", bars }];
}
