import { wrap } from "../../core/screen/layout.ts";
import { ok } from "../../core/result.ts";
import { count } from "../../core/text/wording.ts";
import { columns, print, printStyled } from "../../terminal/io/output.ts";
import type { Offer, Questioner } from "../../terminal/io/questioner.ts";
import { DictionaryActions } from "../../words/dictionary_actions.ts";
import type { Context } from "../context.ts";
import { type Change, perform, printDone } from "../commands/dict.ts";

type Choice = { readonly change: Change; readonly id?: string };

const BACK = { label: "Back", value: null };

/** Returns when the user goes back to the main menu. */
export async function dictionaryMenu(context: Context, questioner: Questioner): Promise<void> {
  const actions = new DictionaryActions(context.store.get());
  const choice = await questioner.choose<Choice | null>("Dictionaries", [
    ...dictionaryOffers(actions),
    { label: "Add a book from Open Library", value: { change: "add" } },
    { label: "Import a word file", value: { change: "import" } },
    BACK,
  ]);
  if (!choice) return;
  const target = choice.id ?? await askTarget(questioner, choice.change);
  const id = target && await attempt(actions, choice.change, target);
  const next = id && await questioner.choose<Change | null>("What now?", nextOffers(actions, id));
  if (id && next) await attempt(actions, next, id);
  await dictionaryMenu(context, questioner);
}

function dictionaryOffers({ dictionaries }: DictionaryActions): Offer<Choice>[] {
  const activeId = dictionaries.activeId();
  return dictionaries.list().map(({ id, title, size }) => ({
    label: `${title} (${count(size, "word")}${id === activeId ? ", active" : ""})`,
    value: { change: "show", id },
  }));
}

function nextOffers({ dictionaries }: DictionaryActions, id: string): Offer<Change | null>[] {
  const isOwn = dictionaries.list().some((each) => each.id === id && !each.builtIn);
  const remove: Offer<Change>[] = isOwn ? [{ label: "Remove it", value: "remove" }] : [];
  return [{ label: "Make it the active one", value: "use" }, ...remove, BACK];
}

async function askTarget(questioner: Questioner, change: Change): Promise<string> {
  const question = change === "add"
    ? "The book's id or address, such as OL27448W"
    : "The file's path";
  const typed = await questioner.ask(`${question} (nothing to go back)`, "", ok);
  return change === "add" ? typed.trim() : pathOf(typed.trim());
}

/** Undoes what a terminal does to a file dragged into it, and what a shell would do to "~". */
export function pathOf(typed: string): string {
  const unquoted = /^(["'])(.*)\1$/.exec(typed)?.[2];
  if (Deno.build.os === "windows") return unquoted ?? typed;
  const home = Deno.env.get("HOME") ?? "~";
  return unquoted ?? typed.replace(/\\(.)/g, "$1").replace(/^~(?=\/)/, () => home);
}

/** Gives the dictionary's id, if all went well. */
async function attempt(
  actions: DictionaryActions,
  change: Change,
  target: string,
): Promise<string | null> {
  print("");
  const done = await perform(actions, change, target);
  if (done.ok) printDone(change, done.value);
  else printStyled(wrap(done.reason, columns()));
  print("");
  return done.ok ? done.value.dictionary.id : null;
}
