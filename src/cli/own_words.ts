// Reads a word file that the player names.
import type { Options } from "../core/options.ts";
import type { WordList } from "../games/shared/entries.ts";
import { messageOf, refuse, type Result } from "../core/result.ts";
import { remark } from "../terminal/io/output.ts";
import { type Choices, LARGEST_FILE, tooLarge } from "../words/file/reading.ts";
import { readWordFile, type WordFile } from "../words/file/word_file.ts";
import { unpack } from "../words/packed.ts";
import { readUpTo } from "../words/read_up_to.ts";
import { orFailure } from "./failure.ts";

/** A table's own words, and what it must remember to read them the same way after a resume. */
export async function tableWords(
  path: string,
  choices: Choices,
): Promise<{ list: WordList; notes: string[]; launch: { wordsFile: string; reading: Options } }> {
  const file = orFailure(await openWordFile(path, choices));
  const names = ["language", "accents", "column", "clueColumn", "lines", "encoding"] as const;
  const reading = Object.fromEntries(
    names.flatMap((name) => choices[name] ? [[name, choices[name]]] : []),
  );
  const launch = { wordsFile: Deno.realPathSync(path), reading };
  return { list: unpack(file), notes: file.notes, launch };
}

/** What was left out, and any doubt, is said on standard error. */
export async function openWordFile(path: string, choices: Choices = {}): Promise<Result<WordFile>> {
  const bytes = await bytesOf(path).catch((error) => whyUnopened(path, error));
  const read = typeof bytes === "string" ? refuse(bytes) : await readWordFile(path, bytes, choices);
  if (read.ok) read.value.notes.forEach(remark);
  return read;
}

/** The bytes, or what is wrong. A pipe has no size to check first, so reading stops at the limit. */
async function bytesOf(path: string): Promise<Uint8Array | string> {
  const { isDirectory, isFile, size } = await Deno.stat(path);
  if (isDirectory) return `${path} is a folder. Give the name of a word file in it.`;
  if (size > LARGEST_FILE) return tooLarge(path);
  if (isFile) return await Deno.readFile(path);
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
