// Does and prints the work of `parlor dict`, for the command line and the menu.
import type { Block } from "../../core/report.ts";
import { refuse, type Result } from "../../core/result.ts";
import { grouped } from "../../core/text/wording.ts";
import { columns, print, printJson, printStyled, remark } from "../../terminal/io/output.ts";
import { drawReport } from "../../terminal/report_lines.ts";
import { DictionaryActions, type Done } from "../../words/dictionary_actions.ts";
import type { AllDictionaries } from "../../words/dictionaries.ts";
import type { Choices } from "../../words/file/reading.ts";
import { summaryOf } from "../../words/summary.ts";
import type { Context } from "../context.ts";
import { orFailure } from "../failure.ts";
import { openWordFile } from "../own_words.ts";

export type Change = "add" | "import" | "show" | "use" | "remove";
export type DictionaryAction = Change | "list";

export async function runDictionaryAction(
  { store, mode, flags }: Context,
  action: DictionaryAction,
  target: string,
): Promise<void> {
  const actions = new DictionaryActions(store.get());
  if (action === "list") return printList(actions.dictionaries, mode === "json");
  const done = orFailure(await perform(actions, action, target, flags));
  const { id, title } = done.dictionary;
  if (mode === "json") return printJson({ id, title, words: done.dictionary.words });
  printDone(action, done);
  if ((action === "add" || action === "import") && id !== actions.dictionaries.activeId()) {
    const quoted = /^[\w.-]+$/.test(id) ? id : `"${id}"`;
    print("", `To make it the active one: parlor dict use ${quoted}`);
  }
}

export async function perform(
  actions: DictionaryActions,
  change: Change,
  target: string,
  choices: Choices = {},
): Promise<Result<Done>> {
  if (!target.trim() && change !== "show") return refuse(`Say what to ${change}.`);
  if (change === "add") return await actions.addBook(target, { progress: remark });
  if (change !== "import") return actions[change](target);
  const file = await openWordFile(target, choices);
  return file.ok ? actions.addFile(target, file.value) : file;
}

export function printDone(change: Change, { dictionary, said }: Done): void {
  const summary = change === "use" || change === "remove" ? [] : summaryOf(dictionary).blocks;
  printBlocks(said ? [{ kind: "text", text: said }, ...summary] : summary);
}

function printList(dictionaries: AllDictionaries, asJson: boolean): void {
  const activeId = dictionaries.activeId();
  const listed = dictionaries.list().map((each) => ({ ...each, active: each.id === activeId }));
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
