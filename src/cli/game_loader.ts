import { type Game, type Listing, loadGames } from "../core/game.ts";

/** Loads one game ahead of the others, so that its first screen does not wait for them. */
export class Loader {
  readonly #catalog: readonly Listing[];
  readonly #games: Game[] = [];

  constructor(catalog: readonly Listing[]) {
    this.#catalog = catalog;
  }

  /** Always the same list, which grows as games are loaded. */
  get games(): readonly Game[] {
    return this.#games;
  }

  /** The game that a command names, or all of them for any other command. */
  async loadFor(command: string): Promise<void> {
    const named = this.#catalog.filter(({ about }) => about.id === command);
    await (named.length > 0 ? this.#load(named) : this.loadAll());
  }

  loadAll(): Promise<void> {
    return this.#load(this.#catalog);
  }

  async #load(listings: readonly Listing[]): Promise<void> {
    const games = await loadGames(listings);
    this.#games.splice(0, Infinity, ...games);
  }
}
