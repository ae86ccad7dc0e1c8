// Databases and disks that cannot be used.
import assert from "node:assert/strict";
import { DatabaseSync } from "node:sqlite";
import { Database } from "../../src/storage/database.ts";
import { UnusableData } from "../../src/storage/opening.ts";
import { storeOn } from "../../src/storage/store.ts";
import { LOCK_PATIENCE_MS } from "../../src/table/commits.ts";
import { runParlor } from "../support/cli.ts";
import { ROOT, tempFolder } from "../support/files.ts";
import { afterMounting, needsDisks } from "../support/namespaces.ts";
import { openTable } from "../support/table.ts";

const SOLO = ["wordle", "--word", "crane", "--json"];

async function usedFolder() {
  const folder = tempFolder();
  const database = Database.open(folder.path);
  const { joinAsOwner } = openTable("wordle", { word: "crane" }, {
    store: storeOn(database),
    startsAt: 1,
  });
  await (await joinAsOwner("Ada")).move("slate");
  database.close();
  return { ...folder, file: `${folder.path}/parlor.db` };
}

function execute(file, sql) {
  const sqlite = new DatabaseSync(file);
  sqlite.exec(sql);
  sqlite.close();
}

const rewrite = (change) => (file) => Deno.writeFileSync(file, change(Deno.readFileSync(file)));

const UNUSABLE = {
  "that is text": [/is damaged/, (file) => Deno.writeTextFileSync(file, "my diary\n".repeat(99))],
  "cut short": [/is damaged/, rewrite((bytes) => bytes.slice(0, 10_000))],
  "with a ruined page": [/is damaged/, rewrite((bytes) => bytes.fill(0xff, 4096, 8192))],
  "of another program": [/is damaged/, (file) => {
    Deno.removeSync(file);
    execute(file, "CREATE TABLE recipes (name)");
  }],
  "from a newer version": [/newer Parlor/, (file) => execute(file, "PRAGMA user_version = 99")],
};

for (const [name, [complaint, spoil]] of Object.entries(UNUSABLE)) {
  Deno.test(`a database ${name} is named and left untouched`, async () => {
    using folder = await usedFolder();
    spoil(folder.file);
    const before = Deno.readFileSync(folder.file);
    assert.throws(
      () => Database.open(folder.path),
      (error) =>
        error instanceof UnusableData && error.message.includes(folder.file) &&
        complaint.test(error.message),
    );
    assert.deepEqual(Deno.readFileSync(folder.file), before);
    assert.deepEqual([...Deno.readDirSync(folder.path)].map(({ name }) => name), ["parlor.db"]);
  });
}

Deno.test("a damaged row ends a resume with the file's name, and status 1", async () => {
  using folder = await usedFolder();
  execute(folder.file, "UPDATE moves SET move = '{\"kind\":'");
  const { code, stderr } = await runParlor(["resume", "--json"], [], { dataDir: folder.path });
  assert.equal(code, 1);
  assert.ok(stderr.startsWith(`${folder.file} is damaged`), stderr);
});

Deno.test("a failed save is told once, play goes on, and a later save catches up", async () => {
  const store = storeOn(Database.inMemory());
  const ada = await openTable("wordle", { word: "crane" }, { store, startsAt: 1 }).join("Ada");
  store.database.run("PRAGMA query_only = ON");
  await ada.move("slate");
  await ada.move("moist");
  assert.equal(ada.state.moves, 2);
  store.database.run("PRAGMA query_only = OFF");
  await ada.move("pound");
  const notices = ada.messages.filter(({ type }) => type === "notice").map(({ text }) => text);
  assert.match(notices.join("|"), /^Cannot save[^|]*play on, unsaved\.\|Saving works again\.$/);
  assert.equal(store.matches.match(ada.state.match).moves.length, 3);
});

