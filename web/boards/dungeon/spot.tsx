// What is drawn in one place, and at its exits.
import type { VNode } from "preact";
import { crossesEdge, type Direction, DIRECTIONS } from "../../../src/games/dungeon/grid.ts";
import { isTunnel, neighbour, waysOf } from "../../../src/games/dungeon/grid.ts";
import type { DungeonView, Place } from "../../../src/games/dungeon/view_types.ts";
import { GEM_SPRITES, Sprite } from "./art.tsx";
import { CELL, pointOf, toward } from "./geometry.ts";

const WISPS = { faint: [-22], strong: [-26, -15, 25] };

type Props = { view: DungeonView; at: number };

export function Spot({ view, at }: Props): VNode {
  const place = view.places[at];
  const { smell, draft, pit, otyugh, exits } = place;
  return (
    <g transform={`translate(${pointOf(view.grid, at)})`} class={otyugh}>
      {waysOf(exits).map((way) => <Doorway key={way} view={view} at={at} way={way} />)}
      {smell && <circle class={smell} r="46" fill="url(#reek)" />}
      {pit && <Sprite name="pit" />}
      <Loot {...place} />
      {otyugh && <Sprite name={otyugh === "dead" ? "bones" : "otyugh"} />}
      {smell && WISPS[smell].map((x) => <Sprite key={x} name="stench" x={x} y={-16} />)}
      {draft && <Sprite name="draft" x={14} y={-30} />}
    </g>
  );
}

function Loot({ gems, arrows, exits }: Place): VNode {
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
  const [x, y] = toward(way, CELL * 0.6);
  return (
    <>
      {(wraps || !view.places[next]) && (
        <circle cx={x * 1.6} cy={y * 1.6} r="56" fill="url(#dark)" />
      )}
      {wraps && <Sprite name="portal" x={x} y={y} turn={DIRECTIONS.indexOf(way) * 90 - 90} />}
      {!view.places[next] && (
        <text x={x * 1.4} y={y * 1.4 + 7}>{view.probes[next] === "wounded" ? "!" : "?"}</text>
      )}
    </>
  );
}
