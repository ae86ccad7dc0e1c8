import assert from "node:assert/strict";
import { Receiver } from "ws";
import { Frames } from "../../src/server/frames.ts";

Deno.test("a frame is made once, and is read back whole on each side of each length boundary", () => {
  const frames = new Frames();
  const overhead = JSON.stringify({ type: "notice", text: "" }).length + "é".length + 1;
  for (const bytes of [125, 126, 65_535, 65_536, 70_000]) {
    const message = { type: "notice", text: `é${"x".repeat(bytes - overhead)}` };
    const read = [];
    new Receiver().on("message", (data) => read.push(data.length, JSON.parse(data)))
      .write(frames.of(message));
    assert.deepEqual(read, [bytes, message]);
    assert.equal(frames.of(message), frames.of(message));
  }
});
