// Draws one place of the terminal's map, at three sizes.
import {
  INK,
  type Line,
  line,
  QUIET,
  type Span,
  span,
  type Style,
} from "../../../core/screen/styled.ts";
import { crossesEdge, type Direction, DIRECTIONS, isTunnel, neighbour } from "../grid.ts";
import { OPPOSITE, placeAt, type Position } from "../grid.ts";
import { MARKS } from "./marks.ts";
import type { DungeonView, Place } from "../view_types.ts";

export type Scale = {
  readonly width: number;
  readonly height: number;
  readonly draw: (tile: Tile) => Line[];
};

type Tile = {
  readonly exits: string;
  readonly isCave: boolean;
  readonly ink: Style;
  /** The most important first. */
  readonly marks: readonly Span[];
  /** The line for an exit, or an arrowhead if it wraps, or else the wall. */
  readonly door: (way: Direction, open: string, shut?: string) => Span;
};

const WRAPS = { N: "▲", E: "►", S: "▼", W: "◄" } as const;
/** By the exits as bits: north 1, east 2, south 4, west 8. */
const JUNCTIONS = " ╵╶╰╷│╭├╴╯─┴╮┤┬┼";

const CENTRED: readonly Span[] = [MARKS.player, MARKS.pit];

export const ROOMY: Scale = { width: 6, height: 3, draw: roomy };
export const LOW: Scale = { width: 6, height: 2, draw: low };
export const TINY: Scale = { width: 2, height: 1, draw: tiny };

export function tileAt(view: DungeonView, at: number): Tile {
  const place: Place | undefined = view.places[at];
  const exits = place?.exits ?? "";
  const ink = at === view.at ? { ink: INK.accent } : place?.unseen ? QUIET : { ink: INK.gold };
  const inlets = place ? [] : inletsOf(view, at);
  // The low scales leave a passage north or west to the place beyond, even if that is unexplored.
  const doors = place ? [...exits] : inlets.filter((way) => way !== "W");
  const door = (way: Direction, open: string, shut: string = " "): Span =>
    doors.includes(way) && crossesEdge(view.grid, at, way)
      ? span(WRAPS[way], { ink: INK.purple })
      : span(doors.includes(way) ? open : shut, ink);
  const marks = place ? marksOf(view, at) : [inlets.length > 0 ? beckoning(view, at) : MARKS.rock];
  return { exits, isCave: exits !== "" && !isTunnel(exits), ink, marks, door };
}

/** The sides from which known passages lead in. */
function inletsOf({ grid, places }: DungeonView, at: number): Direction[] {
  return DIRECTIONS.filter((way) =>
    places[neighbour(grid, at, way)]?.exits.includes(OPPOSITE[way])
  );
}

function beckoning({ probes }: DungeonView, at: number): Span {
  return probes[at] === "wounded" ? { ...MARKS.wounded, text: "!" } : MARKS.unknown;
}

function marksOf({ places, grid, map, at: player }: DungeonView, at: number): Span[] {
  const { otyugh, pit, smell, draft, gems, arrows } = places[at];
  const isAt = (position?: Position): boolean =>
    !!position && placeAt(grid, position.row, position.col) === at;
  return [
    at === player && MARKS.player,
    isAt(map?.end) && MARKS.end,
    otyugh && MARKS[otyugh],
    pit && MARKS.pit,
    isAt(map?.start) && MARKS.start,
    smell && MARKS[smell],
    draft && MARKS.draft,
    arrows && MARKS.arrows,
    gems && MARKS.gems,
  ].flatMap((mark) => mark || []);
}

function roomy(tile: Tile): Line[] {
  const { exits, isCave, ink, door } = tile;
  const edge = (way: Direction, corners: string, gap: string): Line =>
    isCave
      ? line(span(`${corners[0]}─`, ink), door(way, gap, "─"), span(`─${corners[1]} `, ink))
      : upright(tile, way);
  const sides = [door("W", "┤", "│"), span(exits.includes("E") ? "├" : "│", ink)];
  return [edge("N", "╭╮", "┴"), waist(tile, sides), edge("S", "╰╯", "┬")];
}

function low(tile: Tile): Line[] {
  return [waist(tile, [span("(", tile.ink), span(")", tile.ink)]), upright(tile, "S")];
}

function tiny(tile: Tile): Line[] {
  const mark = tile.marks.find((each) => each !== MARKS.gems && each !== MARKS.arrows);
  return [line(mark ?? junction(tile), tile.door("E", "─"))];
}

function upright({ door }: Tile, way: Direction): Line {
  return line("  ", door(way, "│"), "   ");
}

/** The row with the marks. It ends with the passage to the next place east. */
function waist(tile: Tile, [westWall, eastWall]: readonly Span[]): Line {
  const { exits, isCave, ink, marks, door } = tile;
  // Small marks stand beside a tunnel's bend, so that its shape stays plain.
  const showsBend = isTunnel(exits) && marks.length < 3 && !CENTRED.includes(marks[0]);
  const [middle, left, right] = showsBend ? [junction(tile), ...marks] : marks;
  const floor = (way: Direction): Span => span(!isCave && exits.includes(way) ? "─" : " ", ink);
  return line(
    isCave ? westWall : door("W", "─"),
    left ?? floor("W"),
    middle ?? " ",
    right ?? floor("E"),
    isCave ? eastWall : floor("E"),
    door("E", "─"),
  );
}

function junction({ exits, ink }: Tile): Span {
  const bits = DIRECTIONS.reduce((sum, way, bit) => sum + (exits.includes(way) ? 1 << bit : 0), 0);
  return span(JUNCTIONS[bits], ink);
}
