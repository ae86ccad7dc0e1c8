// Two tables, or two processes, on one data folder.
import assert from "node:assert/strict";
import { Database } from "../../src/storage/database.ts";
import { storeOn } from "../../src/storage/store.ts";
import { runParlor } from "../support/cli.ts";
import { tempFolder } from "../support/files.ts";
import { inTurn, openTable } from "../support/table.ts";

const WORDLE = { word: "crane", tries: 20 };

/** Ada has played SLATE. Each call to `resume` is another process that has read that table. */
async function savedMatch() {
  const database = Database.inMemory();
  const { matches, tables } = storeOn(database);
  const first = openTable("wordle", WORDLE, { store: storeOn(database), startsAt: 1 });
  const ada = await first.joinAsOwner("Ada");
  await ada.move("slate");
  const resume = async () => {
    const { join } = await first.resume();
    return () => join("Ada", { token: ada.token });
  };
  const commandsOf = ({ id }) => matches.match(id).moves.map(({ command }) => command).join(" ");
  return {
    matches,
    tables,
    ada,
    resume,
    unfinished: () => matches.unfinished().map(commandsOf).sort(),
  };
}

Deno.test("a match played on in two places is kept twice", async () => {
  const { resume, unfinished } = await savedMatch();
  const [here, there] = [await (await resume())(), await (await resume())()];
  await here.move("moist");
  await there.move("pound");
  await there.move("light");
  await here.move("fudge");
  assert.deepEqual(unfinished(), ["slate moist fudge", "slate pound light"]);
});

Deno.test("a process that was overtaken and plays nothing leaves no stale copy", async () => {
  const { resume, unfinished } = await savedMatch();
  const [here, idle] = [await (await resume())(), await (await resume())()];
  await here.move("moist");
  await idle.drop();
  assert.deepEqual(unfinished(), ["slate moist"]);
});

Deno.test("a process overtaken before its first save loses nothing", async () => {
  const { resume, unfinished, ada } = await savedMatch();
  const sitDown = await resume();
  await ada.move("moist");
  await (await sitDown()).move("pound");
  assert.deepEqual(unfinished(), ["slate moist", "slate pound"]);
});

Deno.test("new matches begun at one table in two places can each be resumed", async () => {
  const { resume, matches, tables, ada } = await savedMatch();
  await ada.move("crane");
  for (const player of [await (await resume())(), await (await resume())()]) {
    await player.send({ type: "again" });
  }
  const unfinished = matches.unfinished();
  assert.equal(unfinished.length, 2);
  for (const { id, table } of unfinished) assert.equal(tables.table(table).state.match.id, id);
});

Deno.test("a copy's finished match can be replayed at its own table", async () => {
  const { resume, ada } = await savedMatch();
  const there = await (await resume())();
  await ada.move("moist");
  await there.move("crane");
  const [{ matches }] = await there.send({ type: "replays" });
  assert.deepEqual(matches.map(({ moves }) => moves), [2]);
});

Deno.test("two tables of one process keep their own rows", async () => {
  const store = storeOn(Database.inMemory());
  const tables = await inTurn(["Ada", "Bo"], async (name) => {
    const { join, table } = openTable("wordle", WORDLE, { store, startsAt: 1 });
    await (await join(name)).move("slate");
    return table.state.id;
  });
  assert.deepEqual(tables.map((id) => store.tables.table(id).state.members[0].name), ["Ada", "Bo"]);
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
