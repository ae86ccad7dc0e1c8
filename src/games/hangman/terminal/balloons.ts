// A cat hangs from a bunch of balloons, and sinks into a swimming ring as they pop.
import { BOLD, INK, type Line, QUIET } from "../../../core/screen/styled.ts";
import { paint, type Point, type Stamp, threads } from "./canvas.ts";
import { isMiss, isSolved } from "../reading.ts";
import type { HangmanView } from "../view_types.ts";

type Sprite = { readonly rows: readonly string[]; readonly burst: readonly string[] };

const WIDTH = 27;
const MIDDLE = 13;
const COLOURS = [203, 214, 71, 39, 170, 37, 205];
/** Largest first. */
const SPRITES: readonly Sprite[] = [
  { rows: ["▄███▄", "█████", "▝▜█▛▘"], burst: [" \\ / ", "-POP-", " / \\ "] },
  { rows: ["▟█▙", "▜█▛"], burst: ["\\|/", "/|\\"] },
  { rows: ["●"], burst: ["*"] },
];
/** Under the balloons: a row of string, the cat, and the pond. */
const ROWS_BELOW = 5;

export function drawBalloons(view: HangmanView, height: number): Line[] {
  const { tries, triesLeft, guesses } = view;
  const size = { width: WIDTH, height };
  const sprite =
    SPRITES.find((each) => bottomOf(bunch(tries, each), each) + ROWS_BELOW <= height) ??
      SPRITES[SPRITES.length - 1];
  const aloft = bunch(tries, sprite);
  const slack = Math.max(0, height - ROWS_BELOW - bottomOf(aloft, sprite));
  const string = Math.ceil(slack / 3);
  const sunk = isSolved(view) ? 0 : Math.round((slack - string) * (1 - triesLeft / tries));
  const spots = aloft.map(({ x, y }) => ({ x, y: y + sunk }));
  const left = spots.slice(0, triesLeft);
  const paw = { x: MIDDLE + 0.5, y: bottomOf(spots, sprite) + string + 1 };
  const knots = left.map(({ x, y }) => ({
    x: x + sprite.rows[0].length / 2,
    y: y + sprite.rows.length,
  }));
  const popped = guesses.slice(-1).some(isMiss);
  return paint([
    threads(knots, paw, size, QUIET),
    ...popped ? [{ ...spots[triesLeft], rows: sprite.burst, style: colourOf(triesLeft) }] : [],
    ...left.flatMap((spot, at) => balloon(spot, sprite, at)),
    { x: 1, y: height - 1, rows: ["~^~~~^~~~~^~~~^~~~~^~~~^~"], style: { ink: INK.blue } },
    { x: MIDDLE - 8, y: height - 1, rows: ["(█▒█▒█▒█)"], style: colourOf(0) },
    ...triesLeft > 0 ? [flyingCat(view, paw.y)] : wetCat(height),
  ], size);
}

/** Rows like a honeycomb's, drooping at the ends. The outermost come last, and so pop first. */
function bunch(count: number, { rows }: Sprite): Point[] {
  const pitch = rows[0].length + 1;
  const widest = Math.floor((WIDTH + 1) / pitch);
  const shelf = (wanted: number, level: number): Point[] => {
    if (wanted <= 0) return [];
    const length = Math.min(wanted, widest - level % 2);
    const start = MIDDLE + 1 - length * pitch / 2;
    const spots = Array.from({ length }, (_, at) => {
      const droops = level === 0 && length === 4 && rows.length > 2 && at % 3 === 0;
      return { x: start + at * pitch, y: level * rows.length + Number(droops) };
    });
    return [...spots, ...shelf(wanted - length, level + 1)];
  };
  const offCentre = ({ x }: Point): number => Math.abs(x + pitch / 2 - 1 - MIDDLE);
  return shelf(count, 0).sort((a, b) => offCentre(a) - offCentre(b));
}

function bottomOf(spots: readonly Point[], { rows }: Sprite): number {
  return Math.max(...spots.map(({ y }) => y)) + rows.length;
}

function colourOf(balloon: number): { ink: number } {
  return { ink: COLOURS[balloon % COLOURS.length] };
}

function balloon({ x, y }: Point, { rows }: Sprite, at: number): Stamp[] {
  const style = colourOf(at);
  const shine = { ...style, paper: INK.white, inverse: true };
  const body = { x, y, rows, style };
  return rows.length > 2 ? [body, { x: x + 1, y: y + 1, rows: ["▘"], style: shine }] : [body];
}

function flyingCat(view: HangmanView, y: number): Stamp {
  const worried = view.triesLeft <= view.tries / 3;
  const face = isSolved(view) ? "^ω^" : view.answer !== null ? "-.-" : worried ? "O.O" : "•ω•";
  return { x: MIDDLE - 7, y, rows: [" /\\_/\\ o", `( ${face} )╯`, ' (")(")~'], style: BOLD };
}

function wetCat(height: number): Stamp[] {
  const splash = ["  '  .   .  '", "\\ .         . /", " \\           /"];
  return [
    { x: MIDDLE - 11, y: height - 4, rows: splash, style: { ink: INK.blue } },
    { x: MIDDLE - 7, y: height - 3, rows: [" /\\_/\\", "( >.< )"], style: BOLD },
  ];
}
