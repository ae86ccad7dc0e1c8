// Every hex that has been seen, as it is now. Hexes lie in chunks and chunks in regions, so a
// change copies one short string and two small records, however far the walk has gone.
import type { Hex } from "../hex.ts";
import { codeOf, type Tile, tileOf, UNSEEN } from "../tiles.ts";

type Region = Readonly<Record<number, string>>;
export type Memory = Readonly<Record<string, Region>>;

/** Hexes along a chunk, and chunks along a region. */
const SIDE = 16;

export function codeAt(memory: Memory, hex: Hex): string {
  const at = offsetOf(hex);
  return memory[regionOf(hex)]?.[chunkOf(hex)]?.slice(at, at + UNSEEN.length) ?? UNSEEN;
}

export function recall(memory: Memory, hex: Hex): Tile | null {
  return tileOf(codeAt(memory, hex));
}

export function remember(memory: Memory, hex: Hex, tile: Tile): Memory {
  const [region, chunk, at] = [regionOf(hex), chunkOf(hex), offsetOf(hex)];
  const before = memory[region]?.[chunk] ?? UNSEEN.repeat(SIDE * SIDE);
  const after = before.slice(0, at) + codeOf(tile) + before.slice(at + UNSEEN.length);
  return { ...memory, [region]: { ...memory[region], [chunk]: after } };
}

function regionOf({ q, r }: Hex): string {
  return `${q >> 8},${r >> 8}`;
}

function chunkOf({ q, r }: Hex): number {
  return (q >> 4 & 15) * SIDE + (r >> 4 & 15);
}

function offsetOf({ q, r }: Hex): number {
  return ((q & 15) * SIDE + (r & 15)) * UNSEEN.length;
}
