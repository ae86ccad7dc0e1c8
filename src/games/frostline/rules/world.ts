// The land as it was before anyone came: a pure function of the seed and the coordinates.
import { createNoise2D } from "simplex-noise";
import { seededRandom } from "../../../core/random.ts";
import { distance, type Hex, latitude, step } from "../hex.ts";
import { isFirm, isWater, type Land, type Thing, type Tile } from "../tiles.ts";
import { CLIMATES, LEG_ROWS } from "../tuning.ts";
import { beaconsToLight, type FrostlineState } from "./state.ts";

export const START: Hex = { q: 0, r: 0 };

/** The share of dry hexes that hold each thing. */
const SCATTER: readonly (readonly [Thing, number])[] = [
  ["coins", 0.02],
  ["herbs", 0.012],
  ["thorns", 0.028],
  ["watchtower", 0.005],
  ["waystone", 0.004],
  ["ruin", 0.007],
  ["trader", 0.01],
  ["traveller", 0.005],
];
/** Of the plains with water to their north. */
const FERRY_SHARE = 0.06;
const WOLF_FREE_RADIUS = 7;

/** Beacons count from 1, and stand east and west by turns. Number 0 is the start. */
export function beaconSite(seed: string, number: number): Hex {
  if (number === 0) return START;
  const side = (seededRandom(seed, "side").integer(0, 1) + number) % 2 ? 1 : -1;
  const q = side * seededRandom(seed, `beacon ${number}`).integer(6, 10);
  return { q, r: -number * LEG_ROWS - Math.floor(q / 2) };
}

export class World {
  readonly #seed: string;
  readonly #wolves: number;
  readonly #lastBeacon: number;
  readonly #noise: (x: number, y: number) => number;
  readonly #sites: Hex[] = [];

  constructor(state: Pick<FrostlineState, "seed" | "difficulty" | "beacons">) {
    const { seed, difficulty } = state;
    this.#seed = seed;
    this.#wolves = CLIMATES[difficulty].wolves;
    this.#lastBeacon = beaconsToLight(state) ?? Infinity;
    this.#noise = createNoise2D(seededRandom(seed, "land").fraction);
  }

  tileAt(hex: Hex): Tile {
    const land = this.#landAt(hex);
    const site = this.#nearestSite(hex);
    const away = distance(hex, site);
    if (away === 0 && site !== START) return { land, thing: "beacon" };
    return { land, thing: away > 1 && isFirm(land) ? this.#thingAt(hex, land) : null };
  }

  /** Each site is a clearing, with a grove on its western edge. */
  #landAt(hex: Hex): Land {
    const site = this.#nearestSite(hex);
    const away = distance(hex, site);
    if (away <= 1) return "plain";
    if (away === 2 && Math.abs(latitude(hex) - latitude(site)) <= 1 && hex.q < site.q) {
      return "forest";
    }
    const wild = this.#wildLand(hex);
    if (wild === "lake") return this.#isOnPass(hex) ? "plain" : wild;
    return wild === "peak" && this.#isOnPass(hex) ? "hill" : wild;
  }

  #wildLand(hex: Hex): Land {
    const [x, y] = [hex.q * 0.87, latitude(hex)];
    const layer = (offset: number, wide: number, tall: number = wide): number =>
      this.#noise(x / wide + offset, y / tall - offset);
    const height = layer(11.3, 11, 8) + 0.35 * layer(37.7, 3.5);
    if (height < -0.66) return "lake";
    // Rivers wind from east to west, so that they lie across the way north.
    const course = y + 4 * layer(59.1, 13, 26) + layer(71.9, 5, 12);
    if (Math.abs(course - 11 * Math.floor(course / 11) - 5.5) < 0.62) return "river";
    if (height > 0.7) return "peak";
    if (height > 0.42) return "hill";
    return layer(83.3, 6) + 0.4 * layer(97.1, 2.5) > 0.08 ? "forest" : "plain";
  }

  /** A winding strip from each site to the next has no lake or peak, so every beacon is in reach. */
  #isOnPass(hex: Hex): boolean {
    const legs = latitude(hex) / LEG_ROWS;
    const leg = Math.floor(legs);
    if (leg < 0 || leg >= this.#lastBeacon) return false;
    const [from, to, share] = [this.#site(leg).q, this.#site(leg + 1).q, legs - leg];
    const bend = 4 * share * (1 - share) * 5 * this.#noise(leg + 0.37, 0.61);
    return Math.abs(hex.q - (from + (to - from) * share + bend)) <= 1.5;
  }

  #thingAt(hex: Hex, land: Land): Thing | null {
    const random = seededRandom(this.#seed, `${hex.q},${hex.r}`);
    let roll = random.fraction();
    const found = SCATTER.find(([, share]) => (roll -= share) < 0);
    if (found) return found[0];
    if (roll < this.#wolves && distance(hex, START) > WOLF_FREE_RADIUS) return "wolf";
    const moors = land === "plain" && random.fraction() < FERRY_SHARE;
    return moors && isWater(this.#landAt(step(hex, "north"))) ? "ferryman" : null;
  }

  #nearestSite(hex: Hex): Hex {
    const number = Math.round(latitude(hex) / LEG_ROWS);
    return this.#site(Math.max(0, Math.min(this.#lastBeacon, number)));
  }

  #site(number: number): Hex {
    return this.#sites[number] ??= beaconSite(this.#seed, number);
  }
}
