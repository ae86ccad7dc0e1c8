// What the clues allow next. Exploring, hints, explanations and dealing all ask here.
import { least } from "../../../core/least.ts";
import { exploredBeside } from "../reasoning/risk.ts";
import type { Clues } from "../view_types.ts";
import { type Deduction, type Proof, together } from "./deduce.ts";
import { beyond } from "./places.ts";

/** A place that is proved safe to go to, or proved to hold an Otyugh. */
export type Lead = Proof & { readonly verb: "go" | "shoot"; readonly at: number };

/** Whether this unexplored place lies off one with no draft, where one clue rules out an Otyugh. */
export function isPlainlySafe(known: Clues, at: number): boolean {
  const { places, probes, struck } = known;
  if (places[at] || struck[at]) return !places[at] && struck[at] === "dead";
  const isFresh = (far: number): boolean => far in places && !places[far].smell;
  return exploredBeside(known, at).some((near) =>
    !places[near].draft &&
    (places[near].smell !== "strong" || at in probes || beyond(known, near).some(isFresh))
  );
}

export function leadsOf({ doubtful, lairs, noOtyugh, noPit }: Deduction): Lead[] {
  return doubtful.flatMap((at): Lead[] => {
    const [lair, clear, firm] = [lairs.get(at), noOtyugh.get(at), noPit.get(at)];
    if (lair) return [{ verb: "shoot", at, ...lair }];
    return clear && firm ? [{ verb: "go", at, ...together(clear, firm) }] : [];
  });
}

/** It does not depend on where the player stands, so hints clear a level just as its dealing did. */
export function easiest(leads: readonly Lead[]): Lead | undefined {
  return least(leads, ({ clues }) => clues.length);
}
