// Backups, odd folders, and what other services ask of Parlor.
import assert from "node:assert/strict";
import { isNetworkPath } from "../../src/storage/opening.ts";
import { PLAY, runParlor, startHost } from "../support/cli.ts";
import { ROOT, tempFolder } from "../support/files.ts";
import { mockOpenLibrary, RECORDS, work } from "../support/open_library.ts";

Deno.test("a backup of a running table holds its last move, and overwrites nothing else", async () => {
  using live = tempFolder();
  using restored = tempFolder();
  const [options, file] = [{ dataDir: live.path }, `${restored.path}/parlor.db`];
  await using host = await startHost(["wordle", "--word", "crane", "--seats", "1"], options);
  await host.type("slate");
  await host.waitFor(({ moves }) => moves === 1);
  Deno.writeTextFileSync(file, "my diary");
  assert.match((await runParlor(["backup", file], [], options)).stderr, /holds something else/);
  Deno.removeSync(file);
  for (const _ of ["first", "again"]) {
    assert.match((await runParlor(["backup", file], [], options)).stdout, /To restore/);
  }
  const { objects } = await runParlor(["resume", "--json"], [], { dataDir: restored.path });
  assert.equal(objects[0].view.boards[0].rows[0].word, "SLATE");
});

Deno.test("a typed path is the caller's, whatever the clone's folder is called", async () => {
  using folder = tempFolder();
  const clone = `${folder.path}/~my [games]`;
  Deno.symlinkSync(ROOT, clone);
  Deno.writeTextFileSync(`${folder.path}/mine.txt`, "owl\nfox\n");
  const program = [...PLAY.slice(0, -1), `${clone}/main.ts`];
  const { stdout } = await runParlor(["words", "mine.txt"], [], {
    program,
    cwd: clone,
    env: { INIT_CWD: folder.path },
  });
  assert.equal(stdout, "OWL\nFOX\n");
});

Deno.test("a Windows share is told from a long local path", () => {
  const paths = String.raw`\\nas\games \\?\UNC\nas\games \\?\C:\games C:\games /home/ada`.split(
    " ",
  );
  assert.deepEqual(paths.map(isNetworkPath), [true, true, false, false, false]);
});

Deno.test("Open Library is given a contact, a block is explained, and a thin edition uses its work", async () => {
  const edition = { ...work("A paperback", "A fine book."), works: [{ key: "/works/OL27448W" }] };
  const blocked = () => new Response(null, { status: 403 });
  await using library = mockOpenLibrary({
    ...RECORDS,
    OL1M: edition,
    OL2W: blocked,
    OL3M: { ...edition, works: [{ key: "/works/OL2W" }] },
  });
  const add = (id) =>
    runParlor(["dict", "add", id], [], {
      env: { ...library.env, PARLOR_CONTACT: "ada@example.org" },
    });
  assert.match((await add("OL1M")).stdout, /Added "The Lord of the Rings"/);
  assert.match((await add("OL3M")).stderr, /blocked this client.*PARLOR_CONTACT/);
  assert.equal(library.requests[0].userAgent, "Parlor (a word game; ada@example.org)");
});
