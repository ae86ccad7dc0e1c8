// A descent in sentences, which every front end words alike.
import { count, listOf } from "../../../core/text/wording.ts";
import { exploredBeside } from "../reasoning/risk.ts";
import type { DescentView, Place } from "../view_types.ts";
import { beyond, nameOf, twoStepsFrom } from "./places.ts";

export const MEANINGS = [
  ["faint", "one Otyugh, two steps off"],
  ["strong", "one next door, or several within two"],
  ["draft", "a pit next door"],
] as const;

export function latestNews({ log }: DescentView): string {
  return log[log.length - 1]?.text ?? "Find the stairs, under an Otyugh.";
}

function cluesIn({ smell, draft }: Place): string {
  return listOf([smell ? `${smell} smell` : "no smell", ...draft ? ["a draft"] : []]);
}

/** What is known of any place, and no conclusion: those are the player's to draw. */
export function describePlace(view: DescentView, at: number): string {
  const { grid, places, struck, probes, marks } = view;
  const names = (some: readonly number[]): string => listOf(some.map((each) => nameOf(grid, each)));
  const name = nameOf(grid, at);
  if (!places[at]) {
    const sides = exploredBeside(view, at);
    const facts = [
      struck[at] ? `a ${struck[at]} Otyugh` : probes[at] ? "no Otyugh" : "unexplored",
      sides.length > 0 && `next to ${names(sides)}`,
      at === view.hoard && "glinting with gems",
      marks[at] && `marked ${marks[at]}`,
    ];
    return `${name}: ${facts.filter(Boolean).join(", ")}.`;
  }
  const near = beyond(view, at).filter((each) => !places[each]);
  const far = twoStepsFrom(view, at);
  const reach = [
    near.length > 0 && `${names(near)} one step off`,
    far.length > 0 && `${names(far)} two steps off`,
  ].filter(Boolean).join("; ");
  return `${name}: ${cluesIn(places[at])}.${reach && ` Unexplored: ${reach}.`}`;
}

/** The explored places whose clues bear on unexplored ones. */
export function witnesses(view: DescentView): number[] {
  const { places } = view;
  return Object.keys(places).map(Number).filter((at) =>
    beyond(view, at).some((near) => !places[near]) || twoStepsFrom(view, at).length > 0
  );
}

export function describeStakes({ score, bonus, level }: DescentView): string {
  return `Leave with ${count(score + bonus, "point")}, or descend to level ${level + 1}, ` +
    "where gems are worth more and death costs half.";
}

/** Undefined until they are found. */
export function describeStairs({ grid, stairsAt }: DescentView): string | undefined {
  return stairsAt === null ? undefined : `The stairs are at ${nameOf(grid, stairsAt)}.`;
}
