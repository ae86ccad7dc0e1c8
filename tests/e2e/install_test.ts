import assert from "node:assert/strict";
import { dirname } from "node:path";
import { pathToFileURL } from "node:url";
import { runParlor, startHost } from "../support/cli.ts";
import { ROOT, tempFolder } from "../support/files.ts";

async function run(command, args, options) {
  const { success, stderr } = await new Deno.Command(command, { args, ...options }).output();
  assert.ok(success, new TextDecoder().decode(stderr));
}

Deno.test("the installed command outlives its clone, and needs no cache", async () => {
  using folder = tempFolder();
  const [clone, root] = [`${folder.path}/clone`, `${folder.path}/root`];
  const PATH = `${dirname(Deno.execPath())}:${Deno.env.get("PATH")}`;
  await run("git", ["clone", "--quiet", pathToFileURL(ROOT).href, clone]);
  await run(Deno.execPath(), ["task", "install"], {
    cwd: clone,
    env: { DENO_INSTALL_ROOT: root, PATH },
  });
  Deno.removeSync(clone, { recursive: true });

  assert.match(Deno.readTextFileSync(`${root}/parlor/parlor.js`), /===== licences\/scowl\.txt/);

  // A download would have to fill this cache, and the registry is a closed port.
  const env = { PATH, DENO_DIR: `${folder.path}/cache`, NPM_CONFIG_REGISTRY: "http://127.0.0.1:1" };
  const installed = { command: [`${root}/bin/parlor`], cwd: folder.path, env };
  await using host = await startHost(["wordle", "--word", "those", "--seats", "2"], installed);
  assert.match(await (await fetch(`${host.url}/page.js`)).text(), /Pull up a chair/);
  const guest = await runParlor(["--join", host.url, "--json"], ["those"], installed);
  assert.equal(guest.objects.at(-1).view.boards[1].rows[0].marks, "GGGGG");
  await host.type("/giveup");
  assert.deepEqual((await host.waitFor(({ status }) => status === "over")).winners, [1]);

  const hinted = await runParlor(["wordle", "--json"], ["/hint"], installed);
  assert.equal(hinted.objects[1].type, "hint");
});
