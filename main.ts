import config from "./deno.json" with { type: "json" };
import { runCommandLine } from "./src/cli/program.ts";
import { GAMES } from "./src/games/catalog.ts";

await runCommandLine({ games: GAMES, version: config.version, entry: import.meta.url }, Deno.args);
