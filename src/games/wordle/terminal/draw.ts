// Arranges boards, keyboard and rivals in whatever room the terminal has.
import { beside, centre, centreBlock, clip, widest, wrap } from "../../../core/screen/layout.ts";
import type { Size } from "../../../core/screen/presenter.ts";
import { BOLD, type Line, line, QUIET, span } from "../../../core/screen/styled.ts";
import { count } from "../../../core/text/wording.ts";
import { alphabetOf } from "../../shared/alphabet.ts";
import { answerText } from "../../shared/entries.ts";
import { keyboardRows } from "../../shared/keyboard.ts";
import { underClue } from "../../shared/terminal.ts";
import { cardWidth, drawBoard, drawCard, LARGE, MEDIUM, paletteOf, SMALL, TINY } from "./boards.ts";
import type { Scale, Sketch } from "./boards.ts";
import { keyboardMarks, leaders, modeNames, WHY_HIDDEN } from "../reading.ts";
import { keyboard, legend } from "./tiles.ts";

const GAP = 2;
const PANEL_WIDTH = 32;

export function draw(sketch: Sketch, size: Size): Line[] {
  const { view } = sketch;
  const seat = sketch.seat ?? sketch.followed ?? null;
  const hasOwnBoard = view.boards.length === 1 || (seat !== null && view.turn === null);
  return underClue(
    view,
    size,
    (room) => hasOwnBoard ? ownBoard(sketch, seat ?? 0, room) : everyBoard(sketch, room),
  );
}

function ownBoard(sketch: Sketch, seat: number, { width, height }: Size): Line[] {
  const { view } = sketch;
  const keyboard = keys(sketch);
  const panelWidth = Math.max(PANEL_WIDTH, widest(keyboard));
  const roomy = view.length * LARGE.columns + 2 * GAP + panelWidth <= width;
  // A clue must not push the last of the usual six rows off the screen.
  const scale = !roomy ? SMALL : height < 6 * LARGE.rows ? MEDIUM : LARGE;
  const board = drawBoard(sketch, seat, scale, height);
  const rivals = [...view.boards.keys()].filter((each) => each !== seat);
  const room = { width: width - widest(board) - 2 * GAP, height: height - keyboard.length - 3 };
  const below = rivals.length > 0 ? gallery(sketch, rivals, room) : [legend(paletteOf(sketch))];
  const side = centred([clip(heading(sketch, seat), room.width), [], ...keyboard, [], ...below]);
  const tall = Math.max(board.length, side.length);
  const level = (block: Line[]): Line[] =>
    centreBlock(block, { width: widest(block), height: tall });
  return beside([level(board), level(side)], 2 * GAP);
}

function everyBoard(sketch: Sketch, { width, height }: Size): Line[] {
  const { view, over } = sketch;
  const footer = view.lettersHidden ? wrap(WHY_HIDDEN, width, QUIET) : over ? [] : keys(sketch);
  const room = { width, height: height - footer.length };
  return centred([...gallery(sketch, [...view.boards.keys()], room), ...footer]);
}

/** The largest boards that all fit. When even tiny ones do not, the leaders and a count. */
function gallery(sketch: Sketch, seats: readonly number[], room: Size): Line[] {
  const { view } = sketch;
  const across = (scale: Scale): number =>
    Math.max(1, Math.floor((room.width + GAP) / (cardWidth(view, scale) + GAP)));
  const tall = (scale: Scale): number => Math.min(view.tries, 8) * scale.rows + 2;
  const capacity = (scale: Scale): number => across(scale) * Math.floor(room.height / tall(scale));
  const scale = [LARGE, MEDIUM, SMALL].find((each) => capacity(each) >= seats.length) ?? TINY;
  const shown = seats.length > capacity(scale) ? leaders(view, seats, capacity(scale)) : seats;
  const cards = shown.map((seat) => drawCard(sketch, seat, scale, tall(scale)));
  const shelves = Object.values(Object.groupBy(cards, (_, at) => Math.floor(at / across(scale))));
  const rest = seats.length - shown.length;
  return [
    ...shelves.flatMap((shelf = []) => beside(shelf, GAP)),
    ...rest > 0 ? [line(span(`and ${rest} more`, QUIET))] : [],
  ];
}

function heading({ view, canMove, names, seat: mine }: Sketch, seat: number): Line {
  const { rows, solvedAt } = view.boards[seat];
  const waiting = `${solvedAt === null ? "Done." : "Solved!"} Others are guessing…`;
  const own = canMove ? `Guess ${rows.length + 1} of ${view.tries}` : waiting;
  const progress = mine === null
    ? `${names[seat]}: ${count(rows.length, "guess", "guesses")}`
    : own;
  const text = view.answer === null ? progress : `The word was ${answerText(view)}`;
  return line(span(text, BOLD), ...modeNames(view).map((mode) => span(` · ${mode}`, QUIET)));
}

function keys(sketch: Sketch): Line[] {
  const { view, seat } = sketch;
  return keyboard(
    keyboardRows(alphabetOf(view)),
    keyboardMarks(view, seat ?? sketch.followed ?? null),
    paletteOf(sketch),
  );
}

function centred(lines: readonly Line[]): Line[] {
  const width = Math.max(PANEL_WIDTH, widest(lines));
  return lines.map((each) => centre(each, width));
}
