// Hosts and guests as real processes, which are killed.
import assert from "node:assert/strict";
import { runParlor, startHost, startParlor } from "../support/cli.ts";
import { tempFolder } from "../support/files.ts";
import { joinSocket } from "../support/server.ts";

const RACE = ["wordle", "--word", "crane", "--seats", "2", "--name", "Ada"];

Deno.test("a killed host comes back whole, and its guest returns unasked", async () => {
  using folder = tempFolder();
  const options = { dataDir: folder.path };
  await using host = await startHost([...RACE, "--password", "pw"], options);
  await using guest = startParlor([
    "--join",
    host.url,
    "--password",
    "pw",
    "--name",
    "Bo",
    "--json",
  ]);
  await guest.waitFor(({ status }) => status === "playing");
  await guest.type("crane");
  await host.waitFor(({ moves }) => moves === 1);
  await host.type("/giveup", "/again");
  await guest.waitFor(({ status, moves }) => status === "over" && moves === 2);
  await host.type("slate");
  await guest.waitFor(({ status, turn, moves }) => status === "playing" && turn[1] && moves === 1);
  await host.kill();

  await guest.type("moist");
  await using again = await startHost(["resume"], options);
  assert.equal(again.url, host.url);
  const held = ({ view }) => view?.boards[1].rows[0]?.word === "MOIST";
  assert.deepEqual((await guest.waitFor(held)).seat, 1);
  const { seat, view } = await again.waitFor(({ moves }) => moves === 2);
  assert.deepEqual([seat, view.boards[0].rows[0].word], [0, "SLATE"]);
  await again.type("/who");
  assert.match((await again.waitFor(({ type }) => type === "who")).text, /Bo: 1 point$/);
  assert.match(guest.text.stderr, /Reconnecting/);

  const stranger = await runParlor(["--join", host.url, "--json"]);
  assert.equal(stranger.code, 1);
  assert.match(stranger.stderr, /has a password.*--password/);

  await again.type("/quit");
  const { code, stderr } = await guest.ended;
  assert.equal(code, 0);
  assert.match(stderr, /The host closed the table/);
  const late = await runParlor(["--join", host.url, "--json"]);
  assert.equal(late.code, 1);
  assert.match(late.stderr, /^Cannot join .* No table answers/);
});

Deno.test("a terminal guest that is killed and restarted gets its seat and rows back", async () => {
  using folder = tempFolder();
  await using host = await startHost(RACE);
  const join = () => startParlor(["--join", host.url, "--json"], { dataDir: folder.path });
  await using first = join();
  await first.type("slate");
  await first.waitFor(({ moves }) => moves === 1);
  await first.kill();
  await using second = join();
  await second.type("moist");
  const { seat, view } = await second.waitFor(({ moves }) => moves === 2);
  assert.deepEqual([seat, view.boards[1].rows.map(({ word }) => word)], [1, ["SLATE", "MOIST"]]);
});

Deno.test("a match begun in the terminal goes on in its owner's browser", async () => {
  using folder = tempFolder();
  const options = { dataDir: folder.path };
  await runParlor(["wordle", "--word", "crane", "--json"], ["slate"], options);
  await using web = await startHost(["resume", "--web", "--port", "0"], options);
  const ownerKey = new URLSearchParams(new URL(web.ownerUrl).hash.slice(1)).get("owner");
  const other = await joinSocket(web.url, "Tester");
  const page = await joinSocket(web.url, "Tester", { ownerKey });
  assert.deepEqual([other, page].map((each) => each.messages()[0].seat), [null, 0]);
});

Deno.test("a resume without --host does not take a lone guest's seat", async () => {
  using folder = tempFolder();
  const options = { dataDir: folder.path };
  await using host = await startHost(["hangman", "--watch", "--seats", "1"], options);
  const guest = await joinSocket(host.url, "Bo");
  await guest.waitFor(({ status }) => status === "playing");
  await host.kill();
  await guest.closed;
  const { code, stderr } = await runParlor(["resume"], [], options);
  assert.deepEqual([code, stderr.includes("That match has guests")], [1, true]);
});

Deno.test("a table that a later game passed over is named, and comes back by that name", async () => {
  using folder = tempFolder();
  const options = { dataDir: folder.path };
  await using host = await startHost(RACE, options);
  await host.kill();
  await runParlor(["hangman"], [], options);
  await using newest = await startHost(["resume", "--port", "0"], options);
  assert.equal((await newest.waitFor(({ type }) => type === "state")).game, "hangman");
  const { stderr } = await newest.kill();
  await using again = await startHost(["resume", /resume (\w+) --host/.exec(stderr)[1]], options);
  assert.equal(again.ownerUrl, host.ownerUrl);
});

Deno.test("a guest with a held move can still quit, and is told of the move", async () => {
  await using host = await startHost(RACE);
  await using guest = startParlor(["--join", host.url, "--json"]);
  await guest.waitFor(({ status }) => status === "playing");
  await host.kill();
  await guest.type("slate", "/quit");
  await guest.waitFor(({ reason }) => /may not have reached the host/.test(reason));
  assert.equal((await guest.ended).code, 0);
});
