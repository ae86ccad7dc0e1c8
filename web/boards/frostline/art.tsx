// The pictures. A hex is 40 wide and 34 tall, round the origin.
import type { VNode } from "preact";
import type { Kind } from "../../../src/games/frostline/legend.ts";
import { type Layer, Layers } from "../layers.tsx";

export const HEX = "M-19 0l9.5-16h19l9.5 16-9.5 16h-19z";

const [WOOD, STONE, SHADE, SNOW, FLAME] = ["#7a4f2c", "#b9b4ad", "#0003", "#fff", "#f2762e"];
const [GOLD, DARK, RED] = ["#ffd25e", "#33303a", "#cf3b32"];

function disc(x: number, y: number, wide: number, tall: number = wide): string {
  return `M${x - wide} ${y}a${wide} ${tall} 0 1 0 0-.01z`;
}

function pine(x: number, y: number): Layer[] {
  return [
    [WOOD, `M${x} ${y}v2`, 2],
    ["var(--pine)", `M${x} ${y}h-7l4-6h-2l5-10 5 10h-2l4 6z`],
    [SHADE, `M${x} ${y}v-16l5 10h-2l4 6z`],
  ];
}

function person(cloak: string, ...gear: Layer[]): Layer[] {
  return [
    SHADOW,
    [cloak, "M-7 9q0-11 3-14-2-7 4-10 6 3 4 10 3 3 3 14-7 3-14 0"],
    [SHADE, "M2-4q5 2 5 13l-5 1z"],
    ["#f7d3ae", disc(0, -8, 2.8)],
    ...gear,
  ];
}

const SHADOW: Layer = [SHADE, disc(0, 9, 10, 3.5)];
const WAVES: Layer = ["#fff8", "M-11-5q2 3 5 0 2 3 5 0M0 6q2 3 5 0 2 3 5 0", 1];
const PEAK: Layer[] = [
  ["#9996a3", "M-16 9l7-15 3 3 7-17 15 29q-16 6-32 0"],
  [SNOW, "M1-20l6 12-4-2-3 4-2-4-3 2z"],
  [SHADE, "M1-20l15 29-13 3 2-11-4-7z"],
];
const TOWER: Layer[] = [
  SHADOW,
  [STONE, "M-7 10l2-16-3-2v-4h16v4l-3 2 2 16z"],
  [SHADE, "M2 10v-22h6v4l-3 2 2 16zM-2 1v-5h2v5z"],
];
const FIRE: Layer[] = [
  [FLAME, "M0 5q-9-3-4-11l2 3q-1-6 3-10 0 5 4 9 3 7-5 9"],
  [GOLD, "M0 5q-5-3 0-9 5 6 0 9"],
];
const CAIRN: Layer[] = [
  SHADOW,
  [STONE, "M-9 10l4-11h10l4 11z"],
  [DARK, "M-9-6h18l-4 6h-10z"],
  [WOOD, "M-6-7l11-5M6-7l-11-5", 2.5],
];

