// Flat-top hexes in axial coordinates. North is r − 1.

export type Hex = { readonly q: number; readonly r: number };

/** Clockwise. */
export const DIRECTIONS = [
  "north",
  "northeast",
  "southeast",
  "south",
  "southwest",
  "northwest",
] as const;
export type Direction = typeof DIRECTIONS[number];

const STEPS = [[0, -1], [1, -1], [1, 0], [0, 1], [-1, 1], [-1, 0]];

export function step({ q, r }: Hex, direction: Direction, times: number = 1): Hex {
  const [across, down] = STEPS[DIRECTIONS.indexOf(direction)];
  return { q: q + across * times, r: r + down * times };
}

export function neighbours({ q, r }: Hex): Hex[] {
  return STEPS.map(([across, down]) => ({ q: q + across, r: r + down }));
}

export function same(a: Hex, b: Hex): boolean {
  return a.q === b.q && a.r === b.r;
}

export function distance(a: Hex, b: Hex): number {
  const [across, down] = [a.q - b.q, a.r - b.r];
  return Math.max(Math.abs(across), Math.abs(down), Math.abs(across + down));
}

/** Rows north of the start. Odd columns lie half a row off. */
export function latitude({ q, r }: Hex): number {
  return 0 - r - q / 2;
}

export function within(centre: Hex, radius: number): Hex[] {
  const hexes = [];
  for (let q = -radius; q <= radius; q++) {
    for (let r = Math.max(-radius, -radius - q); r <= Math.min(radius, radius - q); r++) {
      hexes.push({ q: centre.q + q, r: centre.r + r });
    }
  }
  return hexes;
}

/** The hex a number of steps along the straight line from one hex to another. */
export function along(from: Hex, to: Hex, steps: number): Hex {
  const share = steps / distance(from, to);
  // The nudge keeps a line that runs along an edge on one side of it.
  const [q, r] = [(to.q - from.q) * share + 1e-6, (to.r - from.r) * share + 2e-6];
  const [nearQ, nearR] = [Math.round(q), Math.round(r)];
  const [restQ, restR] = [q - nearQ, r - nearR];
  return Math.abs(restQ) >= Math.abs(restR)
    ? { q: from.q + nearQ + Math.round(restQ + restR / 2), r: from.r + nearR }
    : { q: from.q + nearQ, r: from.r + nearR + Math.round(restR + restQ / 2) };
}

/** Degrees clockwise from north. */
export function bearing(from: Hex, to: Hex): number {
  const east = (to.q - from.q) * Math.sqrt(3) / 2;
  return Math.round(Math.atan2(east, latitude(to) - latitude(from)) * 180 / Math.PI + 360) % 360;
}
