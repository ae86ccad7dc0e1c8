import { fileURLToPath } from "node:url";

/**
 * `deno task` runs in the project's folder, but a path that was typed is meant from the caller's.
 * Gives whether this process was started that way.
 */
export function returnToCallersFolder(entry: string): boolean {
  const callers = Deno.env.get("INIT_CWD");
  if (!callers || !entry.startsWith("file:")) return false;
  // Paths are compared, since two URLs of one folder may escape it differently.
  if (Deno.realPathSync(fileURLToPath(new URL(".", entry))) !== Deno.realPathSync(".")) {
    return false;
  }
  Deno.chdir(callers);
  return true;
}
