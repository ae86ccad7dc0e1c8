// The program starts from this file, and so does each of its worker threads.
import "./src/install/deno_version.ts";
import config from "./deno.json" with { type: "json" };
import { runCommandLine } from "./src/cli/program.ts";
import { CATALOG } from "./src/games/catalog.ts";

if ("WorkerGlobalScope" in globalThis) {
  const { serveJobs } = await import("./src/workers/serve_jobs.ts");
  serveJobs(CATALOG);
} else {
  await runCommandLine(
    { catalog: CATALOG, version: config.version, entry: import.meta.url },
    Deno.args,
  );
}
