// What a hex can hold. Saves and views spell each kind with one character, so none may change.

export const LANDS = {
  p: "plain",
  f: "forest",
  h: "hill",
  r: "river",
  l: "lake",
  m: "peak",
  b: "bridge",
  t: "tunnel",
  s: "stumps",
} as const;

export const THINGS = {
  $: "coins",
  "+": "herbs",
  x: "thorns",
  I: "watchtower",
  O: "waystone",
  R: "ruin",
  T: "trader",
  F: "ferryman",
  L: "traveller",
  B: "beacon",
  "*": "blaze",
  c: "campfire",
  W: "wolf",
} as const;

export type Land = typeof LANDS[keyof typeof LANDS];
export type Thing = typeof THINGS[keyof typeof THINGS];
export type Tile = { readonly land: Land; readonly thing: Thing | null };

/** The code of a hex that has never been seen. */
export const UNSEEN = "  ";

/** Two characters: the land, and the thing on it or a dot. */
export function codeOf({ land, thing }: Tile): string {
  return letterOf(LANDS, land) + letterOf(THINGS, thing);
}

export function tileOf(code: string): Tile | null {
  const land = LANDS[code[0] as keyof typeof LANDS];
  return land ? { land, thing: THINGS[code[1] as keyof typeof THINGS] ?? null } : null;
}

export function isWater(land: Land): boolean {
  return land === "river" || land === "lake";
}

/** Whether it can be walked on in any weather. */
export function isFirm(land: Land): boolean {
  return !isWater(land) && land !== "peak";
}

function letterOf(kinds: Readonly<Record<string, string>>, kind: string | null): string {
  for (const letter in kinds) if (kinds[letter] === kind) return letter;
  return ".";
}
