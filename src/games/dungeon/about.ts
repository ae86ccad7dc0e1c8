import type { About } from "../../core/game.ts";
import type { OptionSpecs, ValuesOf } from "../../core/options.ts";
import { daily, seed } from "../../core/shared_options.ts";

const number = { kind: "number", positional: true } as const;

const options = {
  descent: {
    kind: "switch",
    default: false,
    label: "The descent",
    help: "five levels with few arrows, won by crossing the clues",
  },
  rows: { ...number, default: 6, min: 2, max: 100, label: "Rows", help: "north to south" },
  columns: { ...number, default: 8, min: 2, max: 100, label: "Columns", help: "west to east" },
  wrap: {
    kind: "switch",
    positional: true,
    default: false,
    label: "Wrap",
    help: "passages may leave one side and enter the opposite one",
  },
  interconnectivity: {
    ...number,
    default: 4,
    min: 0,
    max: 10_001,
    label: "Interconnectivity",
    help: "extra passages, each of which makes a loop",
  },
  treasure: {
    ...number,
    default: 0.3,
    min: 0.2,
    max: 1,
    step: 0.1,
    label: "Treasure",
    help: "the share of caves with gems, and of places with arrows",
  },
  monsters: {
    ...number,
    default: 3,
    min: 1,
    max: 9_999,
    label: "Otyughs",
    help: "monsters, one of which guards the way out",
  },
  pits: { ...number, default: 2, min: 0, max: 9_994, label: "Pits", help: "one fall is the end" },
  classic: {
    kind: "switch",
    default: false,
    label: "Classic",
    help: "no drafts, and no promise that reasoning wins",
  },
  daily,
  seed,
} as const satisfies OptionSpecs;

export type DungeonOptions = ValuesOf<typeof options>;
export type Settings = Omit<DungeonOptions, "descent" | "classic" | "daily" | "seed">;

export const PRESETS: Readonly<Record<string, Settings>> = {
  small: {
    rows: 5,
    columns: 5,
    wrap: false,
    interconnectivity: 2,
    treasure: 0.3,
    monsters: 2,
    pits: 1,
  },
  medium: {
    rows: 6,
    columns: 8,
    wrap: false,
    interconnectivity: 4,
    treasure: 0.3,
    monsters: 3,
    pits: 2,
  },
  large: {
    rows: 12,
    columns: 16,
    wrap: true,
    interconnectivity: 24,
    treasure: 0.2,
    monsters: 10,
    pits: 6,
  },
};

/** It deals its own levels, so choosing it puts every setting back. */
const DESCENT = { ...PRESETS.medium, classic: false, descent: true };

export const about: About = {
  id: "dungeon",
  title: "Dungeon",
  blurb: "Hunt the Otyugh through dark caves, by smell",
  rules: [
    "Find the way out, or the stairs, under an Otyugh. Two hits kill one. A healthy Otyugh eats " +
    "you, and a wounded one does half the time.",
    "A faint smell is one Otyugh two steps away. A strong one is an Otyugh a step away, or " +
    "several within two. A draft is a pit one step away.",
    "The descent has one spare arrow a level, so cross the clues. At the stairs, descend for " +
    "richer gems or leave with your score. Death halves it.",
    "The single maze has arrows to find. One flies 1 to 5 caves, round bends, and hits only at " +
    "that distance. A gem scores 10 and a kill 50.",
  ],
  examples: [
    ["--descent", "five levels that need thought"],
    ["--preset large", "a big dungeon that wraps"],
    ["5 5 false 0 0.3 4 0", "all seven settings, in order"],
    ["--classic", "no drafts and no fairness"],
    ["--host", "let friends watch and chat"],
  ],
  options,
  presets: Object.fromEntries(
    Object.entries(PRESETS).map(([name, preset]) => [name, { ...preset, descent: false }]),
  ),
  featured: { label: "Start the descent", options: DESCENT },
  maxSeats: 1,
  retry: "Same dungeon",
  slowSetup: true,
  how: "Find the way out. A strong smell means an Otyugh is near: shoot it twice.",
  party: [{
    options: { rows: 4, columns: 4, interconnectivity: 1, monsters: 1, pits: 0 },
    seconds: 120,
    how: "Explore and take gems. At a strong smell, shoot 1 cave. Two hits kill: then walk in.",
  }],
};
