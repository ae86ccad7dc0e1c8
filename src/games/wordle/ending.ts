// How a finished match is told, in any front end.
import { count, stopwatch } from "../../core/text/wording.ts";
import type { WordleView } from "./view_types.ts";

const SQUARES: Readonly<Record<string, string>> = { G: "🟩", Y: "🟨", B: "⬛" };

export function verdict({ winner, boards, answer }: WordleView, names: readonly string[]): string {
  const alone = boards.length === 1;
  if (winner === null) {
    return `${alone ? "Not this time" : "Nobody got it"}. The word was ${answer}.`;
  }
  const { rows, solvedAt } = boards[winner];
  const how = `${count(rows.length, "guess", "guesses")}, ${stopwatch(solvedAt ?? 0)}`;
  return `${names[winner]} wins! The word was ${answer} (${how}).`;
}

export function share({ boards, daily, tries, hard }: WordleView, seat: number): string {
  const { rows, solvedAt } = boards[seat];
  const score = `${solvedAt === null ? "X" : rows.length}/${tries}${hard ? "*" : ""}`;
  const grid = rows.map(({ marks }) => [...marks].map((mark) => SQUARES[mark]).join(""));
  return [daily === null ? `Parlor ${score}` : `Parlor ${daily} ${score}`, "", ...grid].join(
    "\n",
  );
}
