import { applyPatch, compare, type Operation } from "fast-json-patch/index.mjs";
import { type Json, type JsonObject, type Path, withValueAt } from "../core/json.ts";

type Scroll = { readonly path: Path; readonly kept: readonly Json[]; readonly gone: number };

/** Views are this deep in a snapshot, and a log is a field of a view. */
const DEEPEST_LOG = 4;

/** Parts that are the same object cost nothing to compare. */
export function patchBetween(before: object, after: object): Operation[] {
  const scrolls = scrollsIn(before as Json, after as Json, []);
  const removals = scrolls.flatMap(({ path, gone }) =>
    Array<Operation>(gone).fill({ op: "remove", path: `/${path.join("/")}/0` })
  );
  const scrolled = scrolls.reduce(
    (all, { path, kept }) => withValueAt(all, path, kept),
    before as Json,
  );
  return [...removals, ...compare(scrolled as object, after)];
}

/** For a value that nothing else holds. It costs only as much as the patch is long. */
export function patchInPlace(value: object, ops: readonly Operation[]): void {
  applyPatch(value, ops);
}

/** Finds the logs that lost their oldest lines, where a plain comparison would rewrite every line. */
function scrollsIn(before: Json | undefined, after: Json | undefined, path: Path): Scroll[] {
  if (before === after || !isNested(before) || !isNested(after)) return [];
  if (Array.isArray(before) && Array.isArray(after)) {
    const gone = typeof after[0] === "number" ? 0 : before.indexOf(after[0]);
    const kept = before.slice(gone);
    return gone > 0 && kept.every((line, at) => line === after[at]) ? [{ path, kept, gone }] : [];
  }
  const keys = path.length < DEEPEST_LOG
    ? Object.keys(after).filter((key) => /^[a-z]+$/i.test(key))
    : [];
  return keys.flatMap((key) => scrollsIn(before[key], after[key], [...path, key]));
}

function isNested(value: Json | undefined): value is JsonObject {
  return typeof value === "object" && value !== null;
}
