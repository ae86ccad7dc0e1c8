import assert from "node:assert/strict";
import { parseOptions, withoutSpoilers } from "../../src/core/options.ts";

const SPECS = {
  size: { kind: "number", default: 5, min: 2, max: 9, label: "Size" },
  share: { kind: "number", default: 0.3, min: 0.2, max: 1, step: 0.1, label: "Share" },
  wrap: { kind: "switch", default: false, label: "Wrap" },
  mode: { kind: "choice", default: "a", choices: [{ value: "a" }, { value: "b" }], label: "Mode" },
  seed: { kind: "text", default: "", label: "Seed", spoiler: true },
};

Deno.test("typed options become checked values, and the rest their defaults", () => {
  assert.deepEqual(
    parseOptions(SPECS, { size: " 7", share: ".5", wrap: "TRUE", mode: "B" }).value,
    {
      size: 7,
      share: 0.5,
      wrap: true,
      mode: "b",
      seed: "",
    },
  );
});

Deno.test("a bad option is named with what would do, and is never clamped", () => {
  const cases = [
    [{ size: 10 }, "Size (--size) must be a whole number from 2 to 9."],
    [{ size: "2.5" }, "Size (--size) must be a whole number from 2 to 9."],
    [{ size: "" }, "Size (--size) must be a whole number from 2 to 9."],
    [{ share: "0.1" }, "Share (--share) must be a number from 0.2 to 1."],
    [{ wrap: "maybe" }, "Wrap (--wrap) must be true or false."],
    [{ mode: "c" }, "Mode (--mode) must be a or b."],
    [{ constructor: 1 }, "There is no such option. Choose from size, share, wrap, mode or seed."],
  ];
  for (const [given, reason] of cases) assert.equal(parseOptions(SPECS, given).reason, reason);
});

Deno.test("spoilers can be left out", () => {
  assert.deepEqual(withoutSpoilers(SPECS, { size: 3, seed: "x" }), { size: 3 });
});