Deno.test("where no data folder can be made, a match is played unsaved", async () => {
  using folder = await usedFolder();
  const dataDir = `${folder.file}/below`;
  const { code, stderr, objects } = await runParlor(SOLO, ["crane"], { dataDir });
  assert.deepEqual([code, objects.at(-1).winners], [0, [0]]);
  assert.match(stderr, /Cannot save.*unsaved/);
});

Deno.test("on a disk that fills up, a match is played on unsaved", needsDisks(), async () => {
  using folder = tempFolder();
  const command = afterMounting(`mount -t tmpfs -o size=200k tmpfs ${folder.path}`);
  const lines = Array.from({ length: 10 }, () => ["/giveup", "/again"]).flat();
  const { code, stderr, objects } = await runParlor(SOLO, lines, { dataDir: folder.path, command });
  assert.deepEqual([code, objects.length], [0, 21]);
  assert.match(stderr, /Cannot save.*full.*unsaved/);
});

Deno.test("on a read-only disk, a saved match is resumed unsaved", needsDisks(), async () => {
  using folder = await usedFolder();
  const command = afterMounting(`mount --bind -o ro ${folder.path} ${folder.path}`);
  const options = { dataDir: folder.path, command };
  const { code, stderr, objects } = await runParlor(["resume", "--json"], ["crane"], options);
  assert.match(stderr, /Cannot save.*unsaved/);
  assert.deepEqual([code, objects.at(-1).moves, objects.at(-1).winners], [0, 2, [0]]);
});

Deno.test("a folder that could not be used at start-up is used once it can be, and catches up", async () => {
  using folder = tempFolder();
  const path = `${folder.path}/data`;
  Deno.writeTextFileSync(path, "in the way");
  const store = storeOn(Database.open(path));
  const ada = await openTable("wordle", { word: "crane" }, { store, startsAt: 1 }).joinAsOwner(
    "Ada",
  );
  await ada.move("crane");
  await ada.send({ type: "again" });
  assert.match(ada.last("notice").text, /Cannot save/);
  Deno.removeSync(path);
  await ada.move("slate");
  store.database.close();
  const { matches, records, database } = storeOn(Database.open(path));
  const kept = [matches.finished(), matches.unfinished()].map((list) =>
    list.map(({ moves }) => moves)
  );
  assert.deepEqual([kept, records.all().length], [[[1], [1]], 1]);
  database.close();
});

Deno.test("a move waits for another process's write lock, and then goes on unsaved", async () => {
  using folder = await usedFolder();
  const store = storeOn(Database.open(folder.path));
  const { join, clock } = openTable("wordle", { word: "crane" }, { store, startsAt: 1 });
  const ada = await join("Ada");
  const other = new DatabaseSync(folder.file);
  other.exec("BEGIN IMMEDIATE");
  assert.deepEqual(await ada.move("slate"), []);
  other.exec("COMMIT; BEGIN IMMEDIATE; COMMIT");
  await clock.advance(10);
  assert.deepEqual([ada.state.moves, ada.last("notice")], [1, undefined]);
  other.exec("BEGIN IMMEDIATE");
  await ada.move("moist");
  await clock.advance(LOCK_PATIENCE_MS + 10);
  assert.deepEqual([ada.state.moves, store.matches.match(ada.state.match).moves.length], [2, 1]);
  assert.match(ada.last("notice").text, /another program/);
  other.close();
  await clock.advance(5000);
  assert.equal(store.matches.match(ada.state.match).moves.length, 2);
  store.database.close();
});

Deno.test("a migration that fails leaves the file as it was", () => {
  using folder = tempFolder();
  const file = `${folder.path}/parlor.db`;
  Deno.copyFileSync(`${ROOT}tests/fixtures/version_1/parlor.db`, file);
  execute(file, "UPDATE tables SET body = '{' WHERE rowid = (SELECT max(rowid) FROM tables)");
  const before = Deno.readFileSync(file);
  assert.throws(() => Database.open(folder.path), /is damaged, and was left as it is/);
  assert.deepEqual(Deno.readFileSync(file), before);
});
