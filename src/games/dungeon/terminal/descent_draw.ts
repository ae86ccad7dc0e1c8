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
import {
  describePlace,
  describeStairs,
  describeStakes,
  latestNews,
  MEANINGS,
} from "../descent/reading.ts";
import type { DescentView } from "../view_types.ts";
import { marked, MARKS, quiverLine } from "./marks.ts";
import { LOW, ROOMY, type Scale, tileAt } from "./tiles.ts";

const MOST_PANEL_WIDTH = 42;
/** What a box's frame and padding take across, and the rows' numbers. */
const [FRAME, MARGIN] = [4, 2];

const KEY = [
  ...MEANINGS.map(([clue, means]) => [MARKS[clue], means] as const),
  [MARKS.hoard, "extra gems"] as const,
];

export function drawDescent(draft: Pointing, scene: Scene<DescentView>, size: Size): Line[] {
  const { view } = scene;
  const scale = view.grid.rows * ROOMY.height < size.height ? ROOMY : LOW;
  const mapWidth = MARGIN + view.grid.columns * scale.width;
  const width = Math.min(MOST_PANEL_WIDTH, size.width - mapWidth - 1);
  const map = drawLevel(view, scene.canMove ? draft.cursor : null, scale);
  const height = Math.min(size.height, Math.max(map.length, 20));
  const who = scene.seat === null ? `${scene.names[0]}, level` : "Level";
  const inner = { width: width - FRAME, height: height - 2 };
  const lines = toHeight(panel(draft, scene, inner), inner.height);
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
      const tile = tileAt(view, at);
      const drawn = scale.draw({ ...tile, marks: marksAt(view, at, tile.marks) });
      return drawn.with(waist, bracketed(drawn[waist], bracketsAt(view, cursor, at)));
    });
    return tiles[0].map((_, part) =>
      line(span(part === waist ? `${row + 1} ` : "  ", QUIET), ...tiles.map((tile) => tile[part]))
    );
  });
  return [line(span(letters.map((letter) => `    ${letter} `).join(""), QUIET)), ...lines];
}

/** Clues come before bones and gems, which give way when a place is crowded. */
function marksAt(view: DescentView, at: number, usual: readonly Span[]): Span[] {
  const { places, struck, probes, marks } = view;
  const hoard = at === view.hoard ? [MARKS.hoard] : [];
  if (places[at]) {
    const stairs = at === view.stairsAt ? [MARKS.stairs] : [];
    const shown = usual.filter((mark) => mark !== MARKS.start && mark !== MARKS.end);
    const isClue = (mark: Span): boolean =>
      !places[at].unseen && mark !== MARKS.dead && mark !== MARKS.gems;
    const [clues, rest] = [shown.filter(isClue), shown.filter((mark) => !isClue(mark))];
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
  const stock = [
    quiverLine(view.arrows),
    line(span("Ö", { ink: INK.red }), ` ${count(view.otyughs, "Otyugh")}`),
    line(MARKS.gems, ` ${count(view.score, "point")}`),
    [],
  ];
  const news = [...wrap(retold(latestNews(view), seat), width), []];
  if (view.explanation) {
    const why = wrap(retold(view.explanation.text, seat), width, BOLD);
    const key = line(span("{clue}  >safe way<", QUIET));
    return fitting(height, [stock, news, why, [[], key]], 2);
  }
  const key = KEY.flatMap(([mark, means]) => marked(mark, means, width, QUIET));
  return fitting(height, [stock, news, focus(draft, scene, width), [[], ...key]], 0);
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
  const stairs = cursor === null ? describeStairs(view) : undefined;
  return wrap(stairs ?? describePlace(view, cursor ?? view.at), width, BOLD);
}
