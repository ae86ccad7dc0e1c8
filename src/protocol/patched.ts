// Applies a host's patches, which only add, replace and remove. The library that makes them would
// add a twentieth to the page, and copy the whole snapshot for every move.
import type { Operation } from "fast-json-patch";

/** An object, or an array indexed by text as a patch's path is. */
type Container = Record<string, unknown>;

/** Leaves `before` as it is, and shares with it all that did not change. Each part is copied once. */
export function patched<Value extends object>(before: Value, ops: readonly Operation[]): Value {
  const copies = new Set<unknown>();
  const writable = (part: unknown): Container => {
    if (copies.has(part)) return part as Container;
    const copy = Array.isArray(part) ? [...part] : { ...part as Container };
    copies.add(copy);
    return copy as Container;
  };
  const whole = writable(before);
  for (const op of ops) {
    const keys = keysOf(op.path);
    let parent = whole;
    for (const key of keys.slice(0, -1)) {
      const child = writable(parent[key]);
      parent[key] = child;
      parent = child;
    }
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
  const put = "value" in op ? [op.value] : [];
  if (Array.isArray(parent)) parent.splice(Number(key), op.op === "add" ? 0 : 1, ...put);
  else if (put.length > 0) parent[key] = put[0];
  else delete parent[key];
}
