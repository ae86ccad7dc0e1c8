import assert from "node:assert/strict";
import { KeyDecoder } from "../../src/terminal/io/key_decoder.ts";
import { until } from "../support/waiting.ts";

function keysFrom(...chunks) {
  const keys = [];
  const decoder = new KeyDecoder((key) => keys.push(key));
  for (const chunk of chunks) decoder.feed(chunk);
  decoder.stop();
  return keys;
}

Deno.test("keys come out the same however their bytes are split", () => {
  const bytes = "a\x1b[A\x1bOB\x1b[1;5C\x1b[3~\x1b[15~\x1b[[A李\r\x7f\x03";
  const keys = ["a", "up", "down", "right", "delete", "李", "enter", "backspace", "ctrl-c"];
  assert.deepEqual(keysFrom(...bytes), keys);
  for (let at = 0; at <= bytes.length; at++) {
    assert.deepEqual(keysFrom(bytes.slice(0, at), bytes.slice(at)), keys);
  }
});

Deno.test("a lone ESC is Escape, and an arrow's late tail types no letter", async () => {
  const keys = [];
  const decoder = new KeyDecoder((key) => keys.push(key));
  decoder.feed("\x1b");
  await until(() => keys.length > 0);
  decoder.feed("[");
  decoder.feed("Ab");
  assert.deepEqual(keys, ["escape", "up", "b"]);
});
