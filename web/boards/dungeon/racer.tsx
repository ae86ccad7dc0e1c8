import type { VNode } from "preact";
import type { Fate } from "../../../src/games/dungeon/view_types.ts";
import { movedTo, type Racer, type RacerProps } from "../racer.tsx";
import { GEM_SPRITES, Sprite } from "./art.tsx";

type Glance = { readonly fate: Fate | null; readonly gems: number; readonly kills: number };

export const dungeonRacer: Racer<Glance> = { shape: 3, Draw };

/** A tunnel that is no part of the map: it shows how much ground was covered, and not where. */
function Draw(
  { glance: { fate, gems, kills }, progress, finished, width }: RacerProps<Glance>,
): VNode {
  const teeth = Math.ceil(width / 56);
  const roof = `M0 0v10${"l9 3 5 12 6-14 14 2 4 7 5-9 13-1".repeat(teeth)}V0z`;
  const floor = `M0 100V88${"l18-2 12 3 8-6 4 6 14-1".repeat(teeth)}V100z`;
  const haul = [
    ...Array.from({ length: kills }, () => "bones" as const),
    ...Array.from({ length: gems }, (_, at) => GEM_SPRITES[at % GEM_SPRITES.length]),
  ].slice(0, (width - 50) / 17);
  return (
    <>
      <rect width={width} height="100" fill={finished ? "#7a6248" : "#352d42"} />
      <path fill="#fff3a8" d={`M${width - 58} 90V52a19 24 0 0 1 38 0v38z`} opacity=".8" />
      <g style={movedTo(34 + Math.sqrt(progress) * (width - 76), 60)}>
        {[62, 46, 32].map((r) => <circle key={r} r={r} fill="#ffc46b22" />)}
        {fate === "fell" ? <Sprite name="pit" y={12} size={1.7} /> : (
          <g class="tv-bob">
            <Sprite name={fate === "eaten" ? "otyugh" : "hero"} size={1.6} />
          </g>
        )}
      </g>
      <path fill="#17121f" d={roof + floor} />
      {haul.map((name, at) => <Sprite key={at} name={name} x={18 + at * 17} y={18} />)}
    </>
  );
}
