// A table that outlives its host, with real processes and a real browser.
import assert from "node:assert/strict";
import { tableWords } from "../../src/cli/own_words.ts";
import { packer, unpackInto } from "../../src/cli/standby/words.ts";
import { Database } from "../../src/storage/database.ts";
import { SavedDictionaries } from "../../src/storage/dictionaries.ts";
import { storeOn } from "../../src/storage/store.ts";
import { openDictionaries } from "../../src/words/dictionaries.ts";
import { packWords } from "../../src/words/packed.ts";
import { browserTest, button, enter } from "../support/browser.ts";
import { startHost, startParlor } from "../support/cli.ts";
import { tempFolder } from "../support/files.ts";
import { joinSocket, openSocket } from "../support/server.ts";
import {
  followingGuest,
  isListening,
  isReady,
  ownerKeyOf,
  PATIENT,
  startStandby,
} from "../support/standby.ts";
import { inTurn } from "../support/table.ts";
import { until } from "../support/waiting.ts";

/** It costs less to draw. */
const SMALL = { viewport: { width: 800, height: 450 } };
const wordsOn = (view, seat) => view?.boards[seat].rows.map(({ word }) => word);

Deno.test("a standby takes over from a killed host, which is a guest when it is resumed", async () => {
  using folder = tempFolder();
  const list = `${folder.path}/list.txt`;
  Deno.writeTextFileSync(list, "fjord\n");
  const own = { ...PATIENT, dataDir: folder.path };
  await using host = await startHost([
    "wordle",
    "--words",
    list,
    "--name",
    "Ada",
    "--password",
    "pw",
  ], own);
  await host.waitFor(({ seat }) => seat === 0);
  await using standby = startStandby(host.ownerUrl, ["--name", "Sam"], PATIENT);
  await standby.waitFor(isReady);
  using guest = await followingGuest(host.url, "Bo", { password: "pw" });
  await host.type("/start", "slate");
  await until(() => guest.known.state.moves === 1);
  assert.ok((await guest.move("moist")).ok);
  await host.kill();
  Deno.removeSync(list);

  assert.ok((await guest.move("about")).ok);
  const { url } = await standby.waitFor(isListening);
  assert.ok(guest.isAt(url));
  assert.deepEqual(wordsOn(guest.known.state.view, 2), ["MOIST", "ABOUT"]);
  const stranger = await openSocket(url);
  stranger.send({ type: "hello", protocol: 1, name: "Eve", role: "player" });
  assert.equal((await stranger.waitFor(({ type }) => type === "closed")).code, "password");

  await using resumed = startParlor(["resume", "--host", "--json"], own);
  const { seat, view } = await resumed.waitFor(({ type }) => type === "state");
  assert.deepEqual([seat, wordsOn(view, 0)], [0, ["SLATE"]]);
  await standby.type("/again", "/end");
  await until(() => guest.known.state.ending?.answer && guest.known.state.moves === 1);
  assert.match(guest.known.state.ending.answer, /^fjord$/i);
});

Deno.test("a standby may be approved as it arrives, and its host may die as it says it is ready", async () => {
  await using host = await startHost(["wordle", "--word", "those", "--seats", "2"], PATIENT);
  using guest = await followingGuest(host.url, "Bo");
  await using standby = startStandby(host.url, ["--name", "Sam"], PATIENT);
  await until(() => guest.known.table.players.length === 3);
  await host.type("/standby Sam");
  await standby.waitFor(isReady);
  await host.kill();
  await standby.waitFor(isListening);
  assert.ok((await guest.move("moist")).ok);
});

