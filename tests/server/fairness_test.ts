// What one guest, or a crowd, can make the host spend. The clock here moves only when told to.
import assert from "node:assert/strict";
import { inTurn, openTable } from "../support/table.ts";

const WATCHING = { role: "spectator" };

async function finishedTable() {
  const opened = openTable("wordle", { word: "crane" }, { startsAt: 1 });
  const ada = await opened.joinAsOwner("Ada");
  await ada.move("crane");
  return { ...opened, ada };
}

async function timesAllowed(guest, requestAt) {
  const answers = await inTurn(Array(300).keys(), (at) => guest.send(requestAt(at)));
  return answers.filter(([{ type }]) => type !== "refused").length;
}

Deno.test("chat is charged by its bytes, and when it runs out only the eager are held back", async () => {
  const allowed = await inTurn(["hi", "🎉".repeat(300)], async (text) => {
    const { join, clock } = await finishedTable();
    const [pest, calm] = [await join("Pest"), await join("Calm")];
    const times = await timesAllowed(pest, () => ({ type: "chat", text }));
    assert.equal((await calm.send({ type: "chat", text }))[0].type, "chat");
    await clock.advance(1000);
    assert.equal((await pest.send({ type: "chat", text }))[0].type, "chat");
    return times;
  });
  assert.deepEqual(allowed, [196, 15]);
});

Deno.test("changing seats in a loop is held back", async () => {
  const pest = await (await finishedTable()).join("Pest");
  const answers = await inTurn(
    Array(100).keys(),
    (at) => pest.send({ type: at % 2 ? "sit" : "watch" }),
  );
  assert.equal(answers.filter(([first]) => first?.type === "you").length, 40);
});

Deno.test("a question that is being worked on holds up no move, and is not asked twice", async () => {
  const { jobs, ada } = await finishedTable();
  jobs.scores = () => new Promise(() => {});
  await ada.send({ type: "report", topic: "scores" });
  assert.match((await ada.send({ type: "report", topic: "scores" }))[0].reason, /One moment/);
  assert.equal((await ada.send({ type: "again" }))[0].status, "playing");
});

Deno.test("a replay is read from the store once, however it is scrubbed", async () => {
  const { matches, ada } = await finishedTable();
  const read = matches.match.bind(matches);
  let reads = 0;
  matches.match = (id) => (reads++, read(id));
  const steps = await inTurn(
    [1, 0, 1],
    (step) => ada.send({ type: "replay", match: ada.state.match, step }),
  );
  assert.deepEqual([steps.map(([{ step }]) => step), reads], [[1, 0, 1], 1]);
});

Deno.test("a crowd's arrival costs messages in proportion to its size, and no commit", async () => {
  const messagesEach = async (size) => {
    const { join, clock, table } = await finishedTable();
    const { revision } = table.state;
    const crowd = await inTurn(
      Array(size),
      async () => (await clock.advance(1), join("Fan", WATCHING)),
    );
    await clock.advance(size);
    assert.ok(crowd.every((fan) => fan.last("table").spectators === size));
    assert.equal(table.state.revision, revision);
    return crowd.reduce((sum, { messages }) => sum + messages.length, 0) / size;
  };
  assert.ok(await messagesEach(1000) <= await messagesEach(200));
});

Deno.test("a crowd does not delay the news that a player is away", async () => {
  const { join, ada } = await finishedTable();
  const [fan] = await inTurn(Array(100), () => join("Fan", WATCHING));
  await ada.drop();
  assert.ok(fan.last("table").players[0].away);
});
