// Does and prints the work of `parlor dict`, for the command line and the menu.
import type { Block } from "../core/report.ts";
import { refuse, type Result } from "../core/result.ts";
import { grouped } from "../core/wording.ts";
import { columns, print, printJson, printStyled, remark } from "../terminal/output.ts";
import { drawReport } from "../terminal/report_lines.ts";
import { type Done, Librarian } from "../words/librarian.ts";
import type { DictionaryShelf } from "../words/shelf.ts";
import { summaryOf } from "../words/summary.ts";
import type { Context } from "./context.ts";
import { orFailure } from "./failure.ts";
import { openWordFile } from "./own_words.ts";

export type Deed = "add" | "import" | "show" | "use" | "remove";
export type DictionaryAction = Deed | "list";

export async function runDictionaryAction(
  { store, mode }: Context,
  action: DictionaryAction,
  target: string,
): Promise<void> {
  const librarian = new Librarian(store.get());
  if (action === "list") return printShelf(librarian.shelf, mode === "json");
  const done = orFailure(await perform(librarian, action, target));
  if (mode === "json") return printJson(done.dictionary);
  printDone(action, done);
  const { id } = done.dictionary;
  if ((action === "add" || action === "import") && id !== librarian.shelf.activeId()) {
    print(
      "",
      `To make it the active one: parlor dict use ${/^[\w.-]+$/.test(id) ? id : `"${id}"`}`,
    );
  }
}

export async function perform(
  librarian: Librarian,
  deed: Deed,
  target: string,
): Promise<Result<Done>> {
  if (!target.trim() && deed !== "show") return refuse(`Say what to ${deed}.`);
  if (deed === "add") return await librarian.addBook(target, { progress: remark });
  if (deed !== "import") return librarian[deed](target);
  const file = await openWordFile(target);
  return file.ok ? librarian.addFile(target, file.value) : file;
}

export function printDone(deed: Deed, { dictionary, said }: Done): void {
  const summary = deed === "use" || deed === "remove" ? [] : summaryOf(dictionary).blocks;
  printBlocks(said ? [{ kind: "text", text: said }, ...summary] : summary);
}

function printShelf(shelf: DictionaryShelf, asJson: boolean): void {
  const activeId = shelf.activeId();
  const listed = shelf.list().map((each) => ({ ...each, active: each.id === activeId }));
  if (asJson) return listed.forEach((each) => printJson(each));
  const rows = listed.map(({ id, title, size, active, builtIn }) => {
    const notes = [builtIn && "built in", active && "active"].filter(Boolean).join(", ");
    return [id, title, grouped(size), notes];
  });
  printBlocks([{ kind: "table", columns: ["Id", "Title", "Words", ""], rows }]);
}

function printBlocks(blocks: readonly Block[]): void {
  printStyled(drawReport({ title: "", blocks }, columns()));
}
