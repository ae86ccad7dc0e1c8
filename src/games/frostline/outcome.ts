import * as v from "valibot";
import type { Outcome, PlayerRecord } from "../../core/records.ts";
import type { Block } from "../../core/report.ts";
import { Count } from "../../core/schemas.ts";
import { count } from "../../core/wording.ts";
import type { FrostlineState } from "./state.ts";
import { BEACONS } from "./tuning.ts";

export const detailSchema = v.object({ lit: Count, turns: Count });
export type FrostlineDetail = v.InferOutput<typeof detailSchema>;

export function outcome(state: FrostlineState): Outcome<FrostlineDetail> {
  const { difficulty, ending, turn, health, lit } = state;
  return {
    category: difficulty,
    score: ending === "won" ? { label: count(turn, "turn"), order: [turn, -health] } : null,
    once: null,
    detail: { lit, turns: turn },
  };
}

export function statistics(records: readonly PlayerRecord<FrostlineDetail>[]): Block[] {
  const runs = records.filter(({ category }) => category !== "wander");
  const bars = Array.from({ length: BEACONS + 1 }, (_, lit) => ({
    label: String(lit),
    value: runs.filter(({ detail }) => detail.lit === lit).length,
  }));
  return runs.length > 0 ? [{ kind: "heading", text: "Beacons lit" }, { kind: "bars", bars }] : [];
}
