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
  if (solvedAt === 0) return "solved";
  if (solvedAt) return `${rows.length}/${tries} ${stopwatch(solvedAt)}`;
  if (gaveUp) return "gave up";
  return rows.length >= tries ? `X/${tries}` : "";
}

/** Why a guess is not worth sending. The rules allow it, so programs may still play it. */
export function repeatNotice(view: WordleView, seat: number | null, word: string): string | null {
  const repeated = view.boards[seat ?? 0].rows.some((row) => row.word === word);
  return repeated ? `${word} was already guessed. Try another; that cost nothing.` : null;
}

export function modeNames({ daily, hard }: WordleView): string[] {
  return [...daily === null ? [] : [`Daily ${daily}`], ...hard ? ["Hard mode"] : []];
}

/** Of a crowd too large to show: the winner, then those whose last guess had the most greens. */
export function leaders(view: WordleView, seats: readonly number[], most: number): number[] {
  const greens = (seat: number): number =>
    (view.boards[seat].rows.at(-1)?.marks.split("G").length ?? 0) + Number(seat === view.winner);
  return seats.toSorted((a, b) => view.unranked ? 0 : greens(b) - greens(a)).slice(0, most);
}
