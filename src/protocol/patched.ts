// Applies a host's patches, which only add, replace and remove. The library that makes them would
// add a twentieth to the page, and copy the whole snapshot for every move.
import type { Operation } from "fast-json-patch";
import type { Json, JsonObject } from "../core/json.ts";

/** Leaves `before` as it is, and shares with it all that did not change. */
export function patched<Value>(before: Value, ops: readonly Operation[]): Value {
  return ops.reduce((whole, op) => applied(whole, keysOf(op.path), op), before as Json) as Value;
}

function keysOf(pointer: string): string[] {
  return pointer.split("/").slice(1).map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
}

function applied(whole: Json, [key, ...deeper]: readonly string[], op: Operation): Json {
  const goesOn = deeper.length > 0;
  const put: Json[] = goesOn
    ? [applied((whole as JsonObject)[key]!, deeper, op)]
    : "value" in op
    ? [op.value]
    : [];
  if (Array.isArray(whole)) {
    const at = Number(key);
    const inserts = !goesOn && op.op === "add";
    return [...whole.slice(0, at), ...put, ...whole.slice(inserts ? at : at + 1)];
  }
  const { [key]: _, ...others } = whole as JsonObject;
  return put.length > 0 ? { ...whole as JsonObject, [key]: put[0] } : others;
}
