// Runs the README's examples in order, on loopback and against the mock.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { runParlor, startHost } from "../support/cli.ts";
import { ROOT, tempFolder } from "../support/files.ts";
import { mockOpenLibrary } from "../support/open_library.ts";

const README = Deno.readTextFileSync(`${ROOT}README.md`);
const EXAMPLES = [...README.matchAll(/^deno task play([^#\n]*)/gm)]
  .map(([, args]) => args.split(" ").filter(Boolean));

Deno.test("the README's example commands work", async (t) => {
  using folder = tempFolder();
  await using library = mockOpenLibrary();
  await using hosts = new AsyncDisposableStack();
  const options = { dataDir: folder.path, env: library.env };
  let url;
  assert.ok(EXAMPLES.length >= 10);
  for (const args of EXAMPLES) {
    await t.step(args.join(" ") || "the menu", async () => {
      if (args.includes("--host") || args.includes("--web")) {
        ({ url } = hosts.use(await startHost(args.filter((arg) => arg !== "--host"), options)));
        return assert.match(await (await fetch(url)).text(), /<title>Parlor/);
      }
      const onLoopback = args[0] === "--join" ? ["--join", url] : args;
      const { code, stdout, stderr } = await runParlor(onLoopback, [], options);
      assert.equal(code, 0, stderr);
      assert.notEqual(stdout, "");
    });
  }
  assert.deepEqual(library.requests.map(({ path }) => path), ["/works/OL27448W.json"]);
});

Deno.test("every link in the README and the manual leads to a file", () => {
  const pages = [...Deno.readDirSync(`${ROOT}docs`)].filter(({ isFile }) => isFile)
    .map(({ name }) => `${ROOT}docs/${name}`);
  const targets = [`${ROOT}README.md`, ...pages].flatMap((page) =>
    [...Deno.readTextFileSync(page).matchAll(/\]\((?!https?:|#)([^)#]+)/g)]
      .map(([, target]) => join(dirname(page), target))
  );
  assert.ok(targets.length > pages.length);
  assert.deepEqual(targets.filter((target) => !existsSync(target)), []);
});
