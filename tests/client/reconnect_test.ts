// The real client and server, with a link between them that fails.
import assert from "node:assert/strict";
import { dialSocket } from "../../src/client/socket.ts";
import { TableClient } from "../../src/client/table_client.ts";
import { MAX_UNANSWERED } from "../../src/protocol/limits.ts";
import { startProxy } from "../support/proxy.ts";
import { joinSocket, serveTable } from "../support/server.ts";
import { until } from "../support/waiting.ts";

const PATIENCE = { quietMs: 60_000, answerMs: 60_000, retryMs: 5 };

async function connect(url, identity, patience) {
  const client = new TableClient(dialSocket(`${url.replace("http", "ws")}/ws`), {
    name: "Ada",
    role: "player",
    ...identity,
  }, { ...PATIENCE, ...patience });
  const links = [];
  client.listen(() => client.known.link !== links.at(-1) && links.push(client.known.link));
  client.connect();
  await until(() => client.known.table || client.known.closed);
  return Object.assign(client, { links, [Symbol.dispose]: () => client.close() });
}

/** Ada, behind the proxy, races the owner. */
async function race({ patience, limits } = {}) {
  const stack = new AsyncDisposableStack();
  const served = stack.use(
    await serveTable("wordle", { word: "crane", tries: 20 }, { startsAt: 2, hosting: { limits } }),
  );
  const proxy = stack.use(await startProxy(served.url));
  const ada = stack.use(await connect(proxy.url, {}, patience));
  const owner = stack.use(
    await connect(served.url, { name: "Bo", ownerKey: served.table.state.ownerKey }),
  );
  await until(() => ada.known.state.status === "playing");
  return { served, proxy, ada, owner, [Symbol.asyncDispose]: () => stack.disposeAsync() };
}

function rows({ known: { state } }) {
  return state.view.boards[state.seat].rows.map(({ word }) => word);
}

Deno.test("a dropped link is shown, mended, and gives back the seat and rows", async () => {
  await using game = await race();
  const { ada, proxy, owner } = game;
  await ada.move("slate");
  proxy.unplug();
  await until(() => owner.known.table.players[0].away);
  proxy.restore();
  await until(() => !owner.known.table.players[0].away && ada.links.length === 4);
  assert.deepEqual(ada.links, ["connecting", "open", "reconnecting", "open"]);
  assert.deepEqual([ada.known.state.seat, rows(ada)], [0, ["SLATE"]]);
});

for (const failure of ["loseRequests", "loseAnswers"]) {
  Deno.test(`a move applies once when the link is cut after it began to ${failure}`, async () => {
    await using game = await race();
    const { ada, proxy, owner } = game;
    proxy[failure]();
    const moved = ada.move("slate");
    await until(proxy.lost);
    await owner.request({ type: "ping" });
    assert.equal(owner.known.state.moves, failure === "loseAnswers" ? 1 : 0);
    proxy.cut();
    assert.ok((await moved).ok);
    assert.deepEqual(rows(ada), ["SLATE"]);
  });
}

Deno.test("a refusal that was lost is still a refusal, even behind a later move", async () => {
  await using game = await race();
  const { ada, proxy } = game;
  proxy.loseAnswers();
  const answers = Promise.all([ada.move("zzzzz"), ada.move("slate")]);
  await until(() => proxy.lost().includes('"ack"'));
  proxy.cut();
  const [junk, word] = await answers;
  assert.equal(junk.reason, "ZZZZZ is not in the word list.");
  assert.ok(word.ok);
  assert.deepEqual(rows(ada), ["SLATE"]);
});

Deno.test("more refusals than the host remembers are each answered truly", async () => {
  await using game = await race();
  const { ada, proxy } = game;
  proxy.loseAnswers();
  const answers = Promise.all(Array.from({ length: 3 * MAX_UNANSWERED }, () => ada.move("zzzzz")));
  await until(() => proxy.lost().split("refused").length > MAX_UNANSWERED);
  proxy.cut();
  assert.deepEqual((await answers).filter(({ ok }) => ok), []);
});

Deno.test("a question whose answer was lost is answered again", async () => {
  await using game = await race();
  const { ada, proxy } = game;
  proxy.loseAnswers();
  const asked = ada.request({ type: "games" });
  await until(() => proxy.lost().includes('"ack"'));
  proxy.cut();
  await asked;
  assert.ok(ada.known.games.some(({ id }) => id === "wordle"));
});

Deno.test("moves typed while reconnecting are held, and sent in order", async () => {
  await using game = await race();
  const { ada, proxy } = game;
  proxy.unplug();
  await until(() => ada.known.link === "reconnecting");
  const moved = Promise.all([ada.move("slate"), ada.move("moist")]);
  proxy.restore();
  await moved;
  assert.deepEqual(rows(ada), ["SLATE", "MOIST"]);
});

