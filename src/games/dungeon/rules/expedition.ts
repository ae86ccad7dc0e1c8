import type { Loot } from "../commands.ts";
import { fly } from "../flight.ts";
import { type Direction, neighbour, neighbours } from "../grid.ts";
import type { Dungeon, Progress } from "./state.ts";
import type { Fate, Hit, Place, Shot, Smell } from "../view_types.ts";

export const FIRST_ARROWS = 3;
export const HITS_TO_KILL = 2;

type Writable<Value> = { -readonly [Key in keyof Value]: Value[Key] };
type Notebook =
  & Writable<Progress>
  & {
    [Key in "places" | "probes" | "hurt"]: Writable<Progress[Key]>;
  };

/**
 * Carries out legal actions on its own copy of the player's progress. One copy serves any number
 * of steps, which is what makes exploring and trying out a huge dungeon cheap.
 */
export class Expedition {
  readonly #dungeon: Dungeon;
  readonly #now: Notebook;

  constructor(dungeon: Dungeon, progress: Progress = outset(dungeon)) {
    const { places, probes, hurt } = progress;
    this.#dungeon = dungeon;
    this.#now = { ...progress, places: { ...places }, probes: { ...probes }, hurt: { ...hurt } };
    this.#now.places[progress.at] ??= this.#firstSight(progress.at);
  }

  get progress(): Progress {
    return this.#now;
  }

  get here(): Place {
    return this.#now.places[this.#now.at];
  }

  /** The `lucky` slip past a wounded Otyugh. */
  walk(way: Direction, lucky: boolean = false): void {
    this.enter(neighbour(this.#now.grid, this.#now.at, way), lucky);
  }

  enter(at: number, lucky: boolean = false): void {
    const now = this.#now;
    now.at = at;
    now.places[now.at] ??= this.#firstSight(now.at);
    now.fate = peril(this.here, lucky) ?? (now.at === this.#dungeon.end ? "won" : null);
    if (now.fate === "won") this.pickUp("both");
  }

  pickUp(loot: Loot): void {
    const now = this.#now;
    const { gems, arrows } = this.here;
    if (gems && loot !== "arrows") {
      now.gems = [now.gems[0] + gems[0], now.gems[1] + gems[1], now.gems[2] + gems[2]];
      this.#note(now.at, { gems: undefined });
    }
    if (arrows && loot !== "treasure") {
      now.arrows += arrows;
      this.#note(now.at, { arrows: undefined });
    }
  }

  shoot(way: Direction, caves: number): Shot {
    const { grid, places, probes, at: from } = this.#now;
    const flight = fly(grid, (at) => this.#dungeon.cells[at].exits, { from, way, caves });
    const seen = fly(grid, (at) => places[at]?.exits, { from, way, caves });
    const hit = flight.cavesLeft === 0 ? this.#strike(flight.at) : "missed";
    // If that unseen place is a cave the arrow landed in it, and if a tunnel, nothing lives there.
    if (!places[seen.at] && seen.cavesLeft === 1 && probes[seen.at] !== "clear") {
      probes[seen.at] = hit === "wounded" ? "wounded" : "clear";
    }
    this.#now.arrows--;
    return { path: seen.path, hit };
  }

  #strike(lair: number): Hit {
    const { hurt, places } = this.#now;
    if (!this.#isAlive(lair)) return "missed";
    hurt[lair] = hurt[lair] ? "dead" : "wounded";
    if (places[lair]) this.#note(lair, { otyugh: hurt[lair] });
    if (hurt[lair] === "wounded") return "wounded";
    // The map is kept true, which saves walking back over known ground to sniff again.
    for (const at of new Set(this.#withinTwo(lair))) {
      if (places[at]) this.#note(at, { smell: this.#smell(at) });
    }
    return "killed";
  }

  #firstSight(at: number): Place {
    const { cells, classic } = this.#dungeon;
    const drafty = !classic && this.#beside(at).some((near) => cells[near].pit);
    return withoutBlanks({
      ...cells[at],
      otyugh: this.#now.hurt[at] ?? cells[at].otyugh,
      smell: this.#smell(at),
      draft: drafty || undefined,
    });
  }

  #smell(centre: number): Smell | undefined {
    const [source, ...others] = this.#withinTwo(centre).filter((at) => this.#isAlive(at));
    if (source === undefined) return undefined;
    const isNear = source === centre || this.#beside(centre).includes(source);
    return isNear || others.some((at) => at !== source) ? "strong" : "faint";
  }

  /** A place that can be reached in two ways comes twice. */
  #withinTwo(centre: number): number[] {
    const places = [centre];
    for (const near of this.#beside(centre)) places.push(near, ...this.#beside(near));
    return places;
  }

  #beside(at: number): number[] {
    return neighbours(this.#dungeon.grid, at, this.#dungeon.cells[at].exits);
  }

  #isAlive(at: number): boolean {
    return this.#dungeon.cells[at].otyugh !== undefined && this.#now.hurt[at] !== "dead";
  }

  #note(at: number, changes: Partial<Place>): void {
    this.#now.places[at] = withoutBlanks({ ...this.#now.places[at], ...changes });
  }
}

function outset({ grid, start, cells, classic }: Dungeon): Progress {
  return {
    grid,
    at: start,
    arrows: FIRST_ARROWS,
    places: {},
    probes: {},
    silentPits: classic && cells.some(({ pit }) => pit),
    hurt: {},
    gems: [0, 0, 0],
    fate: null,
  };
}

function peril({ pit, otyugh }: Place, lucky: boolean): Fate | null {
  if (pit) return "fell";
  return otyugh === "healthy" || (otyugh === "wounded" && !lucky) ? "eaten" : null;
}

/** JSON has no `undefined`, and a state must come back from JSON as it went in. */
function withoutBlanks(place: Place): Place {
  const kept: Record<string, unknown> = {};
  for (const key in place) if (place[key as keyof Place]) kept[key] = place[key as keyof Place];
  return kept as Place;
}
