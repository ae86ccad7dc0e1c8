// What both word games show in a terminal.
import { centre, fit, widest, wrap } from "../../core/screen/layout.ts";
import type { Hint, Size } from "../../core/screen/presenter.ts";
import { ACCENT, type Line } from "../../core/screen/styled.ts";
import { alphabetOf, isRightToLeft, rangeOf } from "./alphabet.ts";
import type { Facts } from "./entries.ts";

export function typingHint(view: Facts): Hint {
  return [rangeOf(alphabetOf(view)).split(" and ")[0].replace(" to ", "-"), "type"];
}

/** For line mode. */
export function clueText({ clue }: Facts): string[] {
  return clue ? [`Clue: ${clue}`] : [];
}

/** The board with its clue, on at most two lines, above it. `draw` is told the lines that are left. */
export function underClue(view: Facts, room: Size, draw: (room: Size) => Line[]): Line[] {
  const clue = clueText(view).flatMap((text) => wrap(text, room.width, ACCENT)).slice(0, 2);
  if (clue.length === 0) return draw(room);
  const board = draw({ ...room, height: room.height - clue.length });
  const [boardWidth, width] = [widest(board), widest([...clue, ...board])];
  const indented = board.map((each) => centre(fit(each, boardWidth), width));
  return [...clue.map((each) => centre(each, width)), ...indented];
}

/** From the left of the screen to the right. */
export function inReadingOrder<Cell>(cells: readonly Cell[], view: Facts): readonly Cell[] {
  return isRightToLeft(alphabetOf(view)) ? cells.toReversed() : cells;
}
