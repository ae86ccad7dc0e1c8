// Chooses what to do next from what the player knows. Hints, auto-explore and the fairness check
// all ask here.
import type { Direction, Exits } from "../grid.ts";
import { mayBite, type Risk, riskAt } from "./risk.ts";
import { stepsOf, type Trail, trails } from "./trails.ts";
import type { Knowledge } from "../view_types.ts";

/** Best first. Safe ground comes before any shot, since it may hold arrows or settle a doubt. */
const AIMS = [
  "explore",
  "fetchArrows",
  "finishOff",
  "probe",
  "riskPit",
  "probeNearPit",
  "riskWounded",
  "riskOtyugh",
  "slipPast",
  "jump",
] as const;
export type Aim = typeof AIMS[number];

const WORK_TO_WEIGH = 12;
const SHOTS: readonly Aim[] = ["finishOff", "probe", "probeNearPit"];

/** Walk the `approach` over known ground, then move or shoot one cave the last `way`. */
export type Plan = {
  readonly aim: Aim;
  readonly target: number;
  readonly approach: readonly Direction[];
  readonly action: "move" | "shoot";
  readonly way: Direction;
  readonly gamble: boolean;
  /** What making the plan cost: one for each place passed, and more for each weighed. */
  readonly work: number;
};

type Goal = { readonly aim: Aim; readonly trail: Trail };

/** The nearest of the best things to do. Null only when every place has been seen. */
export function makePlan(known: Knowledge): Plan | null {
  let best: Goal | null = null;
  let work = 0;
  for (const trail of trails(known.grid, known.at, (at) => safeExits(known, at))) {
    const aim = trail.last && aimAt(known, trail.at);
    work += aim ? WORK_TO_WEIGH : 1;
    if (aim === "explore") return planFor({ aim, trail }, work);
    if (aim && (!best || isBetter(aim, best.aim))) best = { aim, trail };
  }
  return best && planFor(best, work);
}

function planFor({ aim, trail }: Goal, work: number): Plan {
  const ways = stepsOf(trail).map(({ way }) => way);
  return {
    aim,
    target: trail.at,
    approach: ways.slice(0, -1),
    action: SHOTS.includes(aim) ? "shoot" : "move",
    way: ways[ways.length - 1],
    gamble: !isBetter(aim, "riskPit"),
    work,
  };
}

function isBetter(aim: Aim, other: Aim): boolean {
  return AIMS.indexOf(aim) < AIMS.indexOf(other);
}

/** A cave that was survived once is no safe passage while its Otyugh lives. */
function safeExits({ places, at: player }: Knowledge, at: number): Exits {
  const place = places[at];
  return place && (place.otyugh !== "wounded" || at === player) ? place.exits : "";
}

function aimAt(known: Knowledge, at: number): Aim | null {
  const place = known.places[at];
  if (place && place.otyugh !== "wounded") return place.arrows ? "fetchArrows" : null;
  if (place && known.arrows === 0) return "slipPast";
  return aimFor(riskAt(known, at), known.arrows > 0);
}

function aimFor(risk: Risk, armed: boolean): Aim {
  const wounded = risk.otyugh === "wounded";
  if (risk.pit === "certain") return "jump";
  if (!mayBite(risk)) return risk.pit === "none" ? "explore" : "riskPit";
  if (!armed) return wounded ? "riskWounded" : "riskOtyugh";
  if (risk.pit === "possible") return "probeNearPit";
  return wounded ? "finishOff" : "probe";
}
