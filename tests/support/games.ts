import { loadGames } from "../../src/core/game.ts";
import { CATALOG } from "../../src/games/catalog.ts";

export const GAMES = await loadGames(CATALOG);
