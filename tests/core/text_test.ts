import assert from "node:assert/strict";
import * as fc from "fast-check";
import { dayNumber } from "../../src/core/text/calendar.ts";
import { box, fit, wrap } from "../../src/core/screen/layout.ts";
import { plainText } from "../../src/core/text/plain_text.ts";
import { seededRandom } from "../../src/core/random.ts";
import { line, textOf, widthOf } from "../../src/core/screen/styled.ts";
import { count } from "../../src/core/text/wording.ts";

Deno.test("outside text loses its control codes and keeps its letters", () => {
  assert.equal(plainText(" a\x1b[2J\x9b\u202eb\r\nc\x07 "), "a[2Jb c");
  assert.equal(plainText("Zoë 李 👩‍🚀"), "Zoë 李 👩‍🚀");
});

Deno.test("fitted, wrapped and boxed text keeps to its width, wide characters included", () => {
  const text = fc.array(fc.constantFrom("a", "word", " ", "李", "🎲", "é")).map((parts) =>
    parts.join("")
  );
  fc.assert(
    fc.property(text, fc.integer({ min: 6, max: 30 }), (words, width) => {
      assert.equal(widthOf(fit(line(words), width)), width);
      assert.ok(box(words, [line(words)], width).every((each) => widthOf(each) === width));
      const wrapped = wrap(words, width);
      assert.ok(wrapped.every((each) => widthOf(each) <= width));
      assert.equal(wrapped.map(textOf).join("").replaceAll(" ", ""), words.replaceAll(" ", ""));
    }),
    { seed: 1 },
  );
});

Deno.test("days are counted in dates, across daylight saving and leap days", () => {
  assert.equal(dayNumber("2026-03-30") - dayNumber("2026-03-28"), 2);
  assert.equal(dayNumber("2028-03-01") - dayNumber("2028-02-28"), 2);
});

Deno.test("a seed gives the numbers that stored matches were played with", () => {
  const random = seededRandom("parlor", 3);
  assert.deepEqual([1, 2, 3, 4].map(() => random.integer(0, 999)), [281, 475, 376, 316]);
});

Deno.test("neighbouring streams of one seed are spread evenly", () => {
  const heads = Array.from(
    { length: 4000 },
    (_, stream) => seededRandom("coin", stream).integer(0, 1),
  );
  assert.ok(Math.abs(heads.filter(Boolean).length - 2000) < 120);
});

Deno.test("large counts are grouped in thousands", () => {
  const words = [1, 999, 1000, 1234567].map((amount) => count(amount, "word"));
  assert.deepEqual(words, ["1 word", "999 words", "1,000 words", "1,234,567 words"]);
});
