import type { Context, Hono } from "hono";
import type { Block } from "../core/report.ts";
import { refuse, type Result } from "../core/result.ts";
import type { Store } from "../storage/store.ts";
import { LARGEST_FILE, readWordFile, tooLarge } from "../words/file/word_file.ts";
import { type Done, Librarian } from "../words/librarian.ts";
import { readUpTo } from "../words/read_up_to.ts";
import { summaryOf } from "../words/summary.ts";
import { isSameSecret } from "./secrets.ts";

const NOT_THE_OWNER = "Only the table's owner can look after its dictionaries.";

/** Lets the owner's page look after the host's dictionaries. */
export function addDictionaryRoutes(routes: Hono, ownerKey: string, store: Store): void {
  const librarian = new Librarian(store);
  const id = ({ req }: Context): string => req.query("id") ?? "";
  const answer = (context: Context, done: Result<Done>, notes: readonly string[] = []): Response =>
    done.ok
      ? context.json(replyOf(librarian, done.value, notes))
      : context.json({ said: done.reason }, 422);
  routes.use("/dictionaries/*", async (context, next) => {
    const isOwner = isSameSecret(context.req.header("Owner-Key") ?? "", ownerKey);
    if (!isOwner) return context.json({ said: NOT_THE_OWNER }, 403);
    context.header("Cache-Control", "no-store");
    await next();
  });
  routes.get("/dictionaries/show", (context) => answer(context, librarian.show(id(context))));
  routes.post("/dictionaries/:deed{use|remove|add|import}", async (context) => {
    const [deed, target] = [context.req.param("deed"), id(context)];
    if (!target) return answer(context, refuse(`Say what to ${deed}.`));
    if (deed === "use" || deed === "remove") return answer(context, librarian[deed](target));
    if (deed === "add") return answer(context, await librarian.addBook(target));
    const bytes = await readUpTo(context.req.raw.body, LARGEST_FILE);
    const file = bytes ? readWordFile(target, bytes) : refuse(tooLarge(target));
    if (!file.ok) return answer(context, file);
    return answer(context, librarian.addFile(target, file.value), file.value.notes);
  });
}

/** After a removal, the active dictionary is shown instead. */
function replyOf(
  { shelf }: Librarian,
  { dictionary, said }: Done,
  notes: readonly string[],
): object {
  const shown = [shelf.find(dictionary.id), shelf.find("")].find((found) => found.ok)?.value;
  const blocks: readonly Block[] = shown ? summaryOf(shown).blocks : [];
  return {
    said: [said, ...notes].join(" "),
    shown: shown?.id,
    blocks,
    active: shelf.activeId(),
    dictionaries: shelf.list(),
  };
}
