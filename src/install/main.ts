// Installs dist/parlor.js as the `parlor` command. Run it with `deno task install`.
import { homedir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import config from "../../deno.json" with { type: "json" };

/** Deno takes a root that ends in `bin` for the folder of commands itself. */
function installRoot(): string {
  const root = resolve(Deno.env.get("DENO_INSTALL_ROOT") || join(homedir(), ".deno"));
  return basename(root) === "bin" ? dirname(root) : root;
}

// `deno install` writes only a launcher, so the program is first copied out of the clone.
const root = installRoot();
const program = join(root, "parlor", "parlor.js");
Deno.mkdirSync(dirname(program), { recursive: true });
Deno.copyFileSync(new URL("../../dist/parlor.js", import.meta.url), program);

const permissions = config.tasks.play.command.split(" ").filter((word) => word.startsWith("--"));
const naming = ["--global", "--force", "--no-config", "--name", "parlor", "--root", root];
const install = new Deno.Command(Deno.execPath(), {
  args: ["install", ...naming, ...permissions, program],
});
const { code } = await install.spawn().status;
// The launcher is to be quiet, and that flag silences the installer too.
if (code === 0) {
  console.log(`Installed parlor in ${join(root, "bin")}, which must be on your PATH.`);
}
Deno.exit(code);
