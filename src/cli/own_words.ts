import type { Options } from "../core/options.ts";
import type { WordList } from "../games/shared/entries.ts";
import { messageOf, refuse, type Result } from "../core/result.ts";
import { printAll, remark, write } from "../terminal/io/output.ts";
import { type Choices, LARGEST_FILE, tooLarge } from "../words/file/reading.ts";
import { readWordFile, type WordFile } from "../words/file/word_file.ts";
import { entriesIn, unpack, wordsIn } from "../words/packed.ts";
import { readUpTo } from "../words/read_up_to.ts";
import type { Context } from "./context.ts";
import { orFailure } from "./failure.ts";

/** The single words of a file. */
export async function loadOwnWords(
  path: string,
  choices: Choices = {},
): Promise<readonly string[]> {
  return [...wordsIn(orFailure(await openWordFile(path, choices)))];
}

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

/** A terminal is shown every entry with its clue. A pipe gets the single words, one to a line. */
export async function printWords({ mode, flags }: Context, path: string): Promise<void> {
  const file = orFailure(await openWordFile(path, flags));
  if (mode === "json") {
    printJsonList('{"words":[', wordsIn(file));
    printJsonList('],"entries":[', entriesIn(file));
    return write("]}\n");
  }
  if (Deno.stdout.isTerminal()) {
    const lines = entriesIn(file).map(({ word, clue }) =>
      clue ? `${word.padEnd(18)}  ${clue}` : word
    );
    return inBatches(lines, printAll);
  }
  inBatches(wordsIn(file), printAll);
  const phrases = [...entriesIn(file).filter(({ word }) => /[^\p{L}\p{M}]/u.test(word)).take(3)];
  const named = phrases.map(({ spelling }) => `"${spelling}"`).join(", ");
  if (named) remark(`Phrases such as ${named} play too. --json lists them.`);
}

function printJsonList(opening: string, items: Iterable<unknown>): void {
  write(opening);
  inBatches(
    items,
    (batch, isFirst) => write((isFirst ? "" : ",") + JSON.stringify(batch).slice(1, -1)),
  );
}

/** What was left out, and any doubt, is said on standard error. */
export async function openWordFile(path: string, choices: Choices = {}): Promise<Result<WordFile>> {
  const bytes = await bytesOf(path).catch((error) => whyUnopened(path, error));
  const read = typeof bytes === "string" ? refuse(bytes) : await readWordFile(path, bytes, choices);
  if (read.ok) read.value.notes.forEach(remark);
  return read;
}

/** Millions of entries are never in memory at once. */
function inBatches<Item>(
  items: Iterable<Item>,
  use: (batch: Item[], isFirst: boolean) => void,
): void {
  const batch: Item[] = [];
  let done = 0;
  for (const item of items) if (batch.push(item) === 2000) use(batch.splice(0), done++ === 0);
  if (batch.length > 0) use(batch, done === 0);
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
