// Puts a finished match's guesses back in the order in which they were played.
import type { Clue } from "../hard_mode.ts";
import type { WordleView } from "../view_types.ts";
import { cluesOn } from "./position.ts";

export type Turn = { readonly seat: number; readonly row: number; readonly clue: Clue };

/** The guesses that a seat saw: its own in a race, and everyone's at a shared screen. */
export function turnsSeen(view: WordleView, viewer: number): Turn[] {
  const seats = view.turn === null ? [viewer] : seatsFrom(openingSeat(view, view.turn), view);
  return seats
    .flatMap((seat) => cluesOn(view.boards[seat]).map((clue, row) => ({ seat, row, clue })))
    .sort((a, b) => a.row - b.row);
}

/** Those who played in an unfinished round stand together, with the opener first. */
function openingSeat({ boards, tries, winner }: WordleView, turn: number): number {
  const played = boards.map(({ rows }) => rows.length);
  const most = Math.max(...played);
  const first = played.findIndex((rows, seat) => rows === most && played.at(seat - 1) !== most);
  if (first >= 0) return first;
  // The round was whole. The turn has come back to the opener, unless nobody could take it.
  return winner !== null || most === tries ? ((winner ?? turn) + 1) % boards.length : turn;
}

function seatsFrom(first: number, { boards }: WordleView): number[] {
  return boards.map((_, at) => (first + at) % boards.length);
}
