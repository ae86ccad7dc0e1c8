// Runs each *_bench.ts in this folder in a process of its own. Names given as arguments pick some.
const names = [...Deno.readDirSync(import.meta.dirname)].map(({ name }) => name)
  .filter((name) => name.endsWith("_bench.ts")).map((name) => name.replace("_bench.ts", "")).sort();
const unknown = Deno.args.find((name) => !names.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${names.join(", ")}.`);
  Deno.exit(2);
}

for (const name of Deno.args.length > 0 ? Deno.args : names) {
  console.log(`\n## ${name}\n`);
  const args = ["run", "--allow-all", `${import.meta.dirname}/${name}_bench.ts`];
  const { success } = await new Deno.Command(Deno.execPath(), { args }).spawn().status;
  if (!success) Deno.exitCode = 1;
}
