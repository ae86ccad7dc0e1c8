import type { About } from "../../core/game.ts";
import type { OptionSpecs, ValuesOf } from "../../core/options.ts";
import { daily, seed } from "../../core/shared_options.ts";
import { BEACON, BEACONS } from "./tuning.ts";

const options = {
  difficulty: {
    kind: "choice",
    default: "normal",
    choices: [
      { value: "wander", label: "Wander" },
      { value: "easy", label: "Easy" },
      { value: "normal", label: "Normal" },
      { value: "hard", label: "Hard" },
    ],
    label: "Difficulty",
    help: "wander has no frost, wolves, damage or end",
  },
  beacons: {
    kind: "number",
    default: BEACONS,
    min: 1,
    max: BEACONS,
    label: "Beacons",
    help: "how many to light; fewer make a short run",
  },
  daily,
  seed,
} as const satisfies OptionSpecs;

export type FrostlineOptions = ValuesOf<typeof options>;

export const about: About = {
  id: "frostline",
  alias: "board",
  title: "Frostline",
  blurb: "Outrun the frost across an endless hex map",
  rules: [
    `Light ${BEACONS} beacons to win, in as few turns as you can. Step on each with ` +
    `${BEACON.wood} wood. The frost follows from the south and takes 1 health a turn, but it ` +
    "turns water to ice. At 0 health you lose.",
    "Chop forests for wood, bridge rivers, and camp to heal. Step on people and places to meet " +
    "them. A wolf marks where it will lunge: step off the marks, then walk into it to strike.",
  ],
  examples: [
    ["--difficulty easy", "a slower frost and fewer wolves"],
    ["--difficulty wander", "explore for ever, in peace"],
    ["--beacons 1", "a short run"],
    ["--seed glacier", "the same world as a friend"],
  ],
  options,
  maxSeats: 1,
  retry: "Same world",
  how: `Chop forests for ${BEACON.wood} wood, then follow the arrow and step on the beacon.`,
  party: [{ options: { difficulty: "easy", beacons: 1 }, seconds: 150 }],
};
