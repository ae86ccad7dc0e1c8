import type { Land, Thing } from "./tiles.ts";
import { BEACON, FINDS, HARM, turnsToEnter, WAYSTONE_HEXES } from "./tuning.ts";

export type Kind = Land | Thing | "ice";

/** What a look says of each kind. */
export const LEGEND: Readonly<Record<Kind, string>> = {
  plain: "Plain: quick going, and a place to camp.",
  stumps: "Stumps: cleared forest, as quick as a plain.",
  forest: `Forest: ${turnsToEnter("forest")} turns, and blocks sight. Chop it for wood.`,
  hill: `Hill: ${turnsToEnter("hill")} turns, and a long view.`,
  river: `River: bridge it, or swim for ${HARM.swim} health.`,
  lake: "Lake: too wide to swim, until it freezes.",
  ice: "Ice: frozen water, quick to cross.",
  peak: "Peak: only a pickaxe gets through.",
  bridge: "Bridge: your own work.",
  tunnel: "Tunnel: your own work.",
  coins: `Coins: ${FINDS.coins} to pick up.`,
  herbs: `Herbs: they heal ${FINDS.herbs}.`,
  thorns: `Thorns: they take ${HARM.thorns} health.`,
  watchtower: "Watchtower: it shows the land far around.",
  waystone: `Waystone: it throws you ${WAYSTONE_HEXES} hexes towards the beacon.`,
  ruin: "Ruin: it offers a bargain.",
  trader: "Trader: sells wood, broth and gear.",
  ferryman: "Ferryman: rows you towards the beacon.",
  traveller: "Lost traveller: pays for an escort.",
  beacon: `Beacon: step on it with ${BEACON.wood} wood.`,
  blaze: "A beacon that you lit.",
  campfire: "Campfire: its warmth is spent.",
  wolf: "Wolf: keep off its marks, and strike after it lunges.",
};
