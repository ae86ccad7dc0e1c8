// How the big screen draws one racer. The whole room sees it, so it shows only what rivals know.
import type { VNode } from "preact";
import type { Lane } from "../../src/core/game.ts";
import type { Json } from "../../src/core/json.ts";

export type RacerProps<Glance = Json, View = Json> = Omit<Lane, "glance"> & {
  readonly glance: Glance;
  /** The spectators' view. With open boards it holds secrets. */
  readonly view: View;
  readonly seat: number;
  /** The picture is an SVG this wide and 100 high. */
  readonly width: number;
};

export interface Racer<Glance = Json, View = Json> {
  /** The width over the height that suits the picture. */
  readonly shape: number;
  Draw(props: RacerProps<Glance, View>): VNode;
}

/** For a game that draws nothing of its own. */
export const PLAIN_RACER: Racer = {
  shape: 6,
  Draw: ({ progress, width }) => (
    <>
      <path d={`M40 50H${width - 40}`} stroke="var(--well)" stroke-width="12" />
      <g style={movedTo(40 + progress * (width - 80), 50)}>
        <circle r="26" fill="var(--gold)" />
      </g>
    </>
  ),
};

/** A style that glides from one place to the next. */
export function movedTo(x: number, y: number, scale: number = 1): { transform: string } {
  return { transform: `translate(${x}px,${y}px) scale(${scale})` };
}
