import { pathToFileURL } from "node:url";

/**
 * `deno task` runs in the project's folder, but a path that was typed is meant from the caller's.
 * Gives whether this process was started that way.
 */
export function returnToCallersFolder(entry: string): boolean {
  const callers = Deno.env.get("INIT_CWD");
  if (!callers || new URL(".", entry).href !== pathToFileURL(`${Deno.cwd()}/`).href) return false;
  Deno.chdir(callers);
  return true;
}
