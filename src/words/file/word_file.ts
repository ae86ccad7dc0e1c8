// The one reader of word files: bytes to rows, rows to a word and its clue, and those to entries.
import { ok, refuse, type Result } from "../../core/result.ts";
import { parseLanguage } from "../../games/shared/languages.ts";
import { pack, type PackedList } from "../packed.ts";
import { pairsOf } from "./columns.ts";
import { entriesOf } from "./entries.ts";
import { type Choices, LARGEST_FILE, Reading, tooLarge, Unreadable } from "./reading.ts";
import { tablesIn } from "./rows.ts";

/** `notes` say what was left out, and anything that was a guess. */
export type WordFile = PackedList & Readonly<{ notes: string[]; columns: Reading["columns"] }>;

const RULE = "An entry has 2 to 45 letters and no digits. Put one on each line.";

export async function readWordFile(
  name: string,
  bytes: Uint8Array,
  choices: Choices = {},
): Promise<Result<WordFile>> {
  if (bytes.length > LARGEST_FILE) return refuse(tooLarge(name));
  const language = parseLanguage(choices.language ?? "");
  if (!language.ok) return language;
  const spelling = { language: language.value, accents: choices.accents ?? false };
  const reading = new Reading({ ...choices, ...spelling });
  try {
    const tables = Iterator.from(await tablesIn(name, bytes, reading));
    const pairs = tables.flatMap((table) => pairsOf(table, reading));
    const list = pack(entriesOf(pairs, reading), spelling);
    if (list.size > 0) return ok({ ...list, notes: reading.notes(), columns: reading.columns });
    return refuse([`${name} has no words that can be played.`, ...reading.notes(), RULE].join(" "));
  } catch (error) {
    if (error instanceof Unreadable) return refuse(`${name} ${error.message}`);
    throw error;
  }
}
