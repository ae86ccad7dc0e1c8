import { type Game, type Listing, loadGames } from "../core/game.ts";

/** Loads one game first, so that its first screen waits for neither the others nor the guess list. */
export class Loader {
  readonly #catalog: readonly Listing[];
  readonly #games: Game[] = [];
  #everyWord: string | null = null;

  constructor(catalog: readonly Listing[]) {
    this.#catalog = catalog;
  }

  /** Always the same list, which grows as games are loaded. */
  get games(): readonly Game[] {
    return this.#games;
  }

  get everyWord(): string {
    if (this.#everyWord === null) throw new Error("The guess list is not loaded yet");
    return this.#everyWord;
  }

  /** The game that a command names, or everything for any other command. */
  async loadFor(command: string): Promise<void> {
    const named = this.#catalog.filter(({ about }) => about.id === command);
    await (named.length > 0 ? this.#load(named) : this.loadAll());
  }

  async loadAll(): Promise<void> {
    const [words] = await Promise.all([import("../words/lexicon.ts"), this.#load(this.#catalog)]);
    this.#everyWord = words.everyWord;
  }

  async #load(listings: readonly Listing[]): Promise<void> {
    const games = await loadGames(listings);
    this.#games.splice(0, Infinity, ...games);
  }
}
