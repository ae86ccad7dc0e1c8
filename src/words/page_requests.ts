// What the owner's page may ask about words. It is done on a thread of its own, since it may be slow.
import type { Parts } from "../core/catalog.ts";
import type { Game } from "../core/game.ts";
import { ok, refuse, type Result } from "../core/result.ts";
import type { Store } from "../storage/store.ts";
import { DictionaryActions, type Done } from "./dictionary_actions.ts";
import type { Choices } from "./file/reading.ts";
import { readWordFile, type WordFile } from "./file/word_file.ts";
import { MOST_ROUNDS, unfitFor } from "./lesson.ts";
import { entriesIn, type PackedList } from "./packed.ts";
import { summaryOf } from "./summary.ts";

export type PageRequest = {
  readonly action: string;
  /** A dictionary, a book, or the name of the file in `bytes`. */
  readonly id: string;
  readonly bytes: Uint8Array;
  readonly choices: Choices;
  /** A preview names the entries that this game cannot play. */
  readonly game: string;
};

export type Reply = Promise<Result<object>>;

export function pageRequests(store: Store, games: Parts<Game>): (request: PageRequest) => Reply {
  const actions = new DictionaryActions(store);
  return async ({ action, id, bytes, choices, game }) => {
    if (action === "show") return listing(actions, actions.show(id));
    if (!id) return refuse(`Say what to ${action}.`);
    if (action === "use" || action === "remove") return listing(actions, actions[action](id));
    if (action === "add") return listing(actions, await actions.addBook(id));
    if (action === "open") return await preview(actions.dictionaries.find(id), games, game);
    const file = await readWordFile(id, bytes, choices);
    if (action === "preview") return await preview(file, games, game);
    if (!file.ok) return file;
    if (action === "hold") return actions.hold(id, file.value);
    return listing(actions, actions.addFile(id, file.value), file.value.notes);
  };
}

async function preview(
  found: Result<PackedList & Partial<WordFile>>,
  games: Parts<Game>,
  game: string,
): Reply {
  if (!found.ok) return found;
  const { size, language, accents, notes = [], columns } = found.value;
  const entries = [...entriesIn(found.value).take(MOST_ROUNDS)];
  const unfit = games.about(game)?.usesWords
    ? await unfitFor(await games.load(game), { entries, language, accents })
    : [];
  return ok({ size, language, accents, notes, columns, entries, unfit });
}

/** After a removal, the active dictionary is shown instead. */
function listing(
  { dictionaries }: DictionaryActions,
  done: Result<Done>,
  notes: readonly string[] = [],
): Result<object> {
  if (!done.ok) return done;
  const found = dictionaries.find(done.value.dictionary.id);
  const shown = found.ok ? found : dictionaries.find("");
  return ok({
    said: [done.value.said, ...notes].join(" "),
    ...shown.ok && { shown: shown.value.id, blocks: summaryOf(shown.value).blocks },
    active: dictionaries.activeId(),
    dictionaries: dictionaries.list(),
  });
}
