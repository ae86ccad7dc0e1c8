import { printAll, remark, write } from "../../terminal/io/output.ts";
import { entriesIn, wordsIn } from "../../words/packed.ts";
import type { Context } from "../context.ts";
import { orFailure } from "../failure.ts";
import { openWordFile } from "../own_words.ts";

const BATCH_SIZE = 2000;

/** A terminal is shown every entry with its clue. A pipe gets the single words, one to a line. */
export async function words({ mode, flags }: Context, path: string): Promise<void> {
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
  inBatches(items, (batch, isFirst) => {
    const withoutBrackets = JSON.stringify(batch).slice(1, -1);
    write(isFirst ? withoutBrackets : `,${withoutBrackets}`);
  });
}

/** Millions of entries are never in memory at once. */
function inBatches<Item>(
  items: Iterable<Item>,
  use: (batch: Item[], isFirst: boolean) => void,
): void {
  const batch: Item[] = [];
  let done = 0;
  for (const item of items) if (batch.push(item) === BATCH_SIZE) use(batch.splice(0), done++ === 0);
  if (batch.length > 0) use(batch, done === 0);
}
