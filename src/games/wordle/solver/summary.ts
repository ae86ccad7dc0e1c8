// A strategy in a screenful, for people. The whole of it is in the JSON.
import type { Bar, Report } from "../../../core/report.ts";
import { count, grouped } from "../../../core/text/wording.ts";
import type { Path } from "./group.ts";
import type { Solution } from "./plan.ts";
import type { Puzzle } from "./puzzle.ts";

export function summaryOf(solution: Solution, puzzle: Puzzle): Report {
  const { total, mean, worst, paths } = solution;
  const all = Object.values(paths);
  const longest = all.find(({ length }) => length === worst) ?? [];
  const figures = [
    { label: "Opener", value: all[0][0] },
    { label: "Guesses in all", value: grouped(total) },
    { label: "Mean", value: mean.toFixed(4) },
    { label: "Worst", value: String(worst) },
  ];
  const title = `A strategy for ${count(all.length, "answer")}${termsOf(solution, puzzle)}`;
  return {
    title,
    blocks: [
      { kind: "heading", text: title },
      { kind: "figures", figures },
      { kind: "text", text: standingOf(solution, puzzle) },
      { kind: "heading", text: "Answers by the guesses they take" },
      { kind: "bars", bars: distribution(all, worst) },
      { kind: "heading", text: "One of the longest games" },
      { kind: "text", text: longest.join(" → ") },
      { kind: "text", text: "Add --json to get the path to every answer." },
    ],
  };
}

/** How far the total can be trusted. */
export function standingOf({ proven, cutShort }: Solution, { prove }: Puzzle): string {
  if (proven) return "Proven: no strategy from this opener takes fewer guesses.";
  if (prove) return "The search was cut short, so this is the best so far, and is not proven.";
  return cutShort
    ? "The search was cut short, so this is the best so far. Add --prove to search on."
    : "This is the best that was found. Add --prove to rule out anything better.";
}

function termsOf({ tries }: Solution, { hard }: Puzzle): string {
  const within = tries ? `, within ${count(tries, "try", "tries")}` : "";
  return `${hard ? " in hard mode" : ""}${within}`;
}

function distribution(paths: readonly Path[], worst: number): Bar[] {
  return Array.from({ length: worst }, (_, at) => ({
    label: String(at + 1),
    value: paths.filter(({ length }) => length === at + 1).length,
  }));
}
