// Who is who, and what they must not learn.
import assert from "node:assert/strict";
import { isRudeName } from "../../src/server/rude_names.ts";
import { inTurn, openTable } from "../support/table.ts";

const WATCHING = { role: "spectator" };
const standing = (guest) =>
  guest.last("table").players.map(({ name, points }) => `${name} ${points}`);

async function afterBoWon() {
  const opened = openTable("wordle", { word: "crane" }, { startsAt: 2 });
  const [ada, bo] = [await opened.joinAsOwner("Ada"), await opened.join("Bo")];
  await bo.move("crane");
  await ada.send({ type: "end" });
  return { ...opened, ada, bo };
}

Deno.test("at a full table, a seat with points is kept, and one with nothing is given away", async () => {
  const { join, bo } = await afterBoWon();
  const [idle] = await inTurn(Array(98), () => join("Cy"));
  await bo.drop();
  const late = await join("Bo");
  assert.deepEqual([late.last("you").seated, late.last("you").name], [false, "Bo 2"]);
  await idle.drop();
  await late.send({ type: "sit" });
  assert.ok(late.last("you").seated);
});

Deno.test("points outlast watching, a reload and a crash", async () => {
  const { bo, resume } = await afterBoWon();
  await bo.send({ type: "watch" });
  await bo.drop();
  const back = await (await resume()).join("Bo", { token: bo.token, ...WATCHING });
  await back.send({ type: "sit" });
  assert.deepEqual(standing(back), ["Ada 0", "Bo 1"]);
});

Deno.test("a name typed after leaving is used, and a reload keeps the owner's choice", async () => {
  const { ada, bo, join } = await afterBoWon();
  await ada.send({ type: "rename", name: "Bo", to: "Bob" });
  const reloaded = await join("Bo", { token: bo.token });
  assert.equal(reloaded.last("you").name, "Bob");
  await reloaded.send({ type: "leave" });
  await reloaded.drop();
  assert.deepEqual(standing(await join("Robert", { token: bo.token })), ["Ada 0", "Robert 1"]);
});

Deno.test("alone, the owner's browser goes on with the run, whatever token it has", async () => {
  const first = openTable("dungeon", {}, { startsAt: 1, invitation: null });
  await first.joinAsOwner("Ada");
  const ada = await (await first.resume()).joinAsOwner("Ada", { token: "of another table" });
  assert.deepEqual([ada.state.seat, standing(ada)], [0, ["Ada 0"]]);
});

Deno.test("someone removed stays out, by token or by device, until they are let in", async () => {
  const { ada, join } = await afterBoWon();
  const phone = { device: "192.168.1.9" };
  const pest = await join("Pest", WATCHING, phone);
  await ada.send({ type: "remove", name: "pest" });
  const tries = [await join("Pest", { token: pest.token }), await join("Saint", {}, phone)];
  assert.deepEqual([pest, ...tries].map((each) => each.last("closed").code), [
    "removed",
    "removed",
    "removed",
  ]);
  assert.deepEqual(ada.last("you").removed, ["Pest"]);
  await ada.send({ type: "admit", name: "Pest" });
  assert.equal((await join("Pest", { token: pest.token }, phone)).last("you").name, "Pest");
});

Deno.test("a removed guest's second tab goes too, and its token is no way back", async () => {
  const { ada, join } = await afterBoWon();
  const phone = { device: "192.168.1.9" };
  const [tab] = [await join("Tab", WATCHING, phone), await join("Eve", {}, phone)];
  await ada.send({ type: "remove", name: "Eve" });
  const back = await join("Tab", { token: tab.token }, phone);
  assert.deepEqual([tab, back].map((each) => each.last("closed").code), ["removed", "removed"]);
});

Deno.test("a locked table keeps out newcomers, and nobody else", async () => {
  const { ada, bo, join, joinAsOwner } = await afterBoWon();
  await ada.send({ type: "rules", rules: { locked: true } });
  assert.match(bo.last("notice").text, /locked against newcomers/);
  const arrivals = [
    await join("Cy"),
    await join("Bo", { token: bo.token }),
    await joinAsOwner("Di"),
  ];
  assert.deepEqual(arrivals.map((each) => each.last("closed")?.code), [
    "locked",
    undefined,
    undefined,
  ]);
});

Deno.test("a locked table knows its spectators after a crash, and no other table's", async () => {
  const { ada, join, resume } = await afterBoWon();
  const [cy, eve] = [await join("Cy", WATCHING), await openTable().join("Eve", WATCHING)];
  await ada.send({ type: "rules", rules: { locked: true } });
  const resumed = await resume();
  const back = await inTurn([cy, eve], ({ token }) => resumed.join("Cy", { ...WATCHING, token }));
  assert.deepEqual(back.map((each) => each.last("closed")?.code), [undefined, "locked"]);
});

