export type Json =
  | null
  | boolean
  | number
  | string
  | readonly Json[]
  | JsonObject;

export type JsonObject = { readonly [key: string]: Json | undefined };
export type Path = readonly (string | number)[];

/** A copy that shares all that is off the path. */
export function withValueAt(whole: Json, [key, ...rest]: Path, value: Json): Json {
  if (key === undefined) return value;
  const inner = withValueAt((whole as JsonObject)[key] ?? null, rest, value);
  return Array.isArray(whole)
    ? whole.with(Number(key), inner)
    : { ...whole as JsonObject, [key]: inner };
}
