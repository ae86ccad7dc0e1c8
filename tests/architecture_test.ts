// Holds the import rules of docs/architecture.md, over the real module graph.
import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import { GAMES } from "./support/games.ts";
import { ROOT } from "./support/files.ts";

function importsFrom(entry) {
  const { stdout } = new Deno.Command(Deno.execPath(), {
    args: ["info", "--json", entry],
    cwd: ROOT,
  }).outputSync();
  const base = pathToFileURL(ROOT).href;
  return JSON.parse(new TextDecoder().decode(stdout)).modules
    .filter(({ specifier }) => specifier.startsWith(base))
    .flatMap(({ specifier, dependencies = [] }) =>
      dependencies.map(({ code, type, isDynamic }) => ({
        from: specifier.replace(base, ""),
        to: (code ?? type).specifier?.replace(base, "") ?? "",
        typesOnly: !code,
        isDynamic,
      }))
    );
}

const IMPORTS = [...importsFrom("main.ts"), ...importsFrom("web/main.tsx")];
const isOurs = (path) => !/^(npm|node):/.test(path);
const gameOf = (path) => /^(?:src\/games|web\/boards)\/(?!shared)(\w+)\//.exec(path)?.[1];

const BY_FILE = Map.groupBy(IMPORTS, ({ from }) => from);

function reach(path, seen = new Set()) {
  for (const { to } of BY_FILE.get(path) ?? []) if (!seen.has(to)) reach(to, seen.add(to));
  return seen;
}

function assertNone(from, breaksRule) {
  const considered = IMPORTS.filter((each) => from.test(each.from));
  assert.ok(considered.length > 0, `nothing matches ${from}`);
  assert.deepEqual(considered.filter(breaksRule).map(({ from, to }) => `${from} -> ${to}`), []);
}

Deno.test("core imports no other folder", () => {
  assertNone(/^src\/core\//, ({ to }) => isOurs(to) && !to.startsWith("src/core/"));
});

Deno.test("a game imports core, games/shared and itself alone", () => {
  assertNone(
    /^src\/games\/\w+\//,
    ({ from, to }) =>
      to.startsWith("node:") ||
      (isOurs(to) && !/^(src\/(core|games\/shared)|data)\//.test(to) &&
        (!gameOf(to) || gameOf(to) !== gameOf(from))),
  );
});

Deno.test("only a game's own files and the catalogs reach into a game", () => {
  assertNone(
    /^(src|web)\//,
    ({ from, to }) =>
      gameOf(to) && gameOf(to) !== gameOf(from) && !from.endsWith("/catalog.ts") &&
      !to.includes("/solver/"),
  );
});

Deno.test("text, keys, advice and boards never reach a game's state", () => {
  assertNone(
    /^src\/games\/\w+\/(terminal\/|advice\.ts)|^web\/boards\/\w+\//,
    ({ to }) => [to, ...reach(to)].some((path) => /^src\/games\/\w+\/rules\/state\.ts/.test(path)),
  );
});

Deno.test("the table opens no socket or file, and is handed its games", () => {
  assertNone(
    /^src\/table\//,
    ({ from, to, typesOnly }) =>
      !/^src\/(core|protocol|table)\//.test(to) && !(typesOnly && !isOurs(to)) &&
      from !== "src/table/clock.ts",
  );
});

Deno.test("the page imports core, client and its games, and no schema library", () => {
  assertNone(
    /^web\//,
    ({ to, typesOnly }) =>
      (isOurs(to) && !/^(web|src\/(core|protocol|client|games))\//.test(to)) ||
      (to === "src/protocol/requests.ts" && !typesOnly),
  );
});

Deno.test("commander stays in the command line, and the prompts in one module", () => {
  assertNone(/^/, ({ from, to }) => to.includes("commander") && !from.startsWith("src/cli/"));
  assertNone(/^/, ({ from, to }) => to.includes("@clack") && from !== "src/terminal/io/prompts.ts");
});

Deno.test("nothing outside the games and boards names a game in its logic", () => {
  const naming = new RegExp(`(===?|!==?|case) "(${GAMES.map(({ about }) => about.id).join("|")})"`);
  assertNone(
    /^(?!src\/games|web\/boards)/,
    ({ from }) => naming.test(Deno.readTextFileSync(ROOT + from)),
  );
});

Deno.test("no file imports itself, by any route", () => {
  assertNone(/^(src|web)\//, ({ from, to }) => reach(to).has(from));
});

Deno.test("a game's rules load without its terminal code", () => {
  assertNone(
    /^src\/games\/\w+\/game\.ts/,
    ({ to }) =>
      [to, ...reach(to)].some((path) => /\/terminal\/|\/screen\/(layout|styled)/.test(path)),
  );
});

Deno.test("core and the table know no words", () => {
  const wordy = /lexicon|\bmarks\b|\bstrength\b/i;
  assertNone(
    /^src\/(core|table)\//,
    ({ from }) =>
      wordy.test(Deno.readTextFileSync(ROOT + from).replace(/^\s*(\/\/|\/?\*).*/gm, "")),
  );
});

Deno.test("no folder holds more than about fifteen files", () => {
  const files = new Set(IMPORTS.map(({ to }) => to).filter((path) => /^(src|web)\//.test(path)));
  const folders = Map.groupBy(files, (path) => path.replace(/[^/]*$/, ""));
  assert.deepEqual(
    [...folders].filter(([, held]) => held.length > 17).map(([folder]) => folder),
    [],
  );
});

Deno.test("start-up loads only the play command, and nothing that talks to another computer", () => {
  const loaded = new Set(["main.ts"]);
  for (const path of loaded) {
    for (const { to, typesOnly, isDynamic } of BY_FILE.get(path) ?? []) {
      if (!typesOnly && !isDynamic) loaded.add(to);
    }
  }
  const optional = /^src\/(server\/|cli\/(commands|standby|menus)\/|client\/(following|socket))/;
  assert.deepEqual([...loaded].filter((path) => optional.test(path)), ["src/cli/commands/play.ts"]);
});
