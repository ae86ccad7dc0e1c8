import { messageOf, refuse, type Result } from "../core/result.ts";
import { printAll, printJson, remark } from "../terminal/io/output.ts";
import { LARGEST_FILE, readWordFile, tooLarge, type WordFile } from "../words/file/word_file.ts";
import { readUpTo } from "../words/read_up_to.ts";
import type { Context } from "./context.ts";
import { orFailure } from "./failure.ts";

/** The words of a file. What could not be played is counted on standard error. */
export async function loadOwnWords(path: string): Promise<readonly string[]> {
  return orFailure(await openWordFile(path)).words;
}

export async function printWords({ mode }: Context, path: string): Promise<void> {
  const words = await loadOwnWords(path);
  if (mode === "json") printJson({ words });
  else printAll(words);
}

export async function openWordFile(path: string): Promise<Result<WordFile>> {
  const bytes = await bytesOf(path).catch((error) => whyUnopened(path, error));
  const read = typeof bytes === "string" ? refuse(bytes) : readWordFile(path, bytes);
  if (read.ok) read.value.notes.forEach(remark);
  return read;
}

/** The bytes, or what is wrong. A pipe has no size to check first, so reading stops at the limit. */
async function bytesOf(path: string): Promise<Uint8Array | string> {
  const { isDirectory, size } = await Deno.stat(path);
  if (isDirectory) return `${path} is a folder. Give the name of a word file in it.`;
  if (size > LARGEST_FILE) return tooLarge(path);
  return await readUpTo((await Deno.open(path)).readable, LARGEST_FILE) ?? tooLarge(path);
}

function whyUnopened(path: string, error: unknown): string {
  if (error instanceof Deno.errors.NotFound || error instanceof Deno.errors.NotADirectory) {
    return `There is no file ${path}. Check its name and its folder.`;
  }
  if (error instanceof Deno.errors.PermissionDenied) {
    return `You have no permission to read ${path}. Change that, or give a copy of it.`;
  }
  if (error instanceof Deno.errors.NotCapable) {
    return `${path} is a device or a system file. Save the list as an ordinary file.`;
  }
  return `Cannot read ${path} (${messageOf(error)}).`;
}
