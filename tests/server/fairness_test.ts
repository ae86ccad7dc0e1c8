// What one guest, or a crowd, can make the host spend. The clock here moves only when told to.
import assert from "node:assert/strict";
import { ABSENCE_MS } from "../../src/table/referee.ts";
import { fakeClock, openTable } from "../support/table.ts";

const WATCHING = { role: "spectator" };

/** Time also passes inside a piece of work, when that says what it has spent. */
function costlyClock() {
  const base = fakeClock();
  let spent = 0;
  return { ...base, now: () => base.now() + spent, spend: (time) => spent += time };
}

function finishedTable(opening) {
  const opened = openTable("wordle", { word: "crane" }, { startsAt: 1, ...opening });
  const ada = opened.joinAsOwner("Ada");
  ada.move("crane");
  return { ...opened, ada };
}

Deno.test("looking back gets a fifth of the host's time, and moves do not wait for it", async () => {
  const clock = costlyClock();
  const { matches, join, ada } = finishedTable({ clock });
  const finishedAt = matches.finishedAt.bind(matches);
  matches.finishedAt = (table) => (clock.spend(100), finishedAt(table));
  const askers = Array.from({ length: 10 }, () => join("Fan", WATCHING));
  const answered = () => askers.filter((fan) => fan.last("replays")).length;
  for (const fan of askers) fan.send({ type: "replays" });
  assert.equal(answered(), 1);
  assert.match(askers[9].send({ type: "replays" })[0].reason, /One moment/);
  assert.equal(ada.send({ type: "again" })[0].status, "playing");
  await clock.advance(800);
  assert.equal(answered(), 3);
  await clock.advance(2800);
  assert.equal(answered(), 10);
});

Deno.test("when chat and seat changes crowd the host, only the eager are held back", async () => {
  const clock = costlyClock();
  const { matches, join } = finishedTable({ clock });
  const [pest, calm] = [join("Pest"), join("Calm")];
  const isHeard = (guest) => guest.send({ type: "chat", text: "hi" })[0].type === "chat";
  assert.ok(Array.from({ length: 100 }, () => isHeard(pest)).every(Boolean));

  const save = matches.save.bind(matches);
  matches.save = (what) => (clock.spend(50), save(what));
  const fidgets = Array.from(
    { length: 100 },
    (_, at) => pest.send({ type: at % 2 ? "sit" : "watch" }),
  );
  assert.equal(fidgets.filter(([{ type }]) => type === "you").length, 6);
  assert.deepEqual([isHeard(pest), isHeard(calm)], [false, true]);
  await clock.advance(1000);
  assert.ok(isHeard(pest));
});

Deno.test("a replay is read from the store once, however it is scrubbed", () => {
  const { matches, ada } = finishedTable();
  const read = matches.match.bind(matches);
  let reads = 0;
  matches.match = (id) => (reads++, read(id));
  const steps = [1, 0, 1].map((step) => ada.send({ type: "replay", match: ada.state.match, step }));
  assert.deepEqual([steps.map(([{ step }]) => step), reads], [[1, 0, 1], 1]);
});

Deno.test("a crowd's arrival costs messages in proportion to its size", async () => {
  const messagesEach = async (size) => {
    const { join, clock } = finishedTable();
    const crowd = [];
    for (let at = 0; at < size; at++) {
      crowd.push(join("Fan", WATCHING));
      await clock.advance(1);
    }
    await clock.advance(size);
    assert.ok(crowd.every((fan) => fan.last("table").spectators === size));
    return crowd.reduce((sum, { messages }) => sum + messages.length, 0) / size;
  };
  assert.ok(await messagesEach(2000) <= await messagesEach(200));
});

Deno.test("a crowd does not delay the news that a player is away", () => {
  const { join, ada } = finishedTable();
  const [fan] = Array.from({ length: 100 }, () => join("Fan", WATCHING));
  ada.drop();
  assert.ok(fan.last("table").players[0].away);
});

Deno.test("an absent player holds up a match for a minute and no longer", async () => {
  const { join, clock } = openTable("wordle", { word: "crane" }, { startsAt: 2 });
  const [ada, bo] = [join("Ada"), join("Bo")];
  bo.drop();
  ada.send({ type: "giveup" });
  await clock.advance(ABSENCE_MS - 1);
  assert.equal(ada.state.status, "playing");
  await clock.advance(1);
  assert.equal(ada.state.status, "over");
});
