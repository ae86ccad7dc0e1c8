// The figures beside the picture say all that it does, so screen readers skip it.
import type { VNode } from "preact";
import {
  gallowsStage,
  type HangmanScene,
  isSolved,
  showsGallows,
} from "../../../src/games/hangman/reading.ts";
import type { HangmanView } from "../../../src/games/hangman/view_types.ts";

const GALLOWS = [
  "M-70 184H70",
  "M-45 184V20",
  "M-45 20h80M-45 50l30-30",
  "M30 20v28",
  "M30 48a15 15 0 1 0 .1 0",
  "M30 78v45",
  "M30 88 8 108",
  "m30 88 22 20",
  "m30 123-18 32",
  "m30 123 18 32",
];
const CLOUDS = "M-92 130a10 10 0 0 1 10-12 14 14 0 0 1 27 2 8 8 0 0 1 8 10z" +
  "M48 116a9 9 0 0 1 9-11 12 12 0 0 1 23 2 7 7 0 0 1 7 9z";
const POND = "M-100 178q12-7 25 0t25 0 25 0 25 0 25 0 25 0 25 0 25 0v22h-200";
const RING = "M-45 177q27 12 54 0";
/** In radians. Turning by it again and again packs any number of balloons evenly. */
const GOLDEN_ANGLE = 2.4;

export function Picture(scene: HangmanScene): VNode {
  return (
    <svg viewBox="-100 0 200 200" aria-hidden="true">
      {showsGallows(scene)
        ? GALLOWS.slice(0, gallowsStage(scene.view)).map((d) => (
          <path
            key={d}
            class="stage"
            d={d}
          />
        ))
        : <Flight {...scene.view} />}
    </svg>
  );
}

/** A cat hangs from the balloons, and sinks into a swimming ring as they pop. */
function Flight(view: HangmanView): VNode {
  const { tries, triesLeft } = view;
  const drop = isSolved(view) ? 0 : triesLeft ? 24 - 24 * triesLeft / tries : 43;
  return (
    <>
      <path fill="#fff8" d={CLOUDS} />
      <g class="flight" style={{ transform: `translateY(${drop}px)` }}>
        {Array.from({ length: tries }, (_, at) => tethered(at, view)).reverse()}
        <Cat happy={isSolved(view)} worried={triesLeft <= tries / 3} />
      </g>
      <path fill="#4aa3d8" d={POND} />
      <path class="ring" stroke="#fff" d={RING} />
      <path class="ring" stroke="#e8604f" stroke-dasharray="11" stroke-linecap="butt" d={RING} />
    </>
  );
}

/** The outermost have the highest numbers, and so pop first. */
function tethered(at: number, { tries, triesLeft }: HangmanView): VNode {
  const spread = Math.sqrt(at / Math.max(tries, 6));
  const x = 66 * spread * Math.cos(at * GOLDEN_ANGLE);
  const y = 46 + 29 * spread * Math.sin(at * GOLDEN_ANGLE);
  return (
    <g key={at} class={at < triesLeft ? "" : "popped"} style={{ transformOrigin: `${x}px ${y}px` }}>
      <path d={`M0 100Q${x} 88 ${x} ${y + 22}`} />
      <Balloon x={x} y={y} hue={25 + at * 57} />
    </g>
  );
}

export function Balloon({ x, y, hue }: Record<"x" | "y" | "hue", number>): VNode {
  return (
    <g transform={`translate(${x} ${y})`}>
      <path fill={`hsl(${hue - 20}, 64%, 60%)`} d="M0 19C-22 8-19-16 0-16S22 8 0 19l3 4h-6z" />
      <path fill="#fff9" d="M-10-1q-1-9 7-11-4 5-7 11" />
    </g>
  );
}

export function Cat({ happy, worried }: { happy: boolean; worried: boolean }): VNode {
  const eyes = happy ? "M-26 116l2-2 2 2m7 0 2-2 2 2" : "M-24 114v2m11 0v-2";
  const mouth = worried && !happy ? "M-21 123q2.5-4 5 0" : "M-23 121q2 3 4.5 0 2.5 3 4.5 0";
  return (
    <g class="cat">
      <path d="M-12 131Q2 122 0 101M-22 140v12m9 0v-12M-24 142q-14 3-13-9" />
      <path fill="#f0a44c" d="M-31 111v-12l9 6h7l9-6v12q5 12-5 17 6 19-7 19t-8-19q-10-5-5-17" />
      <path d={eyes + mouth} />
    </g>
  );
}
