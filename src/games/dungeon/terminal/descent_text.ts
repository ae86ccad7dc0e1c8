// A descent in line mode. With no map to look at, the clues that matter are listed by place.
import type { Reading } from "../../../core/screen/presenter.ts";
import { count } from "../../../core/text/wording.ts";
import { frontier, heardOf, nameOf } from "../descent/places.ts";
import { describePlace, describeStairs, describeStakes, witnesses } from "../descent/reading.ts";
import { describeExits, newsSince } from "../reading.ts";
import type { DescentView } from "../view_types.ts";

export const OPENING = [
  "Find the stairs, which lie under an Otyugh. Two hits kill, and there is one arrow to spare.",
  "A faint smell is exactly one Otyugh two steps off. A strong one is an Otyugh one step off, or " +
  "several within two. A draft is a pit one step off.",
  'Type "explore" for the plainly safe steps. Then cross the clues, and "go C4" or "shoot C4".',
];

export function describeDescent(view: DescentView, before: DescentView | null): string[] {
  const news = newsSince(view, before);
  if (before && news.length === 0 && !view.map) return newMarks(view, before);
  const why = view.explanation ? [view.explanation.text] : [];
  return [...news, ...why, ...situation(view, before)];
}

export function promptInDescent({ stairs }: DescentView): string {
  return stairs ? "Descend or leave?" : "Explore, go or shoot?";
}

export function readInDescent(view: DescentView, typed: string): Reading {
  const isLook = /^(l|look|clues|i|inventory)$/i.test(typed.trim());
  return isLook ? { say: [standing(view), ...clues(view)] } : { command: typed };
}

function situation(view: DescentView, before: DescentView | null): string[] {
  const { fate, grid, stairsAt } = view;
  if (fate === "won") return [];
  if (fate) return stairsAt === null ? [] : [`The stairs were at ${nameOf(grid, stairsAt)}.`];
  if (view.stairs) return [describeStakes(view)];
  const isSameMap = before && JSON.stringify(before.places) === JSON.stringify(view.places);
  return [standing(view), ...isSameMap ? [] : clues(view)];
}

function standing(view: DescentView): string {
  const { level, levels, arrows, otyughs, score, grid, at } = view;
  return `Level ${level} of ${levels}: ${count(otyughs, "Otyugh")}, ${count(arrows, "arrow")}, ` +
    `${count(score, "point")}. You are at ${nameOf(grid, at)}, with exits ${describeExits(view)}.`;
}

function clues(view: DescentView): string[] {
  const { grid, hoard, struck, probes, marks } = view;
  const noted = heardOf(view).filter((at) => struck[at] || probes[at] || marks[at]);
  return [
    ...[...witnesses(view), ...noted].map((at) => describePlace(view, at)),
    ...hoard === null ? [] : [`Gems glint at ${nameOf(grid, hoard)}, off the way to the stairs.`],
    describeStairs(view) ?? [],
  ].flat();
}

function newMarks(view: DescentView, before: DescentView): string[] {
  return frontier(view).filter((at) => view.marks[at] !== before.marks[at])
    .map((at) => describePlace(view, at));
}
