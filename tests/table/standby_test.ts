// Hosts, standbys and guests over simulated links. Every time here is the fake clock's.
import assert from "node:assert/strict";
import { seededRandom } from "../../src/core/random.ts";
import { settled } from "../support/table.ts";
import { guestOn, hostOn, lossyNetwork, standbyOn } from "../support/lossy_network.ts";

const PLAN = {
  game: "wordle",
  options: { word: "crane", tries: 12, rounds: 3, seconds: 900 },
};
const WORDS = "about black cloud dream early field ghost house ivory jelly knife".split(" ");
const SEEDS = Number(Deno.env.get("STANDBY_SEEDS") ?? 12);

async function evening(seed = "evening", lossPercent = 0) {
  const random = seededRandom(seed, "network");
  const { time, machine } = lossyNetwork(random, lossPercent);
  const host = hostOn(machine("host"), PLAN);
  const { ownerKey } = host.table.state;
  const guests = ["Ada", "Ben", "Cy"].map((name, at) =>
    guestOn(machine(name), host, at ? {} : { ownerKey })
  );
  const within = async (milliseconds, isDone) => {
    await time.advance(milliseconds, isDone);
    assert.ok(isDone(), `seed ${seed}: not so after ${milliseconds} ms: ${isDone}`);
  };
  const ask = async ({ client }, request) => {
    let answer;
    client.request(request).then((given) => answer = given);
    await within(60_000, () => answer);
    return answer;
  };
  const allAt = ({ url }) =>
    guests.every(({ client: { known } }) =>
      known.link === "open" && known.you.invitation.url === url
    );
  const addStandby = async (name, to) => {
    const added = standbyOn(machine(name), to);
    const knows = ({ client }) =>
      client.known.table.standby?.ready && client.known.table.standby.name === name;
    await within(30_000, () => guests.every(knows));
    return added;
  };
  await within(5000, () => allAt(host));
  const started = host.table.state;
  await dealt(host, time, () => guests[0].client.request({ type: "start" }));
  assert.notEqual(host.table.state.match, started.match);
  return { random, time, machine, host, guests, within, ask, allAt, addStandby };
}

/** A deal loads words, which takes real turns of the event loop. */
async function dealt(host, time, start) {
  start();
  while (!host.table.state.match) await time.advance(500).then(settled);
  await time.advance(1000);
}

function guessesAt({ store, table }, name) {
  const { id, sitters } = table.state.match;
  return store.matches.match(id).moves.filter(({ seat }) => sitters[seat]?.name === name).map((
    { command },
  ) => command);
}

const guess = (command) => ({ type: "move", command });

Deno.test("after kills, freezes and cuts at random moments, every acknowledged move is there once", async () => {
  for (let seed = 0; seed < SEEDS; seed++) await survive(`seed ${seed}`);
});

async function survive(seed) {
  const { random, time, guests, within, allAt, addStandby, ...opened } = await evening(seed, 3);
  let { host } = opened;
  const played = guests.map(() => []);
  let unanswered = 0;
  for (let fault = 0; fault < 4; fault++) {
    const standby = await addStandby(`standby${fault}`, host);
    for (const [at, { client }] of guests.entries()) {
      for (const wait of [random.integer(0, 60), random.integer(60, 12_000)]) {
        unanswered++;
        time.after(wait, async () => {
          played[at].push(WORDS[played[at].length]);
          assert.ok((await client.move(played[at].at(-1))).ok);
          unanswered--;
        });
      }
    }
    await time.advance(random.integer(0, 80));
    const victim = random.integer(0, 2) > 0 ? host : standby;
    const kind = ["kill", "freeze", "cut"][random.integer(0, 2)];
    if (kind === "cut") victim.isCut = true;
    else victim[kind]();
    const lastsMs = random.integer(500, 16_000);
    time.after(lastsMs, () => kind === "freeze" ? victim.thaw() : victim.isCut = false);
    if (victim === host && kind === "kill") await within(5000, () => allAt(standby));
    else if (victim === host && lastsMs > 15_000) await within(15_000, () => allAt(standby));
    await time.advance(lastsMs + 12_000);
    if (victim === standby) {
      assert.equal(standby.table, undefined, `${seed}: it took over needlessly`);
    }
    if (standby.table) {
      assert.ok(host.isDead || host.table.succession.farewell, `${seed}: two hosts`);
    }
    const retired = standby.table ? host : standby;
    host = standby.table ? standby : host;
    await within(5000, () => unanswered === 0 && allAt(host));
    assert.deepEqual(guests.map(({ name }) => guessesAt(host, name)), played, seed);
    retired.kill();
  }
}

Deno.test("a move waits for a silent standby, but under two seconds, and guests are told first", async () => {
  const { host, guests: [ada], addStandby, ask, time, within } = await evening();
  const standby = await addStandby("Sam", host);
  standby.freeze();
  const [from, since] = [ada.messages.length, time.now()];
  await ask(ada, guess("about"));
  assert.ok(time.now() - since > 1000 && time.now() - since < 2000);
  const story = ada.messages.slice(from).filter((each) =>
    each.type === "ack" || each.standby?.ready === false
  );
  assert.deepEqual(story.map(({ type }) => type), ["table", "ack"]);
  standby.thaw();
  await within(2000, () => ada.client.known.table.standby.ready);
});

Deno.test("a standby that was dropped does not take over with its old copy", async () => {
  const { host, guests: [ada], addStandby, ask, time } = await evening();
  const standby = await addStandby("Sam", host);
  standby.isCut = true;
  await ask(ada, guess("about"));
  host.isCut = true;
  standby.isCut = false;
  await time.advance(30_000);
  assert.equal(standby.standby.standing, "alone");
  assert.equal(standby.table, undefined);
});

