// Two tables, or two processes, on one data folder.
import assert from "node:assert/strict";
import { Database } from "../../src/storage/database.ts";
import { storeOn } from "../../src/storage/store.ts";
import { runParlor } from "../support/cli.ts";
import { tempFolder } from "../support/files.ts";
import { openTable } from "../support/table.ts";

const WORDLE = { word: "crane", tries: 20 };

/** Ada has played SLATE. Each call to `resume` is another process that has read that table. */
function savedMatch() {
  const database = Database.inMemory();
  const { matches } = storeOn(database);
  const first = openTable("wordle", WORDLE, { store: storeOn(database), startsAt: 1 });
  const ada = first.joinAsOwner("Ada");
  ada.move("slate");
  const resume = () => {
    const saved = matches.table(first.saved.id);
    const { join } = openTable("wordle", {}, { store: storeOn(database), saved });
    return () => join("Ada", { token: ada.last("you").token });
  };
  const commandsOf = ({ id }) => matches.match(id).moves.map(({ command }) => command).join(" ");
  return { matches, ada, resume, unfinished: () => matches.unfinished().map(commandsOf).sort() };
}

Deno.test("a match played on in two places is kept twice", () => {
  const { resume, unfinished } = savedMatch();
  const [here, there] = [resume()(), resume()()];
  here.move("moist");
  there.move("pound");
  there.move("light");
  here.move("fudge");
  assert.deepEqual(unfinished(), ["slate moist fudge", "slate pound light"]);
});

Deno.test("a process that was overtaken and plays nothing leaves no stale copy", () => {
  const { resume, unfinished } = savedMatch();
  const [here, idle] = [resume()(), resume()()];
  here.move("moist");
  idle.drop();
  assert.deepEqual(unfinished(), ["slate moist"]);
});

Deno.test("a process overtaken before its first save loses nothing", () => {
  const { resume, unfinished, ada } = savedMatch();
  const sitDown = resume();
  ada.move("moist");
  sitDown().move("pound");
  assert.deepEqual(unfinished(), ["slate moist", "slate pound"]);
});

Deno.test("new matches begun at one table in two places can each be resumed", () => {
  const { resume, matches, ada } = savedMatch();
  ada.move("crane");
  for (const player of [resume()(), resume()()]) player.send({ type: "again" });
  const unfinished = matches.unfinished();
  assert.equal(unfinished.length, 2);
  for (const { id, table } of unfinished) assert.equal(matches.table(table).match, id);
});

Deno.test("a copy's finished match can be replayed at its own table", () => {
  const { resume, ada } = savedMatch();
  const there = resume()();
  ada.move("moist");
  there.move("crane");
  const [{ matches }] = there.send({ type: "replays" });
  assert.deepEqual(matches.map(({ moves }) => moves), [2]);
});

Deno.test("two tables of one process keep their own rows", () => {
  const store = storeOn(Database.inMemory());
  const tables = ["Ada", "Bo"].map((name) => {
    const { join, saved } = openTable("wordle", WORDLE, { store, startsAt: 1 });
    join(name).move("slate");
    return saved.id;
  });
  assert.deepEqual(tables.map((id) => store.matches.table(id).members[0].name), ["Ada", "Bo"]);
});

Deno.test("processes that start at once on a new folder lose nothing", async () => {
  using folder = tempFolder();
  const lines = Array.from({ length: 10 }, () => ["slate", "/giveup", "/again"]).flat();
  const names = ["Ada", "Bo", "Cy"];
  const runs = await Promise.all(
    names.map((name) =>
      runParlor(["wordle", "--json", "--name", name], lines, { dataDir: folder.path })
    ),
  );
  assert.deepEqual(runs.map(({ code, stderr }) => [code, stderr]), names.map(() => [0, ""]));
  const database = Database.open(folder.path);
  const kept = names.map((name) => storeOn(database).records.of("wordle", name).length);
  database.close();
  assert.deepEqual(kept, [10, 10, 10]);
});
