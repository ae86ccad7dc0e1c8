// A strategy in a screenful, for people. The whole of it is in the JSON.
import type { Bar, Report } from "../../../core/report.ts";
import { count, grouped } from "../../../core/text/wording.ts";
import type { Path } from "./search.ts";
import type { Solution } from "./strategy.ts";

export function summaryOf({ total, mean, worst, paths }: Solution): Report {
  const all = Object.values(paths);
  const longest = all.find(({ length }) => length === worst) ?? [];
  const figures = [
    { label: "Opener", value: all[0][0] },
    { label: "Guesses in all", value: grouped(total) },
    { label: "Mean", value: mean.toFixed(4) },
    { label: "Worst", value: String(worst) },
  ];
  const title = `A strategy for ${count(all.length, "answer")}`;
  return {
    title,
    blocks: [
      { kind: "heading", text: title },
      { kind: "figures", figures },
      { kind: "heading", text: "Answers by the guesses they take" },
      { kind: "bars", bars: distribution(all, worst) },
      { kind: "heading", text: "One of the longest games" },
      { kind: "text", text: longest.join(" → ") },
      { kind: "text", text: "Add --json to get the path to every answer." },
    ],
  };
}

function distribution(paths: readonly Path[], worst: number): Bar[] {
  return Array.from({ length: worst }, (_, at) => ({
    label: String(at + 1),
    value: paths.filter(({ length }) => length === at + 1).length,
  }));
}