Deno.test("a word file, a named dictionary and the active one arrive whole, and are kept for a resume", async () => {
  using folder = tempFolder();
  const list = `${folder.path}/árboles.csv`;
  Deno.writeTextFileSync(list, "word,clue\nniño,child\nárbol,tree\n");
  const lesson = { wordsFile: list, reading: { language: "es" } };
  const { list: ownWords } = await tableWords(list, lesson.reading);
  const [host, standby] = ["host", "standby"].map((name) =>
    storeOn(Database.open(`${folder.path}/${name}`))
  );
  const pets = { id: "pets", title: "Pets", ...packWords(["CAT", "DOG"]) };
  for (const id of ["pets", "usual"]) new SavedDictionaries(host.database).save({ ...pets, id });
  openDictionaries(host).use("usual");
  const words = JSON.parse(
    JSON.stringify(packer(host, ownWords)({ options: { dictionary: "pets" } })),
  );
  const arrived = unpackInto(standby, { words, state: { id: "abc", launch: lesson } });
  assert.deepEqual(arrived.ownWords, ownWords);
  assert.match(arrived.launch.wordsFile, /standby.*árboles\.json$/);
  assert.deepEqual(
    (await tableWords(arrived.launch.wordsFile, arrived.launch.reading)).list,
    ownWords,
  );
  assert.equal(new SavedDictionaries(standby.database).find("pets").lines, pets.lines);
  assert.equal(openDictionaries(standby).activeId(), "usual");
  for (const { database } of [host, standby]) database.close();
});

Deno.test("a host that quits is offered a handover, and a protocol 1 guest is told where to go", async () => {
  await using host = startParlor(
    ["--host", "--bind", "127.0.0.1", "--port", "0", "--plain"],
    PATIENT,
  );
  const [link, address] = await host.waitForText(/(http:\S+)\/#owner=\w+(?=\s)/);
  await using standby = startStandby(link, ["--name", "Sam"], PATIENT);
  await standby.waitFor(isReady);
  const old = await joinSocket(address, "Old");
  await host.type("/quit");
  await host.waitForText(/1\. Hand it to Sam/);
  await host.type("1");
  const { url } = await standby.waitFor(isListening);
  const { reason } = await old.waitFor(({ type }) => type === "closed");
  assert.equal(reason, `The table has moved to ${url}. Join it there.`);
  assert.equal((await host.ended).code, 0);
});

browserTest(
  "a phone, a watching tab and the big screen outlive the host, and a reload keeps the seat",
  async (open) => {
    await using host = await startHost(
      ["wordle", "--word", "crane", "--watch", "--password", "pw"],
      PATIENT,
    );
    const phone = await enter(await open(`${host.url}/#password=pw`), "Ada");
    await using standby = startStandby(host.ownerUrl, ["--name", "Sam", "--watch"], PATIENT);
    await standby.waitFor(isReady);
    const kinds = ["watch", "screen"];
    const others = await inTurn(kinds, (kind) => open(`${host.url}/?${kind}#password=pw`, SMALL));
    for (const page of others) await page.getByText("Ada").first().waitFor();
    using owner = await followingGuest(host.url, "Owner", {
      ownerKey: ownerKeyOf(host.ownerUrl),
      role: "spectator",
    });
    await owner.request({ type: "start" });
    for (const key of [..."slate", "enter"]) await tap(phone, key);
    await until(() => owner.known.state.moves === 1);
    await host.kill();

    const { url } = await standby.waitFor(isListening);
    await phone.waitForURL(`${url}/`);
    await Promise.all(kinds.map((kind, at) => others[at].waitForURL(`${url}/?${kind}`)));
    for (const page of others) await page.getByText("Ada").first().waitFor();
    await button(phone, "Hint").waitFor();
    await phone.reload();
    for (const key of [..."crane", "enter"]) await tap(phone, key);
    await until(() => owner.isAt(url) && owner.known.state.status === "over");
    assert.deepEqual(wordsOn(owner.known.state.view, 0), ["SLATE", "CRANE"]);
  },
);

function tap(page, key) {
  return page.getByRole("button", { name: new RegExp(`^${key}(,|$)`, "i") }).click();
}
