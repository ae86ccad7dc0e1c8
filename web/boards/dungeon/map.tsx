// The dungeon as far as it is known: close up around one place, or all of it.
import type { VNode } from "preact";
import type { Position } from "../../../src/games/dungeon/grid.ts";
import type { DungeonView } from "../../../src/games/dungeon/view_types.ts";
import { Paints, Sprite } from "./art.tsx";
import { CELL, flightPath, frameAround, type Point, pointOf, skeleton } from "./geometry.ts";
import { Spot } from "./spot.tsx";

/** A close-up shows this many units across, and draws this many places to each side. */
const CLOSE_UP = 420;
const REACH = 6;
/** With more places than this in sight, boulders and loot are too small to be worth drawing. */
const MOST_DETAILED = 700;
const CRIES = { missed: "Miss", wounded: "Wounded!", killed: "Slain!" };
const STRATA = ["boulders", "stones", "wall", "floor"];

type MapProps = { view: DungeonView; focus: Position | null; who: string };

/** With no `focus`, all that is known is shown. */
export function Map({ view, focus, who }: MapProps): VNode {
  const { grid, places } = view;
  const known = Object.keys(places).map(Number);
  const { x, y, width, height } = focus
    ? { x: focus.col * CELL, y: focus.row * CELL, width: CLOSE_UP, height: CLOSE_UP }
    : frameAround(known.map((at) => pointOf(grid, at)));
  const inSight = ([left, top]: Point): boolean =>
    !focus || Math.max(Math.abs(left - x), Math.abs(top - y)) <= REACH * CELL;
  const shown = known.filter((at) => inSight(pointOf(grid, at)));
  const detailed = shown.length <= MOST_DETAILED;
  const spots = shown.filter((at) => detailed || places[at].otyugh || places[at].pit);
  // Signs stay legible however far out the map is.
  const signSize = `${Math.max(20, width / 34, height / 34)}px`;
  return (
    <svg viewBox={`${-width / 2} ${-height / 2} ${width} ${height}`} aria-hidden="true">
      <Paints />
      <g class="glide" style={{ ...placed([-x, -y]), fontSize: signSize }}>
        <Rock view={view} shown={shown} detailed={detailed} />
        {view.map && <circle {...centreOf(view.map.end)} r="50" fill="url(#day)" />}
        {spots.map((at) => <Spot key={at} view={view} at={at} />)}
        <Action view={view} />
        {view.map && <Sign at={view.map.start} text="Start" />}
        {view.map && <Sign at={view.map.end} text="Way out" />}
        {!view.map && !focus && <Sign at={view.here} text={who} />}
      </g>
    </svg>
  );
}

function centreOf({ row, col }: Position): { cx: number; cy: number } {
  return { cx: col * CELL, cy: row * CELL };
}

function placed([x, y]: Point): { transform: string } {
  return { transform: `translate(${x}px, ${y}px)` };
}

type RockProps = { view: DungeonView; shown: readonly number[]; detailed: boolean };

export function Rock({ view: { grid, places }, shown, detailed }: RockProps): VNode {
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

function Sign({ at: { row, col }, text }: { at: Position; text: string }): VNode {
  return <text class="sign" x={col * CELL} y={row * CELL - 42}>{text}</text>;
}

/** The player, and the last arrow's flight. */
export function Action({ view: { grid, at, shot, turn } }: { view: DungeonView }): VNode {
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
