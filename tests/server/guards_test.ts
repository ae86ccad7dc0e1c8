import assert from "node:assert/strict";
import { MAX_FRAME_BYTES } from "../../src/protocol/limits.ts";
import { frameHeader, greet, httpGet, openUpgraded, upgradeStatus } from "../support/raw_socket.ts";
import { joinSocket, openSocket, serveTable } from "../support/server.ts";
import { until } from "../support/waiting.ts";

Deno.test("a foreign Host or Origin gets 403, for the page and the socket", async () => {
  const allowedHosts = ["Games.Example:8443"];
  await using served = await serveTable("wordle", {}, { hosting: { allowedHosts } });
  const { port } = new URL(served.url);
  const own = Deno.networkInterfaces().filter(({ family }) => family === "IPv4");
  const names = ["localhost", "[::1]", "den.local", "DEN.local.", "games.example", Deno.hostname()]
    .concat(own.map(({ address }) => address));
  const passing = [
    {},
    { Origin: "https://games.example" },
    ...names.map((name) => ({ Host: `${name}:${port}`, Origin: `http://${name}:${port}` })),
    ...names.map((name) => ({ Origin: `http://${name}:${port}` })),
  ];
  const foreign = [
    "evil.example",
    "localhost.evil.example",
    "127.0.0.1.evil.example",
    "203.0.113.9",
  ];
  const failing = [
    ...foreign.map((name) => ({ Host: `${name}:${port}` })),
    ...foreign.map((name) => ({ Host: `${name}:${port}`, Origin: `http://${name}:${port}` })),
    ...foreign.map((name) => ({ Origin: `http://${name}:${port}` })),
    ...["null", "file://", "http://den.local", "http://localhost:1", "http://127.0.0.1:1"]
      .map((Origin) => ({ Origin })),
  ];
  for (const [cases, expected] of [[passing, [200, 101]], [failing, [403, 403]]]) {
    for (const headers of cases) {
      const page = await httpGet(served.url, "/", headers);
      const statuses = [page.status, await upgradeStatus(served.url, headers)];
      assert.deepEqual(statuses, expected, JSON.stringify(headers));
    }
  }
});

Deno.test("the server serves only its own assets, under a strict policy", async () => {
  await using served = await serveTable("wordle", {});
  for (const path of ["/", "/?watch", "/page.js", "/page.css", "/icon.svg"]) {
    const { status, headers } = await httpGet(served.url, path);
    assert.equal(status, 200);
    assert.match(headers["content-security-policy"], /default-src 'none'.*script-src 'self';/);
    // A page may knock at a standby anywhere, and reach nothing else there.
    assert.doesNotMatch(
      headers["content-security-policy"].replace(" ws://*:*/knock;", ";"),
      /unsafe|\*/,
    );
  }
  const others = ["/main.ts", "/../deno.json", "/%2e%2e/deno.json", "/.build/page.js", "/%", "//"];
  for (const path of others) {
    assert.ok([400, 404].includes((await httpGet(served.url, path)).status), path);
  }
  assert.equal(await upgradeStatus(served.url, {}, "/other"), 404);
  assert.equal((await httpGet(served.url, "/ws")).status, 426);
});

Deno.test("a frame over 4 KiB closes its socket at once, and one of 4 KiB does not", async () => {
  await using served = await serveTable("wordle", {});
  const ada = await greet(served.url);
  ada.socket.send(JSON.stringify({ type: "ping", id: 1 }).padEnd(MAX_FRAME_BYTES));
  await ada.waitFor(({ type }) => type === "ack");
  ada.socket.send("x".repeat(MAX_FRAME_BYTES + 1));
  assert.equal(await ada.closed, 1009);

  const inPieces = await greet(served.url);
  for (const _ of [1, 2]) inPieces.socket.send("x".repeat(3000), { fin: false });
  assert.equal(await inPieces.closed, 1009);
});

Deno.test("a huge frame is refused by its header, before any of it is read", async () => {
  const limits = { helloMs: 120_000, heartbeatMs: 120_000 };
  await using served = await serveTable("wordle", {}, { hosting: { limits } });
  const { stream } = await openUpgraded(served.url);
  stream.write(frameHeader(60_000_000));
  await until(() => stream.destroyed);
  assert.equal((await joinSocket(served.url, "Ada")).you.name, "Ada");
});

