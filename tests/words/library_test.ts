import assert from "node:assert/strict";
import { Database } from "../../src/storage/database.ts";
import { storeOn } from "../../src/storage/store.ts";
import { DictionaryActions } from "../../src/words/dictionary_actions.ts";
import { parseBookId } from "../../src/words/library/book.ts";
import { checkSize, wordsOf } from "../../src/words/library/description.ts";
import { NEEDS_SHARED_DATA, SHARED_DATA } from "../support/files.ts";
import { mockOpenLibrary, RECORDS, redirectTo, work } from "../support/open_library.ts";

const BOOK = RECORDS.OL27448W;
const busy = (wait) => new Response(null, { status: 429, headers: { "Retry-After": wait } });
const mergedInto = (id) => ({ type: { key: "/type/redirect" }, location: `/works/${id}` });

function visit(records) {
  const mock = mockOpenLibrary(records);
  const store = storeOn(Database.inMemory());
  const actions = new DictionaryActions(store);
  return {
    ...mock,
    dictionaries: actions.dictionaries,
    add: (id, options) => actions.addBook(id, { url: mock.url, ...options }),
    replies: () =>
      store.database.all("SELECT id, body FROM library_replies ORDER BY id")
        .map(({ id, body }) => [id, new TextDecoder().decode(body)]),
  };
}

Deno.test("an id is found in any case, alone or in an address", () => {
  const typed = [" ol1w ", "/works/OL1W.json", "https://openlibrary.org/works/OL1W/A?edition=OL2M"];
  for (const text of typed) assert.equal(parseBookId(text).value, "OL1W");
  assert.equal(parseBookId("openlibrary.org/books/ol2m/Title").value, "OL2M");
  assert.match(parseBookId("OL3A").reason, /an author/);
  assert.match(parseBookId("9780261102385").reason, /not an Open Library id/);
});

Deno.test("a description loses its links' targets, source marks and footer", () => {
  const description = "Château—garden's well-meaning [gardener][reference], [orchard]" +
    "(https://example.org/wiki/Orchard_(planting)_history) ([source][1]) garden " +
    "www.example.org/nowhere <https://example.org/angled> Trade™\r\n\r\n" +
    '  [reference]: https://example.org/a "Hidden"\r\n\r\nBefore\r\n-----\r\nContains';
  assert.equal(wordsOf(description).join(" "), "CHATEAU GARDEN MEANING GARDENER ORCHARD BEFORE");
});

Deno.test("exactly 20 words and exactly 20% pass, and a refusal gives the numbers", () => {
  const words = (all, long) =>
    Array.from({ length: all }, (_, at) => "A".repeat(at < long ? 9 : 8));
  assert.ok(checkSize(words(20, 4)).ok);
  assert.ok(checkSize(words(35, 7)).ok);
  assert.match(checkSize(words(19, 19)).reason, /too few words: 19 .* at least 20/);
  assert.match(checkSize(words(101, 20)).reason, /20 of its 101 words \(19%\) .* at least 20%/);
});

Deno.test("editions and merged works lead to a description, under the id asked for", async () => {
  await using library = visit({
    OL1W: BOOK,
    OL2W: mergedInto("OL1W"),
    OL3M: { title: "Pocket", works: [{ key: "/works/OL2W" }] },
    OL4M: { title: "Own", works: [{ key: "/works/OL9W" }], description: BOOK.description.value },
  });
  for (
    const [id, title] of [["OL1W", BOOK.title], ["OL2W", BOOK.title], ["OL3M", BOOK.title], [
      "OL4M",
      "Own",
    ]]
  ) {
    await library.add(id);
    assert.equal(library.dictionaries.find(id.toLowerCase()).value.title, title);
  }
  assert.match(library.requests[0].userAgent, /Parlor/);
});

Deno.test("each failure has its own message, and changes no dictionary", async () => {
  const failures = [
    [undefined, /not found/],
    [{ type: { key: "/type/delete" } }, /deleted/],
    [work("Blank"), /"Blank" has no description/],
    [work("Brief", "Nothing happens."), /too few words: 2/],
    [mergedInto("OL1W"), /in a loop/],
    [() => redirectTo("/works/OL1W.json"), /in a loop/],
    [() => new Response("<html>"), /not JSON/],
    [[1, 2], /not a book's record/],
    [work("Vast", "x".repeat(2 * 1024 * 1024)), /over 2 MB/],
    [() => new Response(null, { status: 500 }), /error \(500\)/],
    [() => busy("3600"), /too many requests.*3,600 seconds/],
  ];
  const records = { OL1W: BOOK };
  await using library = visit(records);
  const { dictionary } = (await library.add("OL1W")).value;
  for (const [record, reason] of failures) {
    records.OL1W = record;
    assert.match((await library.add("OL1W")).reason, reason);
    assert.deepEqual(library.dictionaries.find("OL1W").value, dictionary);
  }
});

Deno.test("no network and a stalled reply are told apart", async () => {
  const closed = mockOpenLibrary();
  await closed[Symbol.asyncDispose]();
  await using library = visit({ OL1W: () => new Response(new ReadableStream()) });
  assert.match((await library.add("OL1W", { url: closed.url })).reason, /Cannot reach/);
  assert.match((await library.add("OL1W", { timeoutMs: 100 })).reason, /timed out/);
});

Deno.test("a short Retry-After is honoured once", async () => {
  const replies = [busy("0"), Response.json(BOOK)];
  await using library = visit({ OL1W: () => replies.shift(), OL2W: () => busy("0") });
  const steps = [];
  assert.ok((await library.add("OL1W", { progress: (step) => steps.push(step) })).ok);
  assert.match(steps.join(" "), /Fetching OL1W.*busy/);
  assert.match((await library.add("OL2W")).reason, /too many requests/);
  assert.equal(library.requests.length, 4);
});

Deno.test("a 2xx reply is kept as received, even when it is refused", async () => {
  await using library = visit({ OL1W: () => new Response('{ "title" :"É"}\r\n') });
  await library.add("OL1W");
  await library.add("OL2W");
  assert.deepEqual(library.replies(), [["OL1W", '{ "title" :"É"}\r\n']]);
});

Deno.test("real records give their known results", NEEDS_SHARED_DATA, async () => {
  const expected = {
    OL27448W: /^58 15$/,
    OL17914663W: /^21 6$/,
    OL10243981W: /^50 21$/,
    OL15298516W: /^24 7$/,
    OL61982W: /^24 6$/,
    OL36884359M: /^39 13$/,
    OL51711484M: /^58 15$/,
    OL26818660M: /^21 6$/,
    OL1000572W: /too few long words: 2 of its 22/,
    OL8694710W: /too few words: 5 /,
    OL15832982W: /too few words: 3 /,
    OL155455W: /no description/,
  };
  const serve = (id) => () =>
    new Response(Deno.readFileSync(`${SHARED_DATA}open-library/${id}.json`));
  await using library = visit(
    Object.fromEntries(Object.keys(expected).map((id) => [id, serve(id)])),
  );
  for (const [id, result] of Object.entries(expected)) {
    const added = await library.add(id);
    const words = added.value?.dictionary.words;
    assert.match(
      added.reason ?? `${words.length} ${words.filter((w) => w.length >= 9).length}`,
      result,
    );
  }
});
