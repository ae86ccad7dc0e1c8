// A descent in full screen: always the whole level, since its clues must be seen side by side.
import { beside, box, centreBlock, toHeight, wrap } from "../../../core/screen/layout.ts";
import type { Size } from "../../../core/screen/presenter.ts";
import type { Scene } from "../../../core/screen/scene.ts";
import {
  ACCENT,
  BOLD,
  INK,
  type Line,
  line,
  QUIET,
  type Span,
  span,
} from "../../../core/screen/styled.ts";
import { retold } from "../../../core/text/retold.ts";
import { count } from "../../../core/text/wording.ts";
import { aimingPrompt } from "../controls.ts";
import type { Pointing } from "../descent/controls.ts";
import { COLUMN_LETTERS } from "../descent/places.ts";
import { describePlace, describeStakes } from "../descent/reading.ts";
import type { DescentView } from "../view_types.ts";
import { MARKS } from "./marks.ts";
import { LOW, ROOMY, type Scale, tileAt } from "./tiles.ts";

const MOST_PANEL_WIDTH = 42;
/** What a box's frame and padding take across, and the rows' numbers. */
const [FRAME, MARGIN] = [4, 2];

const KEY = [
  [MARKS.faint, "one Otyugh, 2 steps off"],
  [MARKS.strong, "one next door, or several within 2"],
  [MARKS.draft, "a pit next door"],
  [MARKS.hoard, "extra gems"],
] as const;

export function drawDescent(draft: Pointing, scene: Scene<DescentView>, size: Size): Line[] {
  const { view } = scene;
  const scale = view.grid.rows * ROOMY.height < size.height ? ROOMY : LOW;
  const mapWidth = MARGIN + view.grid.columns * scale.width;
  const width = Math.min(MOST_PANEL_WIDTH, size.width - mapWidth - 1);
  const map = drawLevel(view, scene.canMove ? draft.cursor : null, scale);
  const height = Math.min(size.height, Math.max(map.length, 20));
  const who = scene.seat === null ? `${scene.names[0]}, level` : "Level";
  const lines = toHeight(
    panel(draft, scene, { width: width - FRAME, height: height - 2 }),
    height - 2,
  );
  const side = box(`${who} ${view.level} of ${view.levels}`, lines, width);
  return beside([centreBlock(map, { width: mapWidth, height }), side], 1);
}

function drawLevel(view: DescentView, cursor: number | null, scale: Scale): Line[] {
  const { rows, columns } = view.grid;
  const letters = [...COLUMN_LETTERS.slice(0, columns)];
  const waist = scale.height - 2;
  const lines = Array.from({ length: rows }).flatMap((_, row) => {
    const tiles = letters.map((_, col) => {
      const at = row * columns + col;
      const tile = scale.draw({ ...tileAt(view, at), marks: marksAt(view, at) });
      return tile.with(waist, bracketed(tile[waist], bracketsAt(view, cursor, at)));
    });
    return tiles[0].map((_, part) =>
      line(span(part === waist ? `${row + 1} ` : "  ", QUIET), ...tiles.map((tile) => tile[part]))
    );
  });
  return [line(span(letters.map((letter) => `    ${letter} `).join(""), QUIET)), ...lines];
}

/** Clues come before bones and gems, which give way when a place is crowded. */
function marksAt(view: DescentView, at: number): Span[] {
  const { places, struck, probes, marks } = view;
  const hoard = at === view.hoard ? [MARKS.hoard] : [];
  const usual = tileAt(view, at).marks;
  if (places[at]) {
    const stairs = at === view.stairsAt ? [MARKS.stairs] : [];
    const last: Span[] = [MARKS.dead, MARKS.gems, MARKS.start, MARKS.end];
    const clues = places[at].unseen ? [] : usual.filter((mark) => !last.includes(mark));
    const rest = usual.filter((mark) =>
      !clues.includes(mark) && mark !== MARKS.end && mark !== MARKS.start
    );
    return [...clues, ...stairs, ...rest];
  }
  if (struck[at]) return [MARKS[struck[at]], ...hoard];
  if (marks[at] || probes[at]) return [MARKS[marks[at] ?? "cleared"], ...hoard];
  return usual[0] === MARKS.rock && hoard.length > 0 ? hoard : [...usual, ...hoard];
}

function bracketsAt(
  { explanation }: DescentView,
  cursor: number | null,
  at: number,
): string | null {
  if (at === cursor) return "[]";
  return at === explanation?.way ? "><" : explanation?.clues.includes(at) ? "{}" : null;
}

/** The brackets take the place of a cave's walls. */
function bracketed(waist: Line, brackets: string | null): Line {
  const style = { ...ACCENT, inverse: true };
  return brackets
    ? waist.with(0, span(brackets[0], style)).with(4, span(brackets[1], style))
    : waist;
}

function panel(draft: Pointing, scene: Scene<DescentView>, { width, height }: Size): Line[] {
  const { view, seat } = scene;
  const quiver = span(count(view.arrows, "arrow"), view.arrows > 0 ? BOLD : { ink: INK.red });
  const stock = [
    line(MARKS.arrows, " ", quiver),
    line(span("Ö", { ink: INK.red }), ` ${count(view.otyughs, "Otyugh")}`),
    line(MARKS.gems, ` ${count(view.score, "point")}`),
    [],
  ];
  const news = wrap(
    retold(view.log.at(-1)?.text ?? "Find the stairs, under an Otyugh.", seat),
    width,
  );
  if (view.explanation) {
    const why = wrap(retold(view.explanation.text, seat), width, BOLD);
    return fitting(height, [stock, [...news, []], why, [
      [],
      line(span("{clue}  >safe way<", QUIET)),
    ]], 2);
  }
  const key = KEY.flatMap(([mark, means]) =>
    wrap(means, width - 2, QUIET).map((row, nth) => line(nth === 0 ? mark : " ", " ", row))
  );
  return fitting(height, [stock, [...news, []], focus(draft, scene, width), [[], ...key]], 0);
}

/** Leaves out the last block, and then up to `spare` of the first, until the rest fit. */
function fitting(height: number, blocks: readonly Line[][], spare: number): Line[] {
  const shorter = Array.from({ length: spare + 1 }, (_, first) => blocks.slice(first, -1));
  const choices = [blocks, ...shorter].map((some) => some.flat());
  return choices.find(({ length }) => length <= height) ?? choices[choices.length - 1];
}

function focus(
  { aiming, cursor }: Pointing,
  { view, canMove }: Scene<DescentView>,
  width: number,
): Line[] {
  if (view.fate) return [];
  const question = aimingPrompt(view, aiming) ??
    (view.stairs && cursor === null && describeStakes(view));
  if (question && canMove) return wrap(question, width, ACCENT);
  return wrap(describePlace(view, cursor ?? view.at), width, BOLD);
}
