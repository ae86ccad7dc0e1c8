import { wrap } from "../core/layout.ts";
import { ok } from "../core/result.ts";
import { count } from "../core/wording.ts";
import { columns, print, printStyled } from "../terminal/output.ts";
import type { Offer, Questioner } from "../terminal/questioner.ts";
import { Librarian } from "../words/librarian.ts";
import type { Context } from "./context.ts";
import { type Deed, perform, printDone } from "./dictionary_actions.ts";

type Errand = { readonly deed: Deed; readonly id?: string };

const BACK = { label: "Back", value: null };

/** Returns when the user goes back to the main menu. */
export async function dictionaryMenu(context: Context, questioner: Questioner): Promise<void> {
  const librarian = new Librarian(context.store.get());
  const errand = await questioner.choose<Errand | null>("Dictionaries", [
    ...dictionaryOffers(librarian),
    { label: "Add a book from Open Library", value: { deed: "add" } },
    { label: "Import a word file", value: { deed: "import" } },
    BACK,
  ]);
  if (!errand) return;
  const target = errand.id ?? await askTarget(questioner, errand.deed);
  const id = target && await attempt(librarian, errand.deed, target);
  const next = id && await questioner.choose<Deed | null>("What now?", nextOffers(librarian, id));
  if (id && next) await attempt(librarian, next, id);
  await dictionaryMenu(context, questioner);
}

function dictionaryOffers({ shelf }: Librarian): Offer<Errand>[] {
  const activeId = shelf.activeId();
  return shelf.list().map(({ id, title, size }) => ({
    label: `${title} (${count(size, "word")}${id === activeId ? ", active" : ""})`,
    value: { deed: "show", id },
  }));
}

function nextOffers({ shelf }: Librarian, id: string): Offer<Deed | null>[] {
  const isOwn = shelf.list().some((each) => each.id === id && !each.builtIn);
  const remove: Offer<Deed>[] = isOwn ? [{ label: "Remove it", value: "remove" }] : [];
  return [{ label: "Make it the active one", value: "use" }, ...remove, BACK];
}

async function askTarget(questioner: Questioner, deed: Deed): Promise<string> {
  const question = deed === "add"
    ? "The book's id or address, such as OL27448W"
    : "The file's path";
  const typed = await questioner.ask(`${question} (nothing to go back)`, "", ok);
  return deed === "add" ? typed.trim() : pathOf(typed.trim());
}

/** Undoes what a terminal does to a file dragged into it, and what a shell would do to "~". */
function pathOf(typed: string): string {
  const unquoted = /^(["'])(.*)\1$/.exec(typed)?.[2];
  if (Deno.build.os === "windows") return unquoted ?? typed;
  const home = Deno.env.get("HOME") ?? "~";
  return unquoted ?? typed.replace(/\\(.)/g, "$1").replace(/^~(?=\/)/, () => home);
}

/** Gives the dictionary's id, if all went well. */
async function attempt(librarian: Librarian, deed: Deed, target: string): Promise<string | null> {
  print("");
  const done = await perform(librarian, deed, target);
  if (done.ok) printDone(deed, done.value);
  else printStyled(wrap(done.reason, columns()));
  print("");
  return done.ok ? done.value.dictionary.id : null;
}