Deno.test("one guest's knock, or a stranger's, moves nothing", async () => {
  const { host, guests: [ada], addStandby, time } = await evening();
  const standby = await addStandby("Sam", host);
  const { key, epoch } = ada.client.known.table.standby;
  ada.knock(standby.url, { key, epoch, lostHost: true });
  await time.advance(1000);
  standby.isCut = true;
  await time.advance(10_000);
  assert.equal(await standby.standby.answer({ key: "guess", epoch, lostHost: true }), null);
  assert.equal(standby.table, undefined);
});

Deno.test("the owner may agree to a standby whose offer is still on its way", async () => {
  const { host: { table }, guests: [, ben], time } = await evening();
  const approval = table.succession.approve(table.state.members.find(({ name }) => name === "Ben"));
  await time.advance(500);
  const offer = { token: ben.client.known.you.token, url: "http://ben" };
  table.succession.offer(offer, { send() {}, close() {} });
  await time.advance(500);
  assert.ok((await approval).ok);
  assert.equal(table.state.standby.url, offer.url);
});

Deno.test("nobody is sent the copy until the owner agrees, and it holds no token", async () => {
  const { host, guests: [ada, ben], ask, time, machine } = await evening();
  const sam = standbyOn(Object.assign(machine("Sam"), { heard: [] }), host, {});
  await time.advance(3000);
  assert.deepEqual(ada.client.known.table.volunteers, ["Sam"]);
  assert.match((await ask(ben, { type: "standby", name: "Sam" })).reason, /owner/);
  assert.match((await ask(ada, { type: "standby", name: "Ben" })).reason, /has not offered/);
  assert.match((await ask(ada, { type: "handover", name: "Sam" })).reason, /No standby is ready/);
  assert.doesNotMatch(sam.heard.join(), /crane/i);
  await ask(ada, { type: "standby", name: "sam" });
  await time.advance(1000);
  assert.match(sam.heard.join(), /crane/i);
  assert.ok(!sam.heard.join().includes(ada.client.known.you.token));
  await ask(ada, { type: "remove", name: "Sam" });
  await time.advance(1000);
  assert.equal(ada.client.known.table.standby.ready, false);
});

Deno.test("a handover keeps the series, its time, the chat, and a locked table's spectators", async () => {
  const { host, guests: [ada, ben], addStandby, ask, time, machine, within, allAt } =
    await evening();
  const screen = guestOn(machine("Screen"), host, { role: "spectator" });
  const standby = await addStandby("Sam", host);
  const old = await joinOld(host, time);
  await ask(ben, { type: "chat", text: "hello" });
  await ask(ada, { type: "rules", rules: { locked: true } });
  await ask(ben, guess("crane"));
  const before = host.table.state;
  assert.match((await ask(ada, { type: "handover", name: "Ben" })).reason, /Only the standby/);
  assert.ok((await ask(ada, { type: "handover", name: "Sam" })).ok);
  await within(
    2000,
    () => allAt(standby) && screen.client.known.you.invitation.url === standby.url,
  );
  const after = standby.table.state;
  for (const part of ["series", "match", "points", "rules", "deadlines"]) {
    assert.deepEqual(after[part], before[part]);
  }
  assert.equal(after.epoch, 1);
  assert.deepEqual(
    after.members.filter(({ local }) => local).map(({ name, owner }) => [name, owner]),
    [["Sam", true]],
  );
  assert.deepEqual(ada.client.known.chat.map(({ text }) => text), ["hello"]);
  assert.match(old.find(({ type }) => type === "notice").text, /moves to http:\/\/Sam/);
  assert.match(old.at(-1).reason, /has moved to http:\/\/Sam/);
});

/** Gives the messages of a protocol 1 spectator. */
async function joinOld({ table }, time) {
  const messages = [];
  const peer = {
    send: (message) => messages.push(message),
    together: (action) => action(),
    close() {},
  };
  table.join({ type: "hello", protocol: 1, name: "Old", role: "spectator" }, peer);
  await time.advance(100);
  return messages;
}

Deno.test("a move that a cut-off host acknowledged is played again at the new one", async () => {
  const { host, guests: [, ben], addStandby, ask, within, allAt, time } = await evening();
  const standby = await addStandby("Sam", host);
  host.isCut = true;
  await time.advance(2500);
  host.isCut = false;
  standby.standby.takeOver();
  standby.isCut = true;
  await ask(ben, guess("about"));
  assert.deepEqual([guessesAt(host, "Ben"), guessesAt(standby, "Ben")], [["about"], []]);
  standby.isCut = false;
  await within(5000, () => allAt(standby) && guessesAt(standby, "Ben").length > 0);
  assert.deepEqual([guessesAt(host, "Ben"), guessesAt(standby, "Ben")], [["about"], ["about"]]);
});

Deno.test("a table that comes back to a computer where it went another way overwrites nothing", async () => {
  const { host, guests: [ada], ask } = await evening();
  const state = host.table.state;
  await ask(ada, guess("about"));
  const move = { kind: "play", seat: 1, command: "black", at: 5 };
  const history = {
    effects: [{ type: "moved", match: state.match.id, number: 0, move }],
    records: [],
  };
  const { tables, matches } = host.store;
  tables.adopt(state, history);
  tables.save({ state, ...history, at: 1 });
  const firstMoves = matches.unfinished().map(({ id }) => matches.match(id).moves[0].command);
  assert.deepEqual(firstMoves.toSorted(), ["about", "black"]);
});
