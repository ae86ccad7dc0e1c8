// The sprites. Each is drawn around its own middle, for a place 100 units across.
import type { VNode } from "preact";
import { type Layer, Layers } from "../layers.tsx";

const gem = (colour: string, outline: string): Layer[] => [
  ["#201", outline, 2],
  [colour, outline],
  ["#fff8", "M-7-2l4-4 3 4 3-4 4 4z"],
  ["#0003", "M0-2h7l-7 9z"],
];

const SPRITES = {
  otyugh: [
    ["#0005", "M-16 25h32", 9],
    ["#4f4626", "M-11 12l-5 11M11 12l5 11M0 14v11", 8],
    ["#6b6a30", "M-14 0q-17-2-11-17M14 0q17-2 11-17M0-8q-5-8 0-16", 5],
    ["#c2556f", "M-26-13q-9-11 3-19q7 10-3 19M26-13q9-11-3-19q-7 10 3 19"],
    ["#7f8238", "M-21 7c-2-28 44-28 42 0c0 18-42 18-42 0"],
    ["#b4b45e", "M-12-6h0M9-8h0M15-3h0M-4-10h0", 3],
    ["#380812", "M-15 2q15-9 30 0q-1 14-15 14t-15-14"],
    ["#fff4d6", "M-14 2l3 5 2-7 4 6 2-8 3 7 3-7 2 8 4-6 2 7 3-5q-14-9-28 0"],
    ["#fff4d6", "M-9 14l2-5 3 6 4-5 4 5 3-6 2 5q-9 4-18 0"],
    ["#ffe14d", "M-4-23h0M4-23h0M0-29h0", 7],
    ["#201", "M-4-24v2M4-24v2M0-30v2", 2],
  ],
  bones: [
    ["#e8dcc0", "M-22 8h40M-12-2q-7 10 0 20M-3-4q-7 12 0 24M6-2q-7 10 0 20", 3],
    ["#e8dcc0", "M20 7h3", 13],
    ["#201", "M22 4h0M22 10h0", 3],
  ],
  hero: [
    ["#0005", "M-7 18h14", 7],
    ["#42260f", "M-4 12v6M4 12v6M7 4l9-14M-12-9q-11 12 0 23", 3],
    ["#fff4d6", "M-12-9v23", 0.7],
    ["#17606e", "M-11 14q1-16 4-19q-5-15 9-18q9 9 5 18q3 3 4 19q-11 4-22 0"],
    ["#f6c99a", "M0-10h0", 10],
    ["#201", "M-2-10h0M2-10h0", 1.7],
    ["#e0532f", "M-6-4q6 3 12 0M-4-3l-1 7", 3],
    ["#ff8a2a", "M16-9q-9-4 2-17q7 14-2 17"],
    ["#fff3a8", "M16-10q-4-3 1-9q3 7-1 9"],
  ],
  pit: [
    ["#4a3626", "M-24-4l9-14 17-4 17 8 5 15-7 16-19 5-17-9z"],
    ["#201620", "M0 1h0", 36],
    ["#000", "M0 5h0", 27],
  ],
  diamond: gem("#d8f6ff", "M-8-2l4-5h8l4 5-8 10z"),
  ruby: gem("#f0294f", "M-7-3l4-4h6l4 4v6l-4 4h-6l-4-4z"),
  sapphire: gem("#3f7dff", "M0-9l7 7-7 10-7-10z"),
  arrow: [
    ["#201", "M-11 0h21", 4],
    ["#e9b44c", "M-11 0h21", 2],
    ["#fff", "M7-4l8 4-8 4z"],
    ["#e0532f", "M-15-4h6l4 4-4 4h-6l3-4z"],
  ],
  stench: [["#c4f24c", "M0 9c-9-6 8-10 0-18", 3]],
  draft: [["#c9eeff", "M-12-3h16a4 4 0 1 0-4-5M-15 2h26a4 4 0 1 1-4 5M-8 7h8", 2.4]],
  toadstools: [
    ["#3ff0d022", "M2-3h0", 24],
    ["#d8f6ff", "M0 3v-7M7 5v-4", 2],
    ["#3fd8c0", "M-6-3q6-12 12 0zM3 2q4-8 8 0z"],
  ],
  spires: [["#2d2638", "M-9 6l5-19 4 12 4-7 5 14z"], ["#776a88", "M-9 6l5-19v19zM1 6l3-14v14z"]],
  stairs: [
    ["#fff3a8", "M-19-19h38v38h-38z"],
    ["#20161e", "M-16-16h32v32h-32z"],
    ["#e9b44c", "M-16-9h10v9h10v9h10v7h-30z"],
  ],
  portal: [["#7a3fd0aa", "M-9 0h18", 24], ["#ead6ff", "M-7 7l7-6 7 6M-7 0l7-6 7 6", 2.5]],
} as const satisfies Record<string, readonly Layer[]>;

export type SpriteName = keyof typeof SPRITES;
export const GEM_SPRITES = ["diamond", "ruby", "sapphire"] as const;

type SpriteProps = { name: SpriteName; x?: number; y?: number; turn?: number; size?: number };

export function Sprite({ name, x = 0, y = 0, turn = 0, size = 1 }: SpriteProps): VNode {
  return (
    <g transform={`translate(${x} ${y})rotate(${turn})scale(${size})`} stroke-linecap="round">
      <g class={name}>
        <Layers of={SPRITES[name]} />
      </g>
    </g>
  );
}

/** A sprite as large as a letter, for use in text. */
export function Badge({ name }: { name: SpriteName }): VNode {
  return (
    <svg viewBox="-12 -12 24 24" role="img" aria-label={name}>
      <Sprite name={name} turn={name === "arrow" ? -45 : 0} />
    </svg>
  );
}

/** Flagstones whose edges meet when the tile repeats. */
const CRACKS = "M0 8l13 3 6-11M13 11l2 13-15 6M15 24l15 3 6-14-17-13M36 13l13-4 11-1M49 9l-4-9" +
  "M30 27l3 11-14 10M33 38l12 10M30 27l19-3 11 6M49 24V9M15 24l-6 16 10 8M45 48l6-11 9-7";
const GLOWS = { dark: "#120f18", reek: "#2fb83c99", day: "#fff3a8" };

export function Paints(): VNode {
  return (
    <defs>
      {Object.entries(GLOWS).map(([id, colour]) => (
        <radialGradient key={id} id={id}>
          <stop offset=".55" stop-color={colour} />
          <stop offset="1" stop-color={colour} stop-opacity="0" />
        </radialGradient>
      ))}
      <pattern id="cracks" width="60" height="48" patternUnits="userSpaceOnUse" fill="none">
        <path d={CRACKS} stroke="#120f1855" />
        <path d={CRACKS} stroke="#ffffff0a" transform="translate(.6 1)" />
      </pattern>
    </defs>
  );
}
