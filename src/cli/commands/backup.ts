import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { FILE_NAME } from "../../storage/database.ts";
import { dataFolder } from "../../storage/store.ts";
import { print, printJson } from "../../terminal/io/output.ts";
import type { Context } from "../context.ts";

const SQLITE_HEADER = "SQLite format 3\0";

/** It is written beside its place and then moved there, so a failure leaves an older backup whole. */
export function backup({ store, flags, mode }: Context, path: string): void {
  const original = join(dataFolder(flags.dataDir), FILE_NAME);
  if (!existsSync(original)) {
    throw new Error(`There is nothing to back up: ${original} does not exist.`);
  }
  checkTarget(path, original);
  const bytes = store.get().database.copy();
  const unfinished = `${path}.unfinished`;
  try {
    Deno.writeFileSync(unfinished, bytes, { mode: 0o600 });
    Deno.renameSync(unfinished, path);
  } finally {
    if (existsSync(unfinished)) Deno.removeSync(unfinished);
  }
  if (mode === "json") return printJson({ type: "backup", file: path, bytes: bytes.length });
  print(
    `Wrote ${path}. To restore it, close Parlor, delete any ${FILE_NAME}-wal and ${FILE_NAME}-shm,`,
    `and copy it over ${original}.`,
  );
}

function checkTarget(path: string, original: string): void {
  if (!existsSync(dirname(resolve(path)))) throw new Error(`There is no folder ${dirname(path)}.`);
  if (!existsSync(path)) return;
  if (Deno.statSync(path).isDirectory) throw new Error(`${path} is a folder. Name a file in it.`);
  if (Deno.realPathSync(path) === Deno.realPathSync(original)) {
    throw new Error(`${path} is the database itself. Choose another name.`);
  }
  const held = new TextDecoder().decode(Deno.readFileSync(path));
  if (held && !(held.startsWith(SQLITE_HEADER) && held.includes("CREATE TABLE library_replies"))) {
    throw new Error(
      `${path} already holds something else, and was left as it is. Choose another name.`,
    );
  }
}
