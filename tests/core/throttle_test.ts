import assert from "node:assert/strict";
import { Throttle } from "../../src/core/throttle.ts";
import { awakeTime } from "../../src/table/clock.ts";

Deno.test("the allowed pace can be kept up for ever, and a burst is forgiven", () => {
  const throttle = new Throttle({ perSecond: 50, burst: 100 });
  assert.ok(Array.from({ length: 5000 }, (_, at) => throttle.take(at * 20)).every(Boolean));
  const burst = Array.from({ length: 101 }, () => throttle.take(200_000));
  assert.deepEqual([burst.indexOf(false), throttle.waitMs(200_000)], [100, 20]);
  assert.ok(throttle.take(200_020));
});

Deno.test("the time that a computer sleeps is not counted", () => {
  let time = 5000;
  const now = awakeTime(() => time);
  assert.deepEqual([250, 250, 120_000, 100].map((gap) => (time += gap, now())), [
    250,
    500,
    750,
    850,
  ]);
});
