// What the clues prove about a place that the player could step into.
import { DIRECTIONS, neighbour, OPPOSITE, waysOf } from "../grid.ts";
import type { Knowledge } from "../view_types.ts";

export type Risk = {
  /** "unsmelt" and "shot" are the two proofs that no Otyugh lives there. */
  readonly otyugh: "unsmelt" | "shot" | "possible" | "wounded";
  readonly pit: "none" | "possible" | "certain";
};

export function riskAt(known: Knowledge, at: number): Risk {
  return { otyugh: otyughRisk(known, at), pit: pitRisk(known, at) };
}

export function mayBite({ otyugh }: Risk): boolean {
  return otyugh === "possible" || otyugh === "wounded";
}

function otyughRisk(known: Knowledge, at: number): Risk["otyugh"] {
  const { places, probes } = known;
  if (places[at]?.otyugh === "wounded") return "wounded";
  if (probes[at] === "clear") return "shot";
  // An Otyugh here would smell strong one step away, and at least faint at two.
  const clears = (near: number): boolean =>
    places[near].smell !== "strong" ||
    exploredBeside(known, near).some((far) => !places[far].smell);
  if (exploredBeside(known, at).some(clears)) return "unsmelt";
  return probes[at] ?? "possible";
}

function pitRisk(known: Knowledge, at: number): Risk["pit"] {
  if (hasNoPit(known, at)) return "none";
  const blamesOnlyThis = (near: number): boolean =>
    waysOf(known.places[near].exits).map((way) => neighbour(known.grid, near, way))
      .every((other) => other === at || hasNoPit(known, other));
  const certain = !known.silentPits && exploredBeside(known, at).some(blamesOnlyThis);
  return certain ? "certain" : "possible";
}

function hasNoPit(known: Knowledge, at: number): boolean {
  if (at in known.places) return true;
  return !known.silentPits && exploredBeside(known, at).some((near) => !known.places[near].draft);
}

/** The explored places that have a passage to this one. */
export function exploredBeside({ grid, places }: Knowledge, at: number): number[] {
  return DIRECTIONS.filter((way) => places[neighbour(grid, at, way)]?.exits.includes(OPPOSITE[way]))
    .map((way) => neighbour(grid, at, way));
}