Deno.test("a first frame that is no hello, or of another version, is explained", async () => {
  await using served = await serveTable("wordle", {});
  const cases = [
    [{ type: "move", command: "crane" }, /must be a hello/],
    [{ type: "hello", protocol: 1, name: "Ada", role: "king" }, /check its "role"/],
    [{ type: "hello", protocol: 3 }, /protocol 2, and you speak 3\. Update Parlor on the host/],
    [{ type: "hello", protocol: 0, name: "Ada", role: "player" }, /Update your Parlor/],
  ];
  for (const [frame, reason] of cases) {
    const guest = await openSocket(served.url);
    guest.send(frame);
    guest.send({ type: "hello", protocol: 1, name: "Late", role: "player" });
    await guest.closed;
    assert.deepEqual(guest.messages().map(({ type }) => type), ["refused", "closed"]);
    assert.match(guest.messages()[0].reason, reason);
  }
  assert.deepEqual(served.table.summary.players, []);
});

Deno.test("the seat comes from the connection, and no name or public id claims one", async () => {
  await using served = await serveTable("wordle", { word: "crane" }, { startsAt: 2 });
  const ada = await joinSocket(served.url, "Ada");
  const bo = await joinSocket(served.url, "Bo");
  bo.send({ type: "move", command: "slate", seat: 0, name: "Ada" });
  const { view, match } = await ada.waitFor(({ moves }) => moves === 1);
  assert.deepEqual(view.boards.map(({ rows }) => rows.length), [0, 1]);

  ada.socket.close();
  await bo.waitFor(({ players }) => players?.[0].away);
  for (const token of [undefined, "", "Ada", "0", match, "__proto__"]) {
    const pretender = await joinSocket(served.url, "Ada", { token, seat: 0, returning: true });
    assert.equal(pretender.messages()[0].seat, null);
  }
  assert.ok(!bo.frames.join().includes(ada.you.token));
  assert.ok(!bo.frames.join().includes(served.table.state.ownerKey));
});

Deno.test("only the owner can do an owner's things", async () => {
  await using served = await serveTable("wordle", {}, { startsAt: 2 });
  const owner = await joinSocket(served.url, "Ada", { ownerKey: served.table.state.ownerKey });
  const bo = await joinSocket(served.url, "Bo", { ownerKey: "guess", owner: true, local: true });
  const requests = [
    { type: "start", game: "wordle" },
    ...["again", "restart", "end"].map((type) => ({ type })),
    { type: "rules", rules: { chat: "nobody" } },
    { type: "rename", name: "Bo", to: "Bob" },
    { type: "remove", name: "Bob" },
  ];
  for (const [guest, answer] of [[bo, /Only the table's owner/], [owner, /"ack"/]]) {
    for (const [at, request] of requests.entries()) {
      guest.send({ ...request, id: at + 1 });
      assert.match(JSON.stringify(await guest.waitFor(({ id }) => id === at + 1)), answer);
    }
  }
  await bo.closed;
  assert.equal(bo.messages().findLast(({ type }) => type === "you").name, "Bob");
  assert.equal(bo.messages().at(-1).code, "removed");
});

Deno.test("the owner can turn off spectators' chat, or all chat", async () => {
  await using served = await serveTable("wordle", {});
  const owner = await joinSocket(served.url, "Ada", { ownerKey: served.table.state.ownerKey });
  const guests = [
    await joinSocket(served.url, "Bo"),
    await joinSocket(served.url, "Cy", { role: "spectator" }),
  ];
  const expected = { players: ["ack", "refused"], nobody: ["refused", "refused"] };
  for (const [at, [chat, answers]] of Object.entries(expected).entries()) {
    owner.send({ type: "rules", rules: { chat } });
    await owner.waitFor(({ rules }) => rules?.chat === chat);
    for (const guest of guests) guest.send({ type: "chat", text: "hi", id: at + 1 });
    const given = await Promise.all(
      guests.map((guest) => guest.waitFor(({ id }) => id === at + 1)),
    );
    assert.deepEqual(given.map(({ type }) => type), answers);
  }
});
