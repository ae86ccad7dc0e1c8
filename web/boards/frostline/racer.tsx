import type { VNode } from "preact";
import type { Ending } from "../../../src/games/frostline/view_types.ts";
import { movedTo, type Racer, type RacerProps } from "../racer.tsx";
import { Picture } from "./art.tsx";

type Glance = {
  /** How far the frost has come, measured like progress. */
  readonly frost: number | null;
  readonly ending: Ending | null;
};

export const frostlineRacer: Racer<Glance> = { shape: 5, Draw };

function Draw({ glance: { frost, ending }, progress, finished, width }: RacerProps<Glance>): VNode {
  const along = (share: number): number => 80 + share * (width - 170);
  const front = `H0${"l16 12.5-16 12.5".repeat(4)}`;
  return (
    <>
      <Land width={width} sky={finished ? "#f0b866" : "#4f7d9e"} />
      <g style={movedTo(width - 36, 60, 2.6)}>
        <Picture of="beacon" />
        <g style={movedTo(0, -9, finished ? 1.2 : 0)}>
          <Picture of="fire" />
        </g>
      </g>
      <g style={movedTo(along(progress), 56, 3.1)}>
        <Picture of={ending === "frozen" ? "flake" : "you"} />
      </g>
      {frost !== null && (
        <g style={movedTo(Math.max(8, along(frost) - 20), 0)}>
          <path fill="#e8f6ffdd" d={`M${-width} 0${front}H${-width}z`} />
        </g>
      )}
    </>
  );
}

/** Scenery, the same in every match. */
function Land({ width, sky }: { width: number; sky: string }): VNode {
  const pines = Array.from(
    { length: width / 110 },
    (_, at) => (
      <g key={at} style={movedTo(50 + at * 104, 44 + at % 3 * 8, 1.7)}>
        <Picture of="forest" />
      </g>
    ),
  );
  return (
    <g style={{ "--pine": "#256640" }}>
      <rect width={width} height="100" fill={sky} />
      <path fill="#5f9460" d={`M0 100V60${"q40-34 90-6t80 6".repeat(width / 170 + 1)}V100z`} />
      {pines}
      <path fill="#d9c47e" d={`M0 82H${width}V100H0`} />
    </g>
  );
}
