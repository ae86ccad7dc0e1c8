// How long `main.ts wordle` takes to print its first state, beside the release and an empty program.
import { PLAY } from "../support/cli.ts";
import { median, printTable } from "../support/figures.ts";
import { tempFolder } from "../support/files.ts";
import { NEEDS_RELEASE, releasedParlor } from "../support/release.ts";

const RUNS = 40;
const WARM_UPS = 3;

/** To its first output, or to its end if it prints nothing. */
async function millisecondsFor(args) {
  const start = performance.now();
  const child = new Deno.Command(Deno.execPath(), { args, stdin: "null", stdout: "piped" }).spawn();
  const output = child.stdout.getReader();
  const { done } = await output.read();
  if (done) await child.status;
  const elapsed = performance.now() - start;
  if (!(await child.status).success) throw new Error(`deno ${args.join(" ")} failed`);
  await output.cancel();
  return elapsed;
}

using folder = tempFolder();
Deno.writeTextFileSync(`${folder.path}/empty.ts`, "");
using release = NEEDS_RELEASE.ignore ? null : releasedParlor();
const wordle = (data) => ["wordle", "--json", "--data-dir", `${folder.path}/${data}`];
const programs = {
  "empty program": ["run", "--no-config", `${folder.path}/empty.ts`],
  "`main.ts wordle --json`": [...PLAY, ...wordle("new")],
  ...release && { "the release": [...release.program, ...wordle("old")] },
};
const times = Object.fromEntries(Object.keys(programs).map((name) => [name, []]));
for (let run = 0; run < WARM_UPS + RUNS; run++) {
  for (const [name, args] of Object.entries(programs)) {
    times[name].push(await millisecondsFor(args));
  }
}
const medians = Object.entries(times).map(([name, all]) => [name, median(all.slice(WARM_UPS))]);
printTable(medians.map(([Program, time]) => (
  { Program, "Median ms": time.toFixed(1), Ratio: (time / medians[0][1]).toFixed(2) }
)));