const ART: Readonly<Record<Kind | "you" | "fire" | "heart" | "wood" | "flake", readonly Layer[]>> =
  {
    plain: [["#0002", "M-9 4l1 3 1-4M5-7l1 3 2-3", 1], ["#fffa", "M7 7h0M9 9h0M-5-8h0", 1.5]],
    stumps: [[WOOD, "M-7 2v3M6-5v3M4 7v3", 4], [GOLD, "M-7 1h0M6-6h0M4 6h0", 3]],
    forest: [...pine(1, -2), ...pine(-8, 7), ...pine(7, 10)],
    hill: [
      ["#0002", "M-5 1q9-22 19 0z"],
      ["var(--hill)", "M-15 8q10-26 23 0-11 4-23 0"],
      ["#0002", "M-4-5q7 1 12 13l-8 2q2-8-4-15"],
    ],
    river: [WAVES],
    lake: [WAVES],
    ice: [[SNOW, "M-11-3l7 2 4-7M-4-1l5 6 9-1", 1]],
    peak: PEAK,
    tunnel: [...PEAK, [DARK, "M-6 12q0-13 6-13t6 13z"]],
    bridge: [["#d9a566", "M-8-17h16v34h-16z"], [
      WOOD,
      "M-8-17v34M8-17v34M-8-10h16M-8-3h16M-8 4h16M-8 11h16",
      1.5,
    ]],
    coins: [SHADOW, ["#b07d17", disc(-3, 4, 6) + disc(3, 0, 6)], [GOLD, disc(-3, 3, 5)], [
      GOLD,
      disc(4, -1, 5),
    ], ["#b07d17", "M4-3v4", 1.5]],
    herbs: [[SNOW, disc(0, 1, 9)], [
      "#2f9e57",
      "M0 8q-9-2-7-9 6 1 7 9 1-8 7-9 2 7-7 9M0 3q-5-6 0-10 5 4 0 10",
    ]],
    thorns: [[
      "#5b2a48",
      "M-10 9q0-16 12-11M10 9q1-19-11-13M-1 9l2-8M-8 1l-4-2M-4-2l-2-5M9 1l4-2M5-4l2-5M1 4l3 1",
      2,
    ], [RED, "M-6 5h0M5 1h0M0-6h0", 3]],
    watchtower: [...TOWER, ["#3f63a8", "M-10-12l10-10 10 10z"]],
    waystone: [["#c9a0ff99", disc(0, 7, 13, 6)], ["#5b4a94", "M-6 9l-1-17 6-7 7 5 1 19z"], [
      "#bff",
      "M0-8l3 4-3 4-3-4zv13",
      1.3,
    ]],
    ruin: [SHADOW, ["#5d5966", "M-11 10v-21h15l-2 5h-7v16zM5 10v-11l6-3v14z", 1.5], [
      "#e8e2d6",
      "M-11 10v-21h15l-2 5h-7v16zM5 10v-11l6-3v14z",
    ], [
      SHADE,
      "M-7 10v-16h9v-1h-13v-1h15l-2 2h-7v16zM9 10v-13l2-1v14z",
    ]],
    trader: [
      SHADOW,
      [SNOW, "M0-14l13 23h-26z"],
      ["#a3389b", "M0-14l8 23h5zl-8 23h-5zv-6l7 2-7 3"],
      [
        DARK,
        "M0-3l4 12h-8z",
      ],
      [GOLD, disc(9, 8, 3)],
    ],
    ferryman: person("#2a6fb0", [WOOD, "M-13 5h26l-5 7h-16z"], [WOOD, "M10-15l-3 20", 1.5]),
    traveller: person("#e9b44c", [WOOD, "M-9-12v21", 1.5], [SNOW, disc(7, 0, 3.5)]),
    you: person(RED, [SNOW, "M-4-4q4 3 8 0l4 5", 2], [DARK, "M-8-1v3", 1], [
      GOLD,
      disc(-8, 4, 2.5),
    ]),
    beacon: CAIRN,
    blaze: CAIRN,
    campfire: [[WOOD, "M-6 8l12-4M6 8l-12-4", 3], ...FIRE],
    fire: FIRE,
    heart: [[RED, "M0 9c-19-12-6-23 0-14 6-9 19 2 0 14"]],
    wood: [[WOOD, "M-5 4l11-8", 10], ["#e8c48f", disc(-5, 4, 4)]],
    flake: [["#3a9bd9", "M0-9v18M-8-5l16 10M8-5l-16 10", 2.5]],
    wolf: [SHADOW, [DARK, "M0 10l-11-9 2-15 6 6h6l6-6 2 15z"], ["#ddd", "M0 10l-6-5 6-5 6 5z"], [
      GOLD,
      "M-6-3l3 1M6-3l-3 1",
      1.5,
    ], [DARK, disc(0, 6, 2)]],
  };

export type Subject = keyof typeof ART;

export function Picture({ of }: { of: Subject }): VNode {
  return <Layers of={ART[of]} />;
}

/** A picture on its own, beside words that say the same. */
export function Emblem({ of }: { of: Subject }): VNode {
  return (
    <svg viewBox="-13 -15 26 27" aria-hidden="true">
      <Picture of={of} />
    </svg>
  );
}
