// Reckons, from a view, how many turns each hex of the window is from the beacon.
import { lazy } from "../../core/lazy.ts";
import { distance, type Hex, neighbours } from "./hex.ts";
import { isFirm, isWater, type Thing } from "./tiles.ts";
import { BEACON, GEAR_PRICE, turnsToEnter } from "./tuning.ts";
import type { FrostlineView } from "./view_types.ts";
import { type Cell, cellAt, placeOf, windowAround } from "./window.ts";

/** What a hex of unseen land is guessed to cost. */
const FOG_TURNS = 2.4;
/** Dear enough to go a long way round, yet it still points the way out of a dead end. */
const WALL_TURNS = 60;
export const TURNS_PER_HEALTH = 4;

type Place = { readonly hex: Hex; readonly cell: Cell | null; readonly toll: number };

export class Route {
  readonly #view: FrostlineView;
  readonly #places: readonly Place[];
  readonly #links: readonly (readonly number[])[];
  readonly #turns: readonly number[];

  constructor(view: FrostlineView) {
    const { at, beacon } = view;
    this.#view = view;
    this.#places = windowAround(at).map((hex) => {
      const cell = cellAt(view, hex);
      return { hex, cell, toll: cell ? tollOf(view, cell) : FOG_TURNS };
    });
    this.#links = LINKS.get();
    const isInside = placeOf(at, beacon.at) >= 0;
    const direct = this.#spread(this.#places.map(({ hex }, place) => {
      const away = distance(hex, beacon.at);
      const isExit = !isInside && this.#links[place].length < 6;
      return away === 0 || isExit ? away * FOG_TURNS : Infinity;
    }));
    this.#turns = this.#spread(this.#detours(direct));
  }

  turnsFrom(hex: Hex): number {
    return this.#turns[placeOf(this.#view.at, hex)];
  }

  /** Without the beacon's wood, the way must lead through a forest. With it, finds may lure. */
  #detours(direct: readonly number[]): number[] {
    const isForest = ({ cell }: Place): boolean => cell?.land === "forest";
    const needsWood = this.#view.wood < BEACON.wood && this.#places.some(isForest);
    return this.#places.map((place, at) => {
      if (needsWood) return isForest(place) ? direct[at] : Infinity;
      const isHere = distance(place.hex, this.#view.at) === 0;
      return direct[at] - (isHere ? 0 : worthOf(this.#view, place.cell?.thing ?? null));
    });
  }

  /** Lowers each figure until no neighbour offers a cheaper way. */
  #spread(turns: number[]): number[] {
    const queue = [...turns.keys()].filter((place) => turns[place] < Infinity)
      .sort((a, b) => turns[a] - turns[b]);
    for (const place of queue) {
      const through = turns[place] + this.#places[place].toll;
      for (const next of this.#links[place]) {
        if (through < turns[next]) {
          turns[next] = through;
          queue.push(next);
        }
      }
    }
    return turns;
  }
}

/** The neighbours of each place, which are the same in every window. */
const LINKS = lazy(() => {
  const centre = { q: 0, r: 0 };
  return windowAround(centre).map((hex) =>
    neighbours(hex).map((next) => placeOf(centre, next)).filter((place) => place >= 0)
  );
});

function tollOf(view: FrostlineView, { land, thing, frozen }: Cell): number {
  const { upgrades } = view;
  const thorns = thing === "thorns" && !upgrades.includes("furs") ? TURNS_PER_HEALTH : 0;
  const chill = frozen ? 1 + TURNS_PER_HEALTH : 1;
  if (frozen && isWater(land)) return chill;
  if (isFirm(land)) return turnsToEnter(land) * chill + thorns;
  if (land === "peak") return upgrades.includes("pickaxe") ? 2 * chill : WALL_TURNS;
  if (upgrades.includes("carpenter")) return 3.5;
  return land === "river" ? 7 : WALL_TURNS;
}

/** In turns. */
function worthOf(
  { health, maxHealth, coins, upgrades }: FrostlineView,
  thing: Thing | null,
): number {
  if (thing === "herbs") return Math.min(2, maxHealth - health) * 3;
  if (thing === "trader") return coins >= GEAR_PRICE && upgrades.length < 6 ? 6 : 0;
  return thing === "waystone" ? 7 : thing === "coins" ? 1.5 : 0;
}
