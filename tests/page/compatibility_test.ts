import assert from "node:assert/strict";
import { runInNewContext } from "node:vm";
import { parse } from "acorn";
import { stop, transform } from "esbuild";
import { ROOT } from "../support/files.ts";
import { newerInScript, newerInStyle } from "./newer_features.ts";

const read = (path) => Deno.readTextFileSync(ROOT + path);

Deno.test("the page uses nothing newer than Safari 15, Chrome 100 and Firefox 110", () => {
  const found = [
    ...newerInScript(read(".build/page.js"), read("web/polyfills.ts")),
    ...newerInStyle(read(".build/page.css")),
  ];
  assert.ok(found.length === 0, `Too new:\n${found.join("\n")}`);
  parse(read("web/gate.js"), { ecmaVersion: 5 });
});

Deno.test("the check knows a newer feature from an older one", () => {
  for (
    const newer of [
      "a.toSpliced(1)",
      "Object.groupBy(a, b)",
      "structuredClone(a)",
      "a.union(b)",
      "a.values().map(b)",
      "new Intl.Segmenter()",
      "/(?<=a)b/",
    ]
  ) assert.equal(newerInScript(newer).length, 1, newer);
  assert.deepEqual(
    newerInScript("Object.values(a).flatMap(b).replaceAll(c); a.showPicker?.()"),
    [],
  );
  for (
    const newer of [
      "a:has(b){top:0}",
      "a{--b:1cqw}",
      "a{scale:2}",
      "a{color:color-mix(in srgb,red,blue)}",
      "a{overflow:clip}",
      "@container (min-width:1px){a{top:0}}",
    ]
  ) assert.equal(newerInStyle(newer).length, 1, newer);
  assert.deepEqual(newerInStyle("a:is(b){inset:0}@supports (top:1cqw){a{top:1cqw}}"), []);
});

Deno.test("the polyfills answer as the real methods do", async () => {
  const { code } = await transform(read("web/polyfills.ts"), { loader: "ts" });
  await stop();
  const removal =
    `for (const name of "at findLast findLastIndex toReversed toSorted with".split(" ")) {
    delete Array.prototype[name];
  }
  delete String.prototype.at; delete Object.hasOwn;`;
  const uses = `const list = [3, 10, 2, 3];
  JSON.stringify([list.at(-2), list.at(9), "abc".at(-1), list.findLast((n) => n > 2), list.findLast(isNaN),
    list.findLastIndex((n, at) => at < 2), list.toReversed(), list.toSorted((a, b) => a - b),
    list.with(-1, 7), Object.hasOwn(list, "map"), Object.keys(list), list])`;
  assert.equal(
    runInNewContext(removal + code + uses, { HTMLDialogElement: {} }),
    runInNewContext(uses),
  );
});
