// Puts a finished match's guesses back in the order in which they were played.
import type { Clue } from "../hard_mode.ts";
import type { WordleView } from "../view_types.ts";
import { cluesOn } from "./position.ts";

export type Turn = { readonly seat: number; readonly row: number; readonly clue: Clue };

/** The guesses that a seat saw: its own in a race, and everyone's at a shared screen. */
export function turnsSeen(view: WordleView, viewer: number): Turn[] {
  const seats = view.turn === null ? [viewer] : seatsFrom(view.opener ?? 0, view);
  return seats
    .flatMap((seat) => cluesOn(view.boards[seat]).map((clue, row) => ({ seat, row, clue })))
    .sort((a, b) => a.row - b.row);
}

function seatsFrom(first: number, { boards }: WordleView): number[] {
  return boards.map((_, at) => (first + at) % boards.length);
}
