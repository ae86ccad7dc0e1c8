import assert from "node:assert/strict";
import { Receiver } from "ws";
import { frameOf } from "../../src/server/sockets/frames.ts";

Deno.test("a frame is made once, and is read back whole on each side of each length boundary", () => {
  const overhead = JSON.stringify({ type: "notice", text: "" }).length + "é".length + 1;
  for (const bytes of [125, 126, 65_535, 65_536, 70_000]) {
    const message = { type: "notice", text: `é${"x".repeat(bytes - overhead)}` };
    const read = [];
    new Receiver().on("message", (data) => read.push(data.length, JSON.parse(data)))
      .write(frameOf(message));
    assert.deepEqual(read, [bytes, message]);
    assert.equal(frameOf(message), frameOf(message));
  }
});
