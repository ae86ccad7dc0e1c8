// The table as data: commands in, states out.
import assert from "node:assert/strict";
import { seededRandom } from "../../src/core/random.ts";
import { Database } from "../../src/storage/database.ts";
import { storeOn } from "../../src/storage/store.ts";
import { Commits, rulesLookup } from "../../src/table/commits.ts";
import { restore } from "../../src/table/resuming.ts";
import { step } from "../../src/table/state/step.ts";
import { LOADED } from "../support/games.ts";
import { randomActs } from "../support/random_table.ts";
import { valueOf } from "../support/rules.ts";
import { inTurn, openTable } from "../support/table.ts";

const plain = (value) => JSON.parse(JSON.stringify(value));

/** Every command that a random evening brought, with its time. */
async function recordedRun(seed) {
  const { run } = Commits.prototype;
  const log = [];
  let first;
  Commits.prototype.run = function (command) {
    const { now, state } = this;
    first ??= state;
    const result = run.call(this, command);
    if (result.ok) log.push(plain({ command, now }));
    return result;
  };
  try {
    const { table, join, joinAsOwner, clock } = openTable();
    const guests = [
      await joinAsOwner("Ada"),
      ...await inTurn(["Bo", "Cy", "Di"], (name) => join(name)),
    ];
    await inTurn(Array(600), randomActs(seed, guests, clock));
    return { first, log, last: table.state };
  } finally {
    Commits.prototype.run = run;
  }
}

for (const seed of ["a", "b", "c"]) {
  Deno.test(`saving and loading at random points changes nothing (seed ${seed})`, async () => {
    const { first, log, last } = await recordedRun(seed);
    assert.ok(new Set(log.map(({ command }) => command.type)).size >= 10);
    const database = Database.inMemory();
    const random = seededRandom(seed, "crashes");
    let [state, { tables }, effects] = [first, storeOn(database), []];
    for (const { command, now } of log) {
      const before = JSON.stringify(state);
      const stepped = valueOf(step(state, command, now, rulesLookup({ games: LOADED })));
      assert.equal(JSON.stringify(state), before, "a step leaves the old state as it was");
      [state, effects] = [stepped.state, [...effects, ...stepped.effects]];
      if (random.fraction() < 0.5) continue;
      valueOf(tables.save({ state, effects: effects.splice(0), records: [], at: 0 }));
      if (random.fraction() < 0.6) continue;
      ({ tables } = storeOn(database));
      state = await restore({ games: LOADED }, tables.table(state.id));
    }
    assert.deepEqual(plain(state), plain(last));
  });
}
