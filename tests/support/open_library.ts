// A stand-in for Open Library on loopback. Its records are made up.

/** Enough words, and enough long ones, to make a valid dictionary. */
const JOURNEY = "A reluctant gardener inherits a dangerous trinket and leaves his peaceful " +
  "village. With loyal companions he crosses mountains, forests and forgotten kingdoms, pursued " +
  "by shadowy horsemen. Friendship and courage carry the travellers through darkness, treachery " +
  "and hunger, toward a smouldering volcano where their burden must be destroyed, whatever the " +
  "sacrifice. It is an enormous adventure.";

export function work(title, description) {
  return { type: { key: "/type/work" }, title, description };
}

export const RECORDS = {
  OL27448W: work("The Lord of the Rings", { type: "/type/text", value: JOURNEY }),
};

/**
 * Declare it with `await using`, and give a process its `env`. A record is an object, or a
 * function that makes the whole reply.
 */
export function mockOpenLibrary(records = RECORDS) {
  const requests = [];
  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, (request) => {
    const { pathname } = new URL(request.url);
    requests.push({ path: pathname, userAgent: request.headers.get("User-Agent") });
    const [, kind, id = ""] = /^\/(works|books)\/(\w+)\.json$/.exec(pathname) ?? [];
    if (kind === "works" && id.endsWith("M")) return redirectTo(`/books/${id}.json`);
    const record = records[id];
    if (!record) return Response.json({ error: "notfound", key: pathname }, { status: 404 });
    return typeof record === "function" ? record(request) : Response.json(record);
  });
  const url = `http://127.0.0.1:${server.addr.port}`;
  const env = { PARLOR_OPEN_LIBRARY_URL: url };
  return { url, env, requests, [Symbol.asyncDispose]: () => server.shutdown() };
}

export function redirectTo(location) {
  return new Response(null, { status: 302, headers: { location } });
}
