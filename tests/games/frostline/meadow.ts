// Hand-made situations: a wide plain that has all been seen, with a few things placed on it.
import { frostline } from "../../../src/games/frostline/game.ts";
import { step, within } from "../../../src/games/frostline/hex.ts";
import { remember } from "../../../src/games/frostline/rules/memory.ts";
import { LANDS } from "../../../src/games/frostline/tiles.ts";
import { play, setUp, tryMove, viewOf } from "../../support/rules.ts";

export const HOME = { q: 0, r: 0 };

/** "north north" is two hexes north of the player. */
export const hexAt = (path) => path.split(" ").reduce((hex, way) => step(hex, way), HOME);

/** `placed` maps paths to a land or a thing. `changes` replaces fields of the state. */
export function meadow(placed = {}, changes = {}) {
  const tiles = [
    ...within(HOME, 7).map((hex) => [hex, "plain"]),
    ...Object.entries(placed).map(([path, kind]) => [hexAt(path), kind]),
  ];
  const tile = (kind) =>
    Object.values(LANDS).includes(kind)
      ? { land: kind, thing: null }
      : { land: "plain", thing: kind };
  const memory = tiles.reduce((known, [hex, kind]) => remember(known, hex, tile(kind)), {});
  const beacon = tiles.find(([, kind]) => kind === "beacon")?.[0];
  const first = setUp(frostline, { difficulty: changes.difficulty ?? "normal" });
  return { ...first, memory, turn: 10, news: [], beacon: beacon ?? first.beacon, ...changes };
}

export const after = (state, ...commands) => play(frostline, state, ...commands);
export const seen = (state) => viewOf(frostline, state);
export const refusal = (state, command) => tryMove(frostline, state, command).reason ?? "accepted";
export const wolfAt = (path) => ({ at: hexAt(path), marks: [], lunges: 0 });
