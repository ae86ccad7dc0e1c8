import type { Context, Hono } from "hono";
import type { Block } from "../../core/report.ts";
import { refuse, type Result } from "../../core/result.ts";
import type { Store } from "../../storage/store.ts";
import { LARGEST_FILE, readWordFile, tooLarge } from "../../words/file/word_file.ts";
import { DictionaryActions, type Done } from "../../words/dictionary_actions.ts";
import { readUpTo } from "../../words/read_up_to.ts";
import { summaryOf } from "../../words/summary.ts";
import { isSameSecret } from "../secrets.ts";

const NOT_THE_OWNER = "Only the table's owner can look after its dictionaries.";

/** Lets the owner's page look after the host's dictionaries. */
export function addDictionaryRoutes(routes: Hono, ownerKey: string, store: Store): void {
  const actions = new DictionaryActions(store);
  const id = ({ req }: Context): string => req.query("id") ?? "";
  const answer = (context: Context, done: Result<Done>, notes: readonly string[] = []): Response =>
    done.ok
      ? context.json(replyOf(actions, done.value, notes))
      : context.json({ said: done.reason }, 422);
  routes.use("/dictionaries/*", async (context, next) => {
    const isOwner = isSameSecret(context.req.header("Owner-Key") ?? "", ownerKey);
    if (!isOwner) return context.json({ said: NOT_THE_OWNER }, 403);
    context.header("Cache-Control", "no-store");
    await next();
  });
  routes.get("/dictionaries/show", (context) => answer(context, actions.show(id(context))));
  routes.post("/dictionaries/:change{use|remove|add|import}", async (context) => {
    const [change, target] = [context.req.param("change"), id(context)];
    if (!target) return answer(context, refuse(`Say what to ${change}.`));
    if (change === "use" || change === "remove") return answer(context, actions[change](target));
    if (change === "add") return answer(context, await actions.addBook(target));
    const bytes = await readUpTo(context.req.raw.body, LARGEST_FILE);
    const file = bytes ? readWordFile(target, bytes) : refuse(tooLarge(target));
    if (!file.ok) return answer(context, file);
    return answer(context, actions.addFile(target, file.value), file.value.notes);
  });
}

/** After a removal, the active dictionary is shown instead. */
function replyOf(
  { dictionaries }: DictionaryActions,
  { dictionary, said }: Done,
  notes: readonly string[],
): object {
  const shown = [dictionaries.find(dictionary.id), dictionaries.find("")].find((found) => found.ok)
    ?.value;
  const blocks: readonly Block[] = shown ? summaryOf(shown).blocks : [];
  return {
    said: [said, ...notes].join(" "),
    shown: shown?.id,
    blocks,
    active: dictionaries.activeId(),
    dictionaries: dictionaries.list(),
  };
}
