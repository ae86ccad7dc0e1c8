// Databases and disks that cannot be used.
import assert from "node:assert/strict";
import { DatabaseSync } from "node:sqlite";
import { Database, UnusableData } from "../../src/storage/database.ts";
import { storeOn } from "../../src/storage/store.ts";
import { runParlor } from "../support/cli.ts";
import { tempFolder } from "../support/files.ts";
import { afterMounting, needsDisks } from "../support/namespaces.ts";
import { openTable } from "../support/table.ts";

const SOLO = ["wordle", "--word", "crane", "--json"];

function usedFolder() {
  const folder = tempFolder();
  const database = Database.open(folder.path);
  const { joinAsOwner } = openTable("wordle", { word: "crane" }, {
    store: storeOn(database),
    startsAt: 1,
  });
  joinAsOwner("Ada").move("slate");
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
  Deno.test(`a database ${name} is named and left untouched`, () => {
    using folder = usedFolder();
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
  using folder = usedFolder();
  execute(folder.file, "UPDATE moves SET move = '{\"kind\":'");
  const { code, stderr } = await runParlor(["resume", "--json"], [], { dataDir: folder.path });
  assert.equal(code, 1);
  assert.ok(stderr.startsWith(`${folder.file} is damaged`), stderr);
});

Deno.test("a failed save is told once, play goes on, and a later save catches up", () => {
  const store = storeOn(Database.inMemory());
  const ada = openTable("wordle", { word: "crane" }, { store, startsAt: 1 }).join("Ada");
  store.database.run("PRAGMA query_only = ON");
  ada.move("slate");
  ada.move("moist");
  assert.equal(ada.state.moves, 2);
  store.database.run("PRAGMA query_only = OFF");
  ada.move("pound");
  const notices = ada.messages.filter(({ type }) => type === "notice").map(({ text }) => text);
  assert.match(notices.join("|"), /^Cannot save[^|]*play on, unsaved\.\|Saving works again\.$/);
  assert.equal(store.matches.match(ada.state.match).moves.length, 3);
});

Deno.test("where no data folder can be made, a match is played unsaved", async () => {
  using folder = usedFolder();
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
  using folder = usedFolder();
  const command = afterMounting(`mount --bind -o ro ${folder.path} ${folder.path}`);
  const options = { dataDir: folder.path, command };
  const { code, stderr, objects } = await runParlor(["resume", "--json"], ["crane"], options);
  assert.match(stderr, /Cannot save.*unsaved/);
  assert.deepEqual([code, objects.at(-1).moves, objects.at(-1).winners], [0, 2, [0]]);
});
