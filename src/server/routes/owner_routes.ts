// What the owner's page sends and fetches over HTTP, being too large for a socket's frame.
import type { Context, Hono, MiddlewareHandler } from "hono";
import { refuse } from "../../core/result.ts";
import { isSameSecret } from "../../core/secrets.ts";
import { csvOf } from "../../storage/csv.ts";
import type { Store } from "../../storage/store.ts";
import { SHEET_COLUMNS, sheetRows } from "../../table/series/results.ts";
import { type Choices, LARGEST_FILE, tooLarge } from "../../words/file/reading.ts";
import type { PageRequest, Reply } from "../../words/page_requests.ts";
import { readUpTo } from "../../words/read_up_to.ts";

const NOT_THE_OWNER = "Only the table's owner can look after its dictionaries and results.";

export function addOwnerRoutes(
  routes: Hono,
  ownerKey: string,
  store: Store,
  ask: (request: PageRequest) => Reply,
): void {
  const answer = async (context: Context, action: string): Promise<Response> => {
    const { id = "", game = "" } = context.req.query();
    const bytes = await readUpTo(context.req.raw.body, LARGEST_FILE);
    const choices = choicesIn(context.req.query());
    const reply = bytes ? await ask({ action, id, bytes, choices, game }) : refuse(tooLarge(id));
    return reply.ok ? context.json(reply.value) : context.json({ said: reply.reason }, 422);
  };
  for (const path of ["/dictionaries/*", "/results/*"]) routes.use(path, onlyFor(ownerKey));
  routes.get("/dictionaries/show", (context) => answer(context, "show"));
  routes.post(
    "/dictionaries/:action{use|remove|add|import|hold|preview|open}",
    (context) => answer(context, context.req.param("action")),
  );
  routes.get("/results/csv", (context) => {
    const series = store.tables.series(context.req.query("id"));
    if (!series) return context.json({ said: "No round has been played yet." }, 422);
    const headers = { "Content-Type": "text/csv; charset=utf-8" };
    return context.body(csvOf([SHEET_COLUMNS, ...sheetRows(series)]), 200, headers);
  });
}

function onlyFor(ownerKey: string): MiddlewareHandler {
  return async (context, next) => {
    const isOwner = isSameSecret(context.req.header("Owner-Key") ?? "", ownerKey);
    if (!isOwner) return context.json({ said: NOT_THE_OWNER }, 403);
    context.header("Cache-Control", "no-store");
    await next();
  };
}

function choicesIn(query: Record<string, string | undefined>): Choices {
  const { language, column, clueColumn, encoding } = query;
  const [accents, lines, previewed] = ["accents", "lines", "previewed"].map((name) =>
    query[name] === "true"
  );
  return { language, column, clueColumn, encoding, accents, lines, previewed };
}
