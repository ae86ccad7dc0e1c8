import { Parts } from "../../src/core/catalog.ts";
import { CATALOG } from "../../src/games/catalog.ts";

export const LOADED = new Parts(CATALOG, ({ game }) => game());
export const PRESENTERS = new Parts(CATALOG, ({ presenter }) => presenter());
export const GAMES = await LOADED.loadAll();
await PRESENTERS.loadAll();

export function presenterOf({ about }) {
  return PRESENTERS.get(about.id);
}
