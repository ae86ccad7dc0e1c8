// The dungeon as far as it is known: close up around one place, or all of it.
import type { VNode } from "preact";
import type { Position } from "../../../src/games/dungeon/grid.ts";
import type { DungeonView } from "../../../src/games/dungeon/view_types.ts";
import { Paints, Sprite } from "./art.tsx";
import { CELL, flightPath, type Point, pointOf, skeleton } from "./geometry.ts";
import { Spot } from "./spot.tsx";

/** A close-up shows this many units across, and draws this many places to each side. */
const CLOSE_UP = 420;
const REACH = 6;
/** With more places than this in sight, boulders and loot are too small to be worth drawing. */
const MOST_DETAILED = 700;
const CRIES = { missed: "Miss", wounded: "Wounded!", killed: "Slain!" };
const STRATA = ["boulders", "stones", "wall", "floor"];

/** With no `focus`, the whole dungeon is shown. */
export function Map({ view, focus }: { view: DungeonView; focus: Position | null }): VNode {
  const { grid, places } = view;
  const [width, height] = focus ? [CLOSE_UP, CLOSE_UP] : [grid.columns, grid.rows].map(withMargin);
  const middle = focus ?? { col: (grid.columns - 1) / 2, row: (grid.rows - 1) / 2 };
  const [x, y] = [middle.col * CELL, middle.row * CELL];
  const inSight = ([left, top]: Point): boolean =>
    !focus || Math.max(Math.abs(left - x), Math.abs(top - y)) <= REACH * CELL;
  const shown = Object.keys(places).map(Number).filter((at) => inSight(pointOf(grid, at)));
  const detailed = shown.length <= MOST_DETAILED;
  const spots = shown.filter((at) => detailed || places[at].otyugh || places[at].pit);
  return (
    <svg viewBox={`${-width / 2} ${-height / 2} ${width} ${height}`} aria-hidden="true">
      <Paints />
      <g class="glide" style={placed([-x, -y])}>
        <Rock view={view} shown={shown} detailed={detailed} />
        <Landmarks view={view} />
        {spots.map((at) => <Spot key={at} view={view} at={at} />)}
        <Action view={view} />
      </g>
    </svg>
  );
}

function withMargin(places: number): number {
  return (places + 0.5) * CELL;
}

function placed([x, y]: Point): { translate: string } {
  return { translate: `${x}px ${y}px` };
}

type RockProps = { view: DungeonView; shown: readonly number[]; detailed: boolean };

function Rock({ view: { grid, places }, shown, detailed }: RockProps): VNode {
  const outline = (some: readonly number[]): string =>
    some.map((at) => skeleton(grid, at, places[at])).join("");
  const all = outline(shown);
  const explored = outline(shown.filter((at) => !places[at].unseen));
  const size = { width: grid.columns * CELL, height: grid.rows * CELL };
  return (
    <>
      <rect class="bounds" x={-CELL / 2} y={-CELL / 2} rx="20" {...size} />
      {STRATA.slice(detailed ? 0 : -1).map((name) => <path key={name} class={name} d={all} />)}
      <path class="floor lit" d={explored} />
      <path class="floor worn" d={explored} />
      <rect x={-CELL / 2} y={-CELL / 2} fill="url(#cracks)" {...size} />
    </>
  );
}

function Landmarks({ view: { map } }: { view: DungeonView }): VNode | null {
  return map && (
    <>
      <circle cx={map.end.col * CELL} cy={map.end.row * CELL} r="50" fill="url(#day)" />
      <text x={map.end.col * CELL} y={map.end.row * CELL - 38} class="sign">Way out</text>
      <text x={map.start.col * CELL} y={map.start.row * CELL - 38} class="sign">Start</text>
    </>
  );
}

/** The player, and the last arrow's flight. */
function Action({ view: { grid, at, shot, turn } }: { view: DungeonView }): VNode {
  const flight = shot && flightPath(grid, at, shot.path);
  return (
    <>
      {flight && (
        <g key={turn}>
          <path class={`trace ${shot.hit}`} d={flight} />
          <g class="flying" style={{ offsetPath: `path("${flight}")` }}>
            <Sprite name="arrow" size={1.4} />
          </g>
        </g>
      )}
      <g class="glide" style={placed(pointOf(grid, at))}>
        <Sprite name="hero" size={1.1} />
        {shot && <text key={turn} y="-34" class="sign cry">{CRIES[shot.hit]}</text>}
      </g>
    </>
  );
}
