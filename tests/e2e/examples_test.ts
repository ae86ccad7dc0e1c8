// Runs the two examples in docs/examples/ as docs/building.md tells a reader to.
import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { browserTest, button, enter } from "../support/browser.ts";
import { PLAY, startHost, startParlor } from "../support/cli.ts";
import { ROOT, tempFolder } from "../support/files.ts";

Deno.test("the example bot joins a table and wins at Wordle", async () => {
  await using host = await startHost(["wordle", "--watch", "--seats", "1", "--word", "those"]);
  const program = ["run", "--allow-net", `${ROOT}docs/examples/bot.ts`];
  await using _bot = startParlor([new URL(host.url).host], { program });
  const { players, winners } = await host.waitFor(({ status }) => status === "over");
  assert.deepEqual([players, winners], [["Robin"], [0]]);
});

function copyWithFifthGame(copy) {
  for (const path of ["src", "web", "data", "main.ts", "deno.json", "deno.lock"]) {
    cpSync(ROOT + path, `${copy}/${path}`, { recursive: true });
  }
  cpSync(`${ROOT}docs/examples/higher`, `${copy}/src/games/higher`, { recursive: true });
  cpSync(`${ROOT}docs/examples/higher_board`, `${copy}/web/boards/higher`, { recursive: true });
  const edit = (path, imported, before, entry) => {
    const text = Deno.readTextFileSync(`${copy}/${path}`);
    Deno.writeTextFileSync(
      `${copy}/${path}`,
      `${imported}\n${text.replace(before, `$&${entry},`)}`,
    );
  };
  const listing = `{ about: higher, game: async () => (await import("./higher/game.ts")).higher,
    presenter: () => import("./higher/presenter.ts") }`;
  edit(
    "src/games/catalog.ts",
    'import { about as higher } from "./higher/about.ts";',
    /CATALOG.*= \[/,
    listing,
  );
  edit(
    "web/boards/catalog.ts",
    'import { higher } from "./higher/board.tsx";',
    /BOARDS.*= \{/,
    "higher",
  );
  assert.ok(
    new Deno.Command(Deno.execPath(), { args: ["task", "page"], cwd: copy }).outputSync().success,
  );
}

browserTest(
  "the example fifth game races in a party, in the page and the terminal",
  async (open) => {
    using copy = tempFolder();
    copyWithFifthGame(copy.path);
    const program = [...PLAY.slice(0, -1), `${copy.path}/main.ts`];
    await using host = await startHost(["party", "--rounds", "1", "--seconds", "3600"], {
      program,
    });
    const page = await enter(await open(host.url), "Bo");
    await host.type("/start", "/next");
    let state = await host.waitFor(({ status }) => status === "playing");
    await button(page, "51").click();
    await host.waitFor(({ progress }) => progress?.[1] > 0);
    while (state.turn.includes(0)) {
      const { low, high, left } = state.view;
      await host.type(String(Math.floor((low + high) / 2)));
      state = await host.waitFor(({ view }) => view?.left === left - 1);
    }
    await host.type("/end");
    const { rows } = await host.waitFor(({ type }) => type === "standings");
    assert.deepEqual([state.game, rows.map(({ name }) => name), rows[0].score], ["higher", [
      "Tester",
      "Bo",
    ], 200]);
  },
);
