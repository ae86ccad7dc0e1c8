import * as v from "valibot";
import type { Outcome, PlayerRecord } from "../../../core/records.ts";
import type { Block } from "../../../core/report.ts";
import { Count } from "../../../core/schemas.ts";
import { count } from "../../../core/text/wording.ts";
import type { Racing } from "../../shared/race.ts";
import { latitude } from "../hex.ts";
import { beaconsToLight, type FrostlineState } from "./state.ts";
import { BEACONS, LEG_ROWS } from "../tuning.ts";

export const detailSchema = v.object({ lit: Count, turns: Count });
export type FrostlineDetail = v.InferOutput<typeof detailSchema>;

export function outcome(state: FrostlineState): Outcome<FrostlineDetail> {
  const { difficulty, beacons = BEACONS, ending, turn, health, lit } = state;
  return {
    category: difficulty === "wander" || beacons === BEACONS
      ? difficulty
      : `${difficulty}, ${count(beacons, "beacon")}`,
    score: ending === "won" ? { label: count(turn, "turn"), order: [turn, -health] } : null,
    once: null,
    detail: { lit, turns: turn },
  };
}

export const racing: Racing<FrostlineState> = {
  progress: (state) =>
    Math.max(0, shareOfWay(state, Math.min(latitude(state.at), latitude(state.beacon)))),
  compare: (a, b) => a.turn - b.turn || b.health - a.health,
  glance: (state) => ({
    frost: state.frost && Math.round(shareOfWay(state, state.frost.row) * 100) / 100,
    lit: state.lit,
    ending: state.ending,
  }),
};

function shareOfWay(state: FrostlineState, row: number): number {
  return row / (LEG_ROWS * (beaconsToLight(state) ?? BEACONS));
}

export function statistics(records: readonly PlayerRecord<FrostlineDetail>[]): Block[] {
  const runs = records.filter(({ category }) => category !== "wander");
  const bars = Array.from({ length: BEACONS + 1 }, (_, lit) => ({
    label: String(lit),
    value: runs.filter(({ detail }) => detail.lit === lit).length,
  }));
  return runs.length > 0 ? [{ kind: "heading", text: "Beacons lit" }, { kind: "bars", bars }] : [];
}
