import { along, distance, type Hex, within } from "../hex.ts";
import { recall, remember } from "./memory.ts";
import { type FrostlineState, has, tileNear } from "./state.ts";
import type { Land } from "../tiles.ts";
import { SIGHT } from "../tuning.ts";
import type { World } from "./world.ts";

type Survey = (hex: Hex) => Land | undefined;

/** Told from memory alone, which holds every hex in sight and whatever blocks the rest. */
export function hexesInSight(state: FrostlineState): Hex[] {
  return visible(state, (hex) => recall(state.memory, hex)?.land);
}

export function lookAround(state: FrostlineState, world: World): FrostlineState {
  const survey: Survey = (hex) => (recall(state.memory, hex) ?? world.tileAt(hex)).land;
  return reveal(state, world, visible(state, survey));
}

/** A wolf wakes when its hex is first seen, and from then on is no part of the map. */
export function reveal(state: FrostlineState, world: World, hexes: readonly Hex[]): FrostlineState {
  let { memory, wolves } = state;
  for (const hex of hexes.filter((each) => !recall(state.memory, each))) {
    const { land, thing } = world.tileAt(hex);
    memory = remember(memory, hex, { land, thing: thing === "wolf" ? null : thing });
    if (thing === "wolf") wolves = [...wolves, { at: hex, marks: [], lunges: 0 }];
  }
  return { ...state, memory, wolves };
}

function visible(state: FrostlineState, survey: Survey): Hex[] {
  const { at } = state;
  if (state.turn === 0) return within(at, SIGHT.start);
  const aids = Number(tileNear(state, at).land === "hill") + Number(has(state, "spyglass"));
  const blocks = (land?: Land): boolean => land === "peak" || (land === "forest" && aids === 0);
  const isClear = (hex: Hex): boolean => {
    const steps = distance(at, hex);
    for (let between = SIGHT.throughTrees; between < steps; between++) {
      if (blocks(survey(along(at, hex, between)))) return false;
    }
    return true;
  };
  return within(at, SIGHT.usual + aids * SIGHT.bonus).filter(isClear);
}
