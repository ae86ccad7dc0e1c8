import assert from "node:assert/strict";
import { typedPreferences } from "../../src/cli/option_flags.ts";
import { CATALOG } from "../../src/games/catalog.ts";

Deno.test("a guest's typed looks count for any game, even when they equal the default", () => {
  const typed = (flags) => typedPreferences({ catalog: CATALOG, flags });
  assert.deepEqual(typed({ join: true }), {});
  assert.deepEqual(typed({ theme: "Classic", gallows: true, tries: "3" }), {
    theme: "classic",
    gallows: true,
  });
});
