import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../", import.meta.url));

/** Public test data, which lies beside the project where it is present at all. */
export const SHARED_DATA = fileURLToPath(new URL("../../../shared/data/", import.meta.url));
export const NEEDS_SHARED_DATA = { ignore: !existsSync(SHARED_DATA) };

/** Declare it with `using`, and it is removed when the test ends. */
export function tempFolder() {
  const path = Deno.makeTempDirSync({ prefix: "parlor-test-" });
  return { path, [Symbol.dispose]: () => Deno.removeSync(path, { recursive: true }) };
}

export function wordsIn(path) {
  return Deno.readTextFileSync(path).toUpperCase().split(/\s+/).filter(Boolean);
}
