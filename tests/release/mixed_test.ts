// Versions mix at a real party.
import assert from "node:assert/strict";
import { startHost, startParlor } from "../support/cli.ts";
import { tempFolder } from "../support/files.ts";
import { NEEDS_RELEASE, releasedParlor } from "../support/release.ts";

Deno.test(
  "a released terminal and a new one play at each other's tables",
  NEEDS_RELEASE,
  async () => {
    using release = releasedParlor();
    const old = { program: release.program };
    for (const [hosting, joining] of [[old, {}], [{}, old]]) {
      await using host = await startHost(["wordle", "--word", "crane", "--seats", "2"], hosting);
      await using guest = startParlor(["--join", host.url, "--name", "Bo", "--json"], joining);
      await guest.waitFor(({ status }) => status === "playing");
      await guest.type("crane");
      await host.waitFor(({ moves }) => moves === 1);
      await host.type("/giveup");
      const { winners, view } = await guest.waitFor(({ status }) => status === "over");
      assert.deepEqual([winners, view.answer], [[1], "CRANE"]);
      assert.deepEqual(guest.objects().filter(({ type }) => type === "refused"), []);
      if (hosting === old) {
        await guest.type("/lock", "/results", "/who");
        await guest.waitFor(({ type }) => type === "who");
        assert.equal(guest.objects().filter(({ reason }) => /too old for/.test(reason)).length, 2);
      }
    }
  },
);

Deno.test(
  "a released terminal waits out a closed race, and then plays one",
  NEEDS_RELEASE,
  async () => {
    using release = releasedParlor();
    await using host = await startHost(["hangman", "--race", "--seats", "1"]);
    await host.waitFor(({ status }) => status === "playing");
    await using guest = startParlor(["--join", host.url, "--name", "Bo", "--plain"], {
      program: release.program,
    });
    await guest.waitForText(/At the table/);
    await host.type("/start word=owl");
    await guest.waitForText(/Word: _ _ _\n/);
    await guest.type("o");
    await guest.waitForText(/Word: O _ _/);
    assert.equal(guest.text.stderr, "");
  },
);

Deno.test("a guest has the newer commands once its host is updated", NEEDS_RELEASE, async () => {
  using release = releasedParlor();
  using folder = tempFolder();
  const dataDir = folder.path;
  await using old = await startHost(["wordle", "--word", "those", "--seats", "2"], {
    program: release.program,
    dataDir,
  });
  await using guest = startParlor(["--join", old.ownerUrl, "--json"]);
  await guest.waitFor(({ status }) => status === "playing");
  await old.kill();
  await using _host = await startHost(["resume"], { dataDir });
  await guest.type("crane");
  await guest.waitFor(({ moves }) => moves === 1);
  await guest.type("/pause");
  const answer = await guest.waitFor(({ type, paused }) => paused || type === "refused");
  assert.equal(answer.paused, true);
});
