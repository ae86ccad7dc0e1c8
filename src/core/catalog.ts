import type { About, Game } from "./game.ts";
import { ok, refuse, type Result } from "./result.ts";
import type { Presenter } from "./screen/presenter.ts";
import { listOf } from "./text/wording.ts";

/** The command line needs every game's `about`, but the other parts of only one. */
export type Listing = {
  readonly about: About;
  readonly game: () => Promise<Game>;
  readonly presenter: () => Promise<Presenter>;
};

export function findAbout(abouts: readonly About[], name: string): Result<About> {
  const about = abouts.find(({ id, alias }) => [id, alias].includes(name.toLowerCase()));
  const ids = abouts.map(({ id }) => id);
  return about ? ok(about) : refuse(`There is no such game. Choose ${listOf(ids, "or")}.`);
}

/** One part of each game, loaded when it is first wanted. */
export class Parts<Part> {
  readonly abouts: readonly About[];
  readonly #catalog: readonly Listing[];
  readonly #partOf: (listing: Listing) => Promise<Part>;
  readonly #loaded = new Map<string, Part>();

  constructor(catalog: readonly Listing[], partOf: (listing: Listing) => Promise<Part>) {
    this.abouts = catalog.map(({ about }) => about);
    this.#catalog = catalog;
    this.#partOf = partOf;
  }

  about(id: string): About | undefined {
    return this.abouts.find((about) => about.id === id);
  }

  async load(id: string): Promise<Part> {
    const listing = this.#catalog.find(({ about }) => about.id === id);
    if (listing && !this.#loaded.has(id)) this.#loaded.set(id, await this.#partOf(listing));
    return this.get(id);
  }

  loadAll(): Promise<Part[]> {
    return Promise.all(this.abouts.map(({ id }) => this.load(id)));
  }

  /** For a game that has been loaded. */
  get(id: string): Part {
    const part = this.#loaded.get(id);
    if (!part) throw new Error(`This version of Parlor does not have the game "${id}".`);
    return part;
  }
}

export function gamesIn(catalog: readonly Listing[]): Parts<Game> {
  return new Parts(catalog, ({ game }) => game());
}
