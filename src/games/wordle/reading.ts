// What both front ends work out from a view.
import { stopwatch } from "../../core/text/wording.ts";
import { knownLetters, type Mark } from "./marks.ts";
import type { BoardView, WordleView } from "./view_types.ts";

export const WHY_HIDDEN =
  "Letters stay hidden until the end, since a player could watch from a second tab.";

/** A racer knows their own board. Anyone else knows all that they are shown. */
export function keyboardMarks(view: WordleView, seat: number | null): Record<string, Mark> {
  const boards = seat === null || view.turn !== null ? view.boards : [view.boards[seat]];
  return knownLetters(boards.flatMap((board) => board.rows));
}

/** "3/6 0:41" once solved, "X/6" once lost, and nothing until then. */
export function boardResult({ rows, solvedAt, gaveUp }: BoardView, tries: number): string {
  if (solvedAt !== null) return `${rows.length}/${tries} ${stopwatch(solvedAt)}`;
  if (gaveUp) return "gave up";
  return rows.length >= tries ? `X/${tries}` : "";
}

export function modeNames({ daily, hard }: WordleView): string[] {
  return [...daily === null ? [] : [`Daily ${daily}`], ...hard ? ["Hard mode"] : []];
}
