// How a finished match is told, in any front end.
import { count, stopwatch } from "../../core/text/wording.ts";
import { alphabetName, alphabetOf } from "../shared/alphabet.ts";
import { answerText } from "../shared/entries.ts";
import type { WordleView } from "./view_types.ts";

const SQUARES: Readonly<Record<string, string>> = { G: "🟩", Y: "🟨", B: "⬛" };

export function verdict(view: WordleView, names: readonly string[]): string {
  const { winner, boards } = view;
  const answer = answerText(view);
  const alone = boards.length === 1;
  if (view.unranked) return `The word was ${answer}.`;
  if (winner === null) {
    return `${alone ? "Not this time" : "Nobody got it"}. The word was ${answer}.`;
  }
  const { rows, solvedAt } = boards[winner];
  const how = `${count(rows.length, "guess", "guesses")}, ${stopwatch(solvedAt ?? 0)}`;
  return `${names[winner]} wins! The word was ${answer} (${how}).`;
}

export function share(view: WordleView, seat: number): string {
  const { boards, daily, tries, hard } = view;
  const { rows, solvedAt } = boards[seat];
  const score = `${solvedAt === null ? "X" : rows.length}/${tries}${hard ? "*" : ""}`;
  const grid = rows.map(({ marks }) => [...marks].map((mark) => SQUARES[mark]).join(""));
  const title = ["Parlor", alphabetName(alphabetOf(view)), daily ?? "", score];
  return [title.filter((part) => part !== "").join(" "), "", ...grid].join("\n");
}