Deno.test("a held move does not land in the next match", async () => {
  await using game = await race();
  const { ada, proxy, owner } = game;
  proxy.unplug();
  const moved = ada.move("slate");
  await owner.request({ type: "again" });
  proxy.restore();
  assert.equal((await moved).reason, "That match has already ended.");
  assert.deepEqual(rows(ada), []);
});

Deno.test("a probe finds a link that only looks open, and the seat is taken back", async () => {
  await using game = await race({ patience: { answerMs: 1000 } });
  const { ada, proxy, owner } = game;
  proxy.goSilent();
  const moved = ada.move("slate");
  ada.probe();
  await moved;
  assert.deepEqual(rows(ada), ["SLATE"]);
  assert.deepEqual(owner.known.table.players.map(({ name }) => name), ["Ada", "Bo"]);
});

Deno.test("a second window takes over the seat, and the first is told", async () => {
  await using game = await race();
  await game.ada.move("slate");
  using second = await connect(game.served.url, { token: game.ada.known.you.token });
  await until(() => game.ada.known.closed?.code === "replaced");
  await second.move("moist");
  assert.deepEqual(rows(second), ["SLATE", "MOIST"]);
});

Deno.test("a window that slept through a take-over does not take the seat back", async () => {
  await using game = await race();
  const { ada, proxy, served } = game;
  proxy.unplug();
  const held = ada.move("slate");
  using second = await connect(served.url, { token: ada.known.you.token });
  proxy.restore();
  assert.match((await held).reason, /another window/);
  assert.ok((await second.move("moist")).ok);
  assert.deepEqual(rows(second), ["MOIST"]);
});

Deno.test("someone removed while away is told so, and is not seated again", async () => {
  await using game = await race();
  const { ada, proxy, owner, served } = game;
  proxy.unplug();
  await owner.request({ type: "remove", name: "Ada" });
  proxy.restore();
  await until(() => ada.known.closed?.code === "removed");
  assert.deepEqual(served.table.summary.players.map(({ name }) => name), ["Bo"]);
});

Deno.test("a spectator's chat is said once, though its acknowledgement is lost", async () => {
  await using game = await race();
  using proxy = await startProxy(game.served.url);
  using cy = await connect(proxy.url, { name: "Cy", role: "spectator" }, { retryMs: 50 });
  proxy.loseAnswers();
  const said = cy.request({ type: "chat", text: "go Ada" });
  await until(proxy.lost);
  proxy.unplug();
  await until(() => game.served.table.summary.spectators === 0);
  proxy.restore();
  await said;
  assert.deepEqual(cy.known.chat.map(({ text }) => text), ["go Ada"]);
});

Deno.test("a player who returns to a full host keeps trying", async () => {
  await using game = await race({ limits: { connections: 2 } });
  const { ada, proxy, served, owner } = game;
  proxy.unplug();
  await until(() => owner.known.table.players[0].away);
  const squatter = await joinSocket(served.url, "Cy", { role: "spectator" });
  const turnedAway = Promise.withResolvers();
  ada.listen((message) => message?.type === "refused" && turnedAway.resolve());
  const moved = ada.move("slate");
  proxy.restore();
  await turnedAway.promise;
  squatter.socket.close();
  assert.ok((await moved).ok);
});

Deno.test("two players moving at once both count, and no spectator goes backwards", async () => {
  await using game = await race();
  const { ada, owner, served } = game;
  const arrivals = [];
  for (let round = 0; round < 10; round++) {
    arrivals.push(joinSocket(served.url, "Fan", { role: "spectator" }));
    await Promise.all([ada.move("slate"), owner.move("moist")]);
  }
  assert.deepEqual([rows(ada).length, rows(owner).length], [10, 10]);
  for (const fan of await Promise.all(arrivals)) {
    await fan.waitFor(({ moves }) => moves === 20);
    const seen = fan.messages().filter(({ type }) => type === "state").map(({ moves }) => moves);
    assert.deepEqual(seen, seen.map((_, at) => seen[0] + at));
  }
});

Deno.test("a surrender that was held does not forfeit the next match", async () => {
  await using game = await race();
  const { ada, proxy, owner } = game;
  proxy.unplug();
  await until(() => ada.known.link === "reconnecting");
  const held = ada.request({ type: "giveup" });
  await owner.request({ type: "again" });
  proxy.restore();
  assert.equal((await held).reason, "That match has already ended.");
  assert.deepEqual(ada.known.state.turn, [0, 1]);
});
