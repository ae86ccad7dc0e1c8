import assert from "node:assert/strict";
import { encode } from "uqr";
import { PasswordLock } from "../../src/server/sockets/password_lock.ts";
import { greet } from "../support/raw_socket.ts";
import { serveTable } from "../support/server.ts";

const hosting = { password: "open sésame", limits: { wrongPasswordMs: 20 } };

Deno.test("a stranger is turned away having seen nothing", async () => {
  await using served = await serveTable("wordle", {}, { hosting });
  for (const hello of [{}, { password: "" }, { password: "open" }, { token: "x", ownerKey: "" }]) {
    const stranger = await greet(served.url, { role: "player", ...hello });
    stranger.send({ type: "chat", text: "let me in" });
    await stranger.closed;
    assert.deepEqual(stranger.messages.map(({ type }) => type), ["refused", "closed"]);
    assert.equal(stranger.messages[1].code, "password");
  }
  assert.deepEqual(served.table.summary.players, []);
});

Deno.test("the password, a seat's token and the owner's key each let someone in", async () => {
  await using served = await serveTable("wordle", {}, { hosting });
  const ada = await greet(served.url, { role: "player", password: "open se\u0301same" });
  ada.send({ type: "ping", id: 1 });
  await ada.waitFor(({ type }) => type === "ack");
  const { token, invitation } = await ada.outcome();
  for (const hello of [{ token }, { ownerKey: served.table.state.ownerKey }]) {
    assert.equal((await (await greet(served.url, hello)).outcome()).type, "you");
  }
  const { data } = encode(`${served.url}/#password=open%20s%C3%A9same`, { border: 0 });
  assert.deepEqual(invitation.qr, data.map((row) => row.map(Number).join("")));
});

Deno.test("an address learns of one try a second, however many it makes at once", () => {
  const lock = new PasswordLock("secret", 1000);
  const tries = Array.from({ length: 6000 }, (_, at) => lock.try("10.0.0.9", `no ${at}`, at * 10));
  const checked = tries.filter(({ objection }) => !objection.reason.startsWith("Too many"));
  assert.equal(checked.length, 62);
  assert.ok(checked.every(({ afterMs }) => afterMs >= 1000 && afterMs <= 3000));
  assert.match(lock.try("10.0.0.9", "secret", 59_995).objection.reason, /Too many/);
  assert.deepEqual(lock.try("10.0.0.8", "secret", 59_995), { afterMs: 0, objection: null });
});

Deno.test("the right password after a slip waits out the slip, and gets in", () => {
  const lock = new PasswordLock("secret", 1000);
  lock.try("10.0.0.9", "secert", 0);
  assert.deepEqual(lock.try("10.0.0.9", "secret", 400), { afterMs: 600, objection: null });
});