Deno.test("a name is visible, imitates nobody, and stays on its line", async () => {
  const { join } = await afterBoWon();
  const typed = [
    "\u2800",
    "\u3164\u200d\ufffc\u{1d159}",
    "Ad\u0430",
    "A d a",
    "Cy (bot)",
    "Di（BОT）",
    `E${"\u0301\u200d".repeat(9)}`,
  ];
  const names = await inTurn(typed, async (name) => (await join(name)).last("you").name);
  assert.deepEqual(names.slice(0, -1), ["Guest", "Guest 2", "Ad\u0430 2", "A d a 3", "Cy", "Di"]);
  assert.equal(names.at(-1).match(/\p{M}/gu).length, 3);
});

Deno.test("rude names are screened, real ones are not, and the owner can turn that off", async () => {
  const real =
    "Dickens,Anushka,Annalena,Dikshit,Semenov,György,Ngọc Bích,Μιχαηλίδης,Cassandra,Emily Dickinson,Hancock,Cummings,Scunthorpe,Analise,Assad,Titus,Nigel,Sasha Ito,Yamashita,Fanny,Essex,Cockburn,Shital,Hitchcock,Anna Lee";
  assert.deepEqual(real.split(",").filter(isRudeName), []);
  assert.deepEqual(
    ["fuck", "Sh1t head", "F U C K", "Bullshit", "Hitler", "anus", "BigCock", "ａｓｓｈｏｌｅ"]
      .filter((name) => !isRudeName(name)),
    [],
  );
  const { ada, join } = await afterBoWon();
  const nameOf = async () => (await join("Rude", {}, { hasRudeName: true })).last("you").name;
  assert.equal(await nameOf(), "Guest");
  await ada.send({ type: "rules", rules: { screenNames: false } });
  assert.equal(await nameOf(), "Rude");
});

Deno.test("a restart gives no point, and leaves out whoever was removed", async () => {
  const { ada } = await afterBoWon();
  await ada.send({ type: "remove", name: "Bo" });
  await ada.send({ type: "restart" });
  await ada.move("crane");
  assert.deepEqual([ada.state.players, ada.state.winners, standing(ada)], [["Ada"], [0], [
    "Ada 0",
  ]]);
});

Deno.test("two taps on one match's button are one act", async () => {
  const { ada, table } = await afterBoWon();
  const again = { type: "again", match: ada.state.match };
  await Promise.all([ada.send(again), ada.send(again)]);
  assert.equal(table.state.round, 2);
});

async function daily(arrivals = []) {
  const opened = openTable("wordle", { daily: true }, { startsAt: 2 });
  const ownerKey = opened.table.state.ownerKey;
  const [ada, bo] = [
    await opened.join("Ada", { ownerKey }, arrivals[0]),
    await opened.join("Bo", {}, arrivals[1]),
  ];
  return { ...opened, ada, bo, answer: opened.table.state.match.state.answer };
}

Deno.test("a rival's statistics do not show today's word to someone who has yet to play it", async () => {
  const { ada, bo, answer, store } = await daily();
  await ada.move(answer);
  await ada.send({ type: "end" });
  const stats = async (guest) =>
    JSON.stringify(await guest.send({ type: "report", topic: "stats", name: "Ada" }));
  const later = () => openTable("wordle", { daily: true }, { store });
  const strangers = [await later().join("Cy"), await later().join("Ada")];
  const knowing = [bo, await later().joinAsOwner("Ada")];
  assert.deepEqual(
    await inTurn([...strangers, ...knowing], async (each) => (await stats(each)).includes(answer)),
    [false, false, true, true],
  );
});

Deno.test("a daily word that was shown by /end cannot be ranked, by anyone who was there", async () => {
  const { ada, join, answer, records } = await daily();
  const cy = await join("Cy");
  await ada.send({ type: "end" });
  await ada.send({ type: "again" });
  await cy.move(answer);
  await ada.move(answer);
  await ada.send({ type: "end" });
  assert.deepEqual(records.all().filter(({ score }) => score), []);
});

Deno.test("a daily word that nobody has touched is not spent by a change of options", async () => {
  const { ada, answer, records } = await daily();
  await ada.send({ type: "start", options: { hard: true } });
  await ada.move(answer);
  await ada.send({ type: "end" });
  assert.equal(records.of("wordle", "Ada")[0].score.order[0], 1);
});

Deno.test("two seats on one device are not ranked", async () => {
  const ranked = await inTurn(["10.0.0.2", "10.0.0.3"], async (device) => {
    const { ada, bo, answer } = await daily([{ device: "10.0.0.2" }, { device }]);
    await bo.move(answer);
    await ada.send({ type: "end" });
    return [bo.state.ending.ranked, bo.state.ending.best.length];
  });
  assert.deepEqual(ranked, [[false, 0], [true, 1]]);
});
