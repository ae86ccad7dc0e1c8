// Puts the reasoning into words: as a hint, or after a mistake.
import type { Advice } from "../../../core/game.ts";
import { ok, refuse, type Result } from "../../../core/result.ts";
import { listOf } from "../../../core/text/wording.ts";
import type { Clues, DescentView, Explanation } from "../view_types.ts";
import { Deduction, type Proof } from "./deduce.ts";
import { easiest, isPlainlySafe, type Lead, leadsOf } from "./leads.ts";
import { frontier, nameOf, routeTo, woundedPlaces } from "./places.ts";

/** A longer proof is told from its last steps, after the places that it rests on. */
const MOST_STEPS_TOLD = 4;

export function adviseDescent(view: DescentView): Result<Advice> {
  const { grid, stairsAt } = view;
  if (view.stairs) return ok({ command: "descend", why: "Reasoning can win the next level too." });
  if (stairsAt !== null && routeTo(view, stairsAt)) {
    return ok({ command: `go ${nameOf(grid, stairsAt)}`, why: "The stairs are there." });
  }
  if (frontier(view).some((at) => isPlainlySafe(view, at) && routeTo(view, at))) {
    return ok({ command: "explore", why: "There is ground that is plainly safe." });
  }
  const leads = withinReach(view, new Deduction(view));
  const lead = easiest(leads.filter(({ verb }) => verb === "go" || view.arrows > 0));
  if (!lead) return lastChance(view);
  return ok({ command: `${lead.verb} ${nameOf(grid, lead.at)}`, why: told(view, lead) });
}

/** An arrow that follows a tunnel can wound an Otyugh that no known passage leads to. */
function withinReach(known: Clues, found: Deduction): Lead[] {
  return leadsOf(found).filter(({ at }) => routeTo(known, at)?.length);
}

function lastChance(view: DescentView): Result<Advice> {
  const lair = woundedPlaces(view).find((at) => routeTo(view, at)?.length);
  if (lair === undefined) return refuse("The clues prove nothing more that you can use.");
  const why = "This is a guess: with no arrows, a wounded Otyugh is escaped half the time.";
  return ok({ command: `go ${nameOf(view.grid, lair)}`, why });
}

/** What the player could have known before stepping or shooting into `target`. */
export function explain(known: Clues, target: number, verb: Lead["verb"]): Explanation {
  const found = new Deduction(known);
  const name = nameOf(known.grid, target);
  const against = verb === "go"
    ? found.lairs.get(target) ?? found.pits.get(target)
    : found.noOtyugh.get(target);
  const lead = easiest(withinReach(known, found));
  const unproved = verb === "go" ? `that ${name} was safe` : `an Otyugh at ${name}`;
  // Where the safe way is elsewhere, its proof would not say what gave this place away.
  const warning = against && lead?.at === target
    ? `The clues showed ${verb === "go" ? "an" : "no"} Otyugh at ${name}.`
    : against?.steps.at(-1) ?? `No clue proved ${unproved}.`;
  if (!lead) return { text: warning, clues: against?.clues ?? [], way: null };
  const deed = `${lead.verb === "go" ? "go to" : "shoot"} ${nameOf(known.grid, lead.at)}`;
  const text = `${warning} The safe way was to ${deed}. ${told(known, lead)}`;
  return { text, clues: lead.clues, way: lead.at };
}

function told({ grid }: Clues, { clues, steps }: Proof): string {
  if (steps.length <= MOST_STEPS_TOLD) return steps.join(" ");
  const names = listOf(clues.map((at) => nameOf(grid, at)));
  return [`Cross the clues at ${names}.`, ...steps.slice(1 - MOST_STEPS_TOLD)].join(" ");
}
