// What is drawn in one place, and at its exits.
import type { VNode } from "preact";
import { crossesEdge, type Direction, DIRECTIONS } from "../../../src/games/dungeon/grid.ts";
import { isTunnel, neighbour, waysOf } from "../../../src/games/dungeon/grid.ts";
import type { DungeonView, Place } from "../../../src/games/dungeon/view_types.ts";
import { GEM_SPRITES, Sprite } from "./art.tsx";
import { CELL, pointOf, toward } from "./geometry.ts";

const WISPS = { faint: [-24], strong: [-30, -21, 29] };
/** Some caves have neither. */
const SCENERY = ["toadstools", "spires"] as const;

type Props = { view: DungeonView; at: number };

export function Spot({ view, at }: Props): VNode {
  const place = view.places[at];
  const { smell, draft, pit, otyugh, exits } = place;
  const scenery = !isTunnel(exits) && SCENERY[at % 7 % 3];
  const dead = otyugh === "dead";
  return (
    <g transform={`translate(${pointOf(view.grid, at)})`} class={otyugh}>
      {waysOf(exits).map((way) => <Doorway key={way} view={view} at={at} way={way} />)}
      {scenery && <Sprite name={scenery} x={at % 2 ? 21 : -21} y={-21} />}
      {smell && (!otyugh || dead) && <circle class={smell} r="46" fill="url(#reek)" />}
      {pit && <Sprite name="pit" />}
      <Loot {...place} />
      {otyugh && (
        <Sprite name={dead ? "bones" : "otyugh"} y={dead ? 20 : 0} size={dead ? 0.7 : 1.15} />
      )}
      {smell && WISPS[smell].map((x) => <Sprite key={x} name="stench" x={x} y={-6} />)}
      {draft && <Sprite name="draft" x={14} y={-30} />}
    </g>
  );
}

export function Loot({ gems, arrows, exits }: Place): VNode {
  const [x, y] = isTunnel(exits) ? [4, 5] : [19, 15];
  return (
    <>
      {GEM_SPRITES.map((name, kind) =>
        !!gems?.[kind] && (
          <Sprite key={name} name={name} x={kind * 9 - 25} y={10 + kind * 9} size={0.85} />
        )
      )}
      {arrows && <Sprite name="arrow" x={x} y={y} turn={-50} />}
      {arrows === 2 && <Sprite name="arrow" x={x + 4} y={y + 4} turn={-25} />}
    </>
  );
}

/** A portal where the passage wraps, and darkness where it leads to the unknown. */
function Doorway({ view, at, way }: Props & { way: Direction }): VNode {
  const next = neighbour(view.grid, at, way);
  const wraps = crossesEdge(view.grid, at, way);
  const unknown = !view.places[next];
  const turn = DIRECTIONS.indexOf(way) * 90;
  const [x, y] = toward(way, CELL);
  return (
    <>
      {unknown && <circle cx={x} cy={y} r="60" fill="url(#dark)" />}
      {unknown && <text x={x} y={y + 7}>{view.probes[next] === "wounded" ? "!" : "?"}</text>}
      {wraps && <Sprite name="portal" x={x * 0.6} y={y * 0.6} turn={turn} />}
    </>
  );
}
