import { Expedition } from "../expedition.ts";
import { makePlan } from "../../reasoning/plan.ts";
import type { Dungeon } from "../state.ts";

/**
 * Plays as the hints would, and stops at the first gamble. It walks each plan to its end: nothing
 * is learnt on known ground, so asking again at every step would give the same steps.
 */
export function trialRun(dungeon: Dungeon, work: number): { won: boolean; workLeft: number } {
  const expedition = new Expedition(dungeon);
  while (expedition.progress.fate === null && work > 0) {
    expedition.pickUp("both");
    const plan = makePlan(expedition.progress);
    work -= plan?.work ?? 0;
    if (!plan || plan.gamble) return { won: false, workLeft: work };
    for (const way of plan.approach) expedition.walk(way);
    if (plan.action === "shoot") expedition.shoot(plan.way, 1);
    else expedition.walk(plan.way);
  }
  return { won: expedition.progress.fate === "won", workLeft: work };
}
