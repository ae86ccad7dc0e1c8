import assert from "node:assert/strict";
import { KeyDecoder } from "../../src/terminal/io/key_decoder.ts";
import { latinKey } from "../../src/terminal/io/layouts.ts";
import { afterEditing } from "../../src/terminal/io/line_editing.ts";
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
  const keys = ["a", "up", "down", "alt-f", "delete", "李", "enter", "backspace", "ctrl-c"];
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

Deno.test("Alt with a key is one key, and an unknown sequence is none", () => {
  for (
    const [bytes, keys] of [
      ["\x1bb\x1bF\x1b\x7f\x1bж", ["alt-b", "alt-f", "alt-backspace", "alt-ж"]],
      ["\x1b[1;3D\x1b\x1b[C\x1b[3;5~\x1b[1;2A", ["alt-b", "alt-f", "alt-d", "up"]],
      ["\x1b[E\x1bOE\x1b[G\x1bOu\x1bOM", ["center", "center", "center", "5", "enter"]],
      ["\x1bOP\x1b[I\x1b[200~\x1b[<0;3;4M\x1b[?1;2c\x1b[2$\x1b]11;rgb:0/0/0\x07a", ["a"]],
      ["\x1b\x03", ["escape", "ctrl-c"]],
    ]
  ) assert.deepEqual(keysFrom(bytes), keys, JSON.stringify(bytes));
});

Deno.test("an accent joins its letter, whether it comes with it or after it", () => {
  assert.deepEqual(keysFrom("n\u0303"), ["ñ"]);
  assert.deepEqual(keysFrom("и", "\u0306"), ["и", "backspace", "й"]);
  assert.equal(afterEditing("q\u0303x\x7f\x7f"), "");
});

Deno.test("a line is edited as at a shell's prompt", () => {
  for (
    const [bytes, text] of [
      ["good luck\x1bbbad ", "good bad luck"],
      ["good luck all\x1b\x7f\x17game", "good game"],
      ["one two\x01\x1bd\x1b[3~\x05!", "two!"],
      ["one two three\x01\x1bf\x1bf\x0b", "one two"],
      ["a👩‍👧b\x1b[D\x1b[D\x04\x1b[C!", "ab!"],
      ["wrong\x15right\x1bq\x1b[15~\x1b[A", "right"],
    ]
  ) assert.equal(afterEditing(bytes), text);
});

Deno.test("a Cyrillic or Greek letter stands for the Latin one on its key", () => {
  assert.equal([..."йцуфыіВσ;ña1"].map(latinKey).join(""), "qweassDs;ña1");
});
