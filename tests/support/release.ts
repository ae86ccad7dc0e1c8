// The released program, taken from this repository's history.
import { PLAY } from "./cli.ts";
import { ROOT, tempFolder } from "./files.ts";

const COMMIT = "ff12af6939037ab283a0aa74c44b04a106cfdb58";

function succeeds(command, args, cwd) {
  try {
    return new Deno.Command(command, { args, cwd }).outputSync().success;
  } catch {
    return false;
  }
}

/** A copy of the project without its history has no release to run. */
export const NEEDS_RELEASE = { ignore: !succeeds("git", ["cat-file", "-e", COMMIT], ROOT) };

/** Declare it with `using`, and give its `program` to `startParlor`. */
export function releasedParlor() {
  const folder = tempFolder();
  const unpacked = succeeds(
    "sh",
    ["-c", `git archive ${COMMIT} | tar -x -C "$0"`, folder.path],
    ROOT,
  );
  if (!unpacked || !succeeds(Deno.execPath(), ["task", "page"], folder.path)) {
    throw new Error("Cannot build the release.");
  }
  return { ...folder, program: [...PLAY.slice(0, -1), `${folder.path}/main.ts`] };
}
