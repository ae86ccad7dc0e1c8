// Puts the first step of a plan, and the reason for it, into words.
import type { Advice } from "../../core/game.ts";
import { ok, refuse, type Result } from "../../core/result.ts";
import { count } from "../../core/text/wording.ts";
import { NAMES } from "./grid.ts";
import { type Aim, makePlan, type Plan } from "./reasoning/plan.ts";
import { lootAt } from "./reading.ts";
import { mayBite, riskAt } from "./reasoning/risk.ts";
import { trails } from "./reasoning/trails.ts";
import type { Knowledge } from "./view_types.ts";

const GUESS = "No step is provably safe, so this is a guess:";

/** What waits at the end of a walk over known ground. */
const ERRANDS: Readonly<Partial<Record<Aim, string>>> = {
  explore: "new ground that the clues prove safe",
  fetchArrows: "the arrows that you left behind",
  finishOff: "a shot at the wounded Otyugh",
  probe: "a smelly passage that an arrow can test",
};

export function advise(known: Knowledge): Result<Advice> {
  const loot = lootAt(known.places[known.at]);
  if (loot) return ok({ command: "pickup", why: `It costs nothing to take ${loot}.` });
  const plan = makePlan(known);
  if (!plan) return refuse("There is nowhere left to explore.");
  const [first] = plan.approach;
  if (first) return ok({ command: `move ${NAMES[first]}`, why: whyWalk(plan) });
  const command = `${plan.action} ${NAMES[plan.way]}${plan.action === "shoot" ? " 1" : ""}`;
  return ok({ command, why: whyAct(known, plan) });
}

function whyWalk({ aim, approach, action }: Plan): string {
  const errand = ERRANDS[aim] ?? "the best guess that is left";
  const steps = count(approach.length + Number(action === "move"), "step");
  return `It is ${steps} this way to ${errand}.`;
}

function whyAct(known: Knowledge, plan: Plan): string {
  const way = NAMES[plan.way];
  switch (plan.aim) {
    case "explore":
      return whySafe(known, plan.target);
    case "fetchArrows":
      return "You left arrows there, and you will need them.";
    case "finishOff":
      return `The Otyugh to the ${way} is wounded. A second hit kills it.`;
    case "probe":
    case "probeNearPit":
      return hasOneSuspect(known)
        ? `The smell can only come from the ${way}. A shot of 1 hits, or shows the step is clear.`
        : `An Otyugh may be one step ${way}. A shot of 1 hits it, or shows that it is not.`;
    case "riskPit":
      return `${GUESS} no Otyugh is there, but a pit may be.`;
    case "riskWounded":
    case "slipPast":
      return `${GUESS} you have no arrows, and a wounded Otyugh is escaped half the time.`;
    case "riskOtyugh":
      return `${GUESS} you have no arrows, and an Otyugh may be there.`;
    case "jump":
      return `${GUESS} the only ways left lead into pits.`;
  }
}

function whySafe(known: Knowledge, target: number): string {
  const { smell, draft } = known.places[known.at];
  const noOtyugh = smell !== "strong"
    ? "An Otyugh one step away would smell strong"
    : riskAt(known, target).otyugh === "shot"
    ? "Your arrow showed that no Otyugh lives there"
    : "An Otyugh there would have smelt stronger from another side";
  const noPit = draft ? "another side of it has no draft" : "there is no draft";
  return `${noOtyugh}, and ${noPit}, so it is safe.`;
}

/** Whether a single place within smelling distance could hold an Otyugh, or lead to one. */
function hasOneSuspect(known: Knowledge): boolean {
  const { grid, places } = known;
  const suspects = trails(grid, known.at, (at) => places[at]?.exits ?? "", 2)
    .filter(({ at }) => !places[at] || places[at].otyugh === "wounded")
    .filter(({ at, steps }) => steps === 1 || mayBite(riskAt(known, at)));
  return suspects.toArray().length === 1;
}
