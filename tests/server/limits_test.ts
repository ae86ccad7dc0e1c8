import assert from "node:assert/strict";
import { USUAL_LIMITS } from "../../src/server/limits.ts";
import { greet, httpGet, openStream } from "../support/raw_socket.ts";
import { joinSocket, openSocket, serveTable } from "../support/server.ts";
import { until } from "../support/waiting.ts";

function serveWithin(limits, options = {}, opening = {}) {
  return serveTable("wordle", options, { ...opening, hosting: { limits } });
}

Deno.test("a connection that says no hello, or no request, is closed", async () => {
  await using served = await serveWithin({ helloMs: 700 });
  const ada = await joinSocket(served.url, "Ada");
  const [silent, mute, slow] = await Promise.all(
    [openSocket(served.url), openStream(served.url), openStream(served.url)],
  );
  slow.stream.write("GET / HTTP/1.1\r\n");
  await Promise.all([silent.closed, mute.closed, slow.closed]);
  assert.match(silent.messages().at(-1).reason, /No hello/);
  ada.send({ type: "ping" });
  await ada.waitFor(({ type }) => type === "pong");
});

Deno.test("a full table says so, and has room again when someone leaves", async () => {
  await using served = await serveWithin({ connections: 2 });
  const [first] = [await joinSocket(served.url, "Ada"), await joinSocket(served.url, "Bo")];
  const { code, reason } = await (await greet(served.url)).outcome();
  assert.deepEqual([code, /full, with 2 connections/.test(reason)], ["busy", true]);
  assert.equal((await httpGet(served.url, "/")).status, 200);
  first.socket.close();
  await until(async () => (await (await greet(served.url)).outcome()).type === "you");
});

Deno.test("one address gets 64 sockets, and others are unaffected", async () => {
  await using served = await serveWithin({ isExempt: () => false });
  const from = async (localAddress) => (await greet(served.url, {}, { localAddress })).outcome();
  const outcomes = await Promise.all(Array.from({ length: 65 }, () => from("127.0.0.2")));
  const refused = outcomes.filter(({ type }) => type === "closed");
  assert.deepEqual(refused.map(({ reason }) => reason), [
    "Your device has 64 connections here. Close some.",
  ]);
  assert.equal((await from("127.0.0.3")).type, "you");
});

Deno.test("connections that never become sockets are limited too", async () => {
  await using served = await serveWithin({ isExempt: () => false, helloMs: 120_000 });
  const opened = await Promise.all(
    Array.from({ length: 330 }, () => openStream(served.url, "127.0.0.2")),
  );
  await until(() => opened.filter(({ stream }) => stream.destroyed).length === 10);
  assert.equal((await joinSocket(served.url, "Ada")).you.name, "Ada");
  for (const { stream } of opened) stream.destroy();
});

Deno.test("loopback is exempt from the limit for an address", async () => {
  await using served = await serveWithin({ connectionsPerAddress: 1 });
  for (const name of ["Ada", "Bo"]) await joinSocket(served.url, name);
  assert.equal(served.table.summary.players.length, 2);
  assert.ok(!USUAL_LIMITS.isExempt("192.168.1.127"));
});

Deno.test("a request past the rate is refused and stays refused; a flood is cut off", async () => {
  await using served = await serveWithin({ messagesPerSecond: 1 });
  const ada = await joinSocket(served.url, "Ada");
  for (let id = 1; id <= 30; id++) ada.send({ type: "chat", text: `line ${id}`, id });
  await ada.closed;
  assert.equal(ada.messages().at(-1).code, "busy");
  const refusal = ada.messages().findLast(({ type, id }) => type === "refused" && id);
  assert.match(refusal.reason, /Too fast/);

  const again = await joinSocket(served.url, "Ada", { token: ada.you.token });
  again.send({ type: "chat", text: "again", id: refusal.id });
  assert.deepEqual(await again.waitFor(({ id }) => id === refusal.id), refusal);
});

Deno.test("a flood of WebSocket pings is cut off too", async () => {
  await using served = await serveWithin({ messagesPerSecond: 1 });
  const guest = await greet(served.url);
  for (let count = 0; count < 30; count++) guest.socket.ping();
  await guest.waitFor(({ code }) => code === "busy");
});

Deno.test("a silent peer is dropped and shown as away; one that answers pings stays", async () => {
  assert.ok(2 * USUAL_LIMITS.heartbeatMs < 15_000);
  await using served = await serveWithin({ heartbeatMs: 700 });
  const quiet = await greet(served.url);
  const silent = await greet(served.url, { role: "player" }, { autoPong: false });
  await silent.closed;
  await quiet.waitFor(({ players }) => players?.[0]?.away);
  assert.equal(served.table.summary.spectators, 1);
});

Deno.test("a slow reader slows nobody, and is sent only the newest state", async () => {
  await using served = await serveWithin({ messagesPerSecond: 1e6, heartbeatMs: 600_000 });
  const owner = await joinSocket(served.url, "Ada", { ownerKey: served.table.state.ownerKey });
  const slow = await greet(served.url);
  await slow.outcome();
  slow.socket.pause();
  const MATCHES = 1000;
  for (let count = 0; count < MATCHES; count++) owner.send({ type: "again" });
  owner.send({ type: "chat", text: "done" });
  await until(() => owner.frames.at(-1).includes("done"));
  const { match } = owner.messages().findLast(({ type }) => type === "state");
  slow.socket.resume();
  await slow.waitFor(({ type }) => type === "chat");
  const states = slow.messages.filter(({ type }) => type === "state");
  assert.equal(states.at(-1).match, match);
  assert.ok(states.length < MATCHES / 2, `${states.length} states were sent`);
});

Deno.test("a storm of chat costs a slow reader old lines, not the link", async () => {
  await using served = await serveWithin({ messagesPerSecond: 1e6, heartbeatMs: 600_000 });
  const slow = await greet(served.url);
  await slow.outcome();
  slow.socket.pause();
  const talker = await served.joinAsOwner("Ada");
  for (let line = 1; line <= 2000; line++) {
    await talker.send({ type: "chat", text: `${"ha".repeat(99)} ${line}` });
  }
  slow.socket.resume();
  await slow.waitFor(({ text }) => text?.endsWith(" 2000"));
  assert.ok(slow.messages.length < 1000);
});

Deno.test("a request whose body never ends is closed, and nothing is printed", async () => {
  const [printed, { error }] = [[], console];
  console.error = (text) => printed.push(text);
  using _ = { [Symbol.dispose]: () => console.error = error };
  const extend = (routes) =>
    routes.post("/upload", async (context) => context.text(await context.req.text()));
  await using served = await serveTable("wordle", {}, {
    hosting: { limits: { helloMs: 700 }, extend },
  });
  const { stream, closed } = await openStream(served.url);
  stream.write(
    `POST /upload HTTP/1.1\r\nHost: ${new URL(served.url).host}\r\nContent-Length: 999999\r\n\r\n`,
  );
  const trickle = setInterval(() => stream.write("a"), 50);
  await until(() => stream.destroyed).finally(() => clearInterval(trickle));
  await closed;
  assert.deepEqual([(await httpGet(served.url, "/")).status, printed], [200, []]);
});
