// Applies a host's patches, which only add, replace and remove. The library that makes them would
// add a twentieth to the page, and copy the whole snapshot for every move.
import type { Operation } from "fast-json-patch";
import type { Json, JsonObject } from "../core/json.ts";

type Container = Record<string, Json> | Json[];

/** Leaves `before` as it is, and shares with it all that did not change. Each part is copied once. */
export function patched<Value>(before: Value, ops: readonly Operation[]): Value {
  const copies = new Set<Json>();
  const own = (part: Json): Container => {
    const copy = copies.has(part)
      ? part
      : Array.isArray(part)
      ? [...part]
      : { ...part as JsonObject };
    copies.add(copy);
    return copy as Container;
  };
  const whole = own(before as Json);
  for (const op of ops) {
    const keys = keysOf(op.path);
    const parent = keys.slice(0, -1).reduce((outer: Container, key) => {
      const parts = outer as Record<string, Json>;
      return parts[key] = own(parts[key]);
    }, whole);
    change(parent, keys[keys.length - 1], op);
  }
  return whole as Value;
}

function keysOf(pointer: string): string[] {
  const keys = pointer.split("/").slice(1).map((key) =>
    key.replaceAll("~1", "/").replaceAll("~0", "~")
  );
  if (keys.includes("__proto__")) {
    throw new Error("The host sent a patch that is not for its snapshot.");
  }
  return keys;
}

function change(parent: Container, key: string, op: Operation): void {
  const put: Json[] = "value" in op ? [op.value] : [];
  if (Array.isArray(parent)) parent.splice(Number(key), op.op === "add" ? 0 : 1, ...put);
  else if (put.length > 0) parent[key] = put[0];
  else delete parent[key];
}
