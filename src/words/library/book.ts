// From a book's id to its dictionary, through merged works and editions.
import * as v from "valibot";
import { firstCharacters, plainText } from "../../core/text/plain_text.ts";
import { ok, refuse, type Result } from "../../core/result.ts";
import { REDIRECT_LOOP } from "./client.ts";
import { checkSize, wordsOf } from "./description.ts";

type Book = { readonly id: string; readonly title: string; readonly words: readonly string[] };

const LONGEST_TITLE = 80;
const MOST_RECORDS = 8;

const text = v.fallback(v.string(), "");
const keyed = v.fallback(v.object({ key: text }), { key: "" });
const RECORD = v.object({
  type: keyed,
  title: text,
  location: text,
  works: v.fallback(v.array(keyed), []),
  description: v.fallback(
    v.union([v.string(), v.pipe(v.object({ value: text }), v.transform(({ value }) => value))]),
    "",
  ),
});

type BookRecord = v.InferOutput<typeof RECORD>;
type Fetch = (id: string) => Promise<Result<Uint8Array>>;

/** Takes a work's id, an edition's, or an address with either in it. */
export function parseBookId(typed: string): Result<string> {
  const id = /\bOL\d{1,12}[WM]\b/i.exec(typed)?.[0].toUpperCase();
  if (id) return ok(id);
  const what = /\bOL\d+A\b/i.test(typed) ? "is an author, not a book" : "is not an Open Library id";
  return refuse(
    `"${firstCharacters(plainText(typed), 60)}" ${what}. ` +
      "Give an id such as OL27448W, or paste the address of the book's page.",
  );
}

/** The dictionary keeps the id that was asked for, wherever its description was found. */
export async function bookDictionary(id: string, fetch: Fetch): Promise<Result<Book>> {
  const record = await describedRecord(id, fetch, []);
  if (!record.ok) return record;
  const title = firstCharacters(plainText(record.value.title), LONGEST_TITLE) || id;
  if (!record.value.description.trim()) {
    return refuse(`"${title}" has no description to take words from. Try another book.`);
  }
  const words = checkSize(wordsOf(record.value.description));
  return words.ok
    ? ok({ id, title, words: words.value })
    : refuse(`The description of "${title}" ${words.reason} Try another book.`);
}

async function describedRecord(
  id: string,
  fetch: Fetch,
  visited: readonly string[],
): Promise<Result<BookRecord>> {
  if (visited.includes(id) || visited.length >= MOST_RECORDS) return refuse(REDIRECT_LOOP);
  const reply = await fetch(id);
  const record = reply.ok ? parseRecord(reply.value) : reply;
  if (!record.ok) return record;
  const { type, location, works, description } = record.value;
  if (type.key === "/type/delete") {
    return refuse(`${id} has been deleted from Open Library. Look the book up again for a new id.`);
  }
  const next = parseBookId(type.key === "/type/redirect" ? location : works[0]?.key ?? "");
  if (!next.ok || checkSize(wordsOf(description)).ok) return record;
  // An edition's own line or two must not hide its work's full description.
  const further = await describedRecord(next.value, fetch, [...visited, id]);
  return further.ok && further.value.description.length < description.length ? record : further;
}

function parseRecord(body: Uint8Array): Result<BookRecord> {
  try {
    const { success, output } = v.safeParse(RECORD, JSON.parse(new TextDecoder().decode(body)));
    if (success && (output.title || output.type.key || output.description)) return ok(output);
    return refuse("Open Library's reply is not a book's record. Check the id.");
  } catch {
    return refuse(
      "Open Library's reply is not JSON. Does this Wi-Fi need a login? Try again later.",
    );
  }
}
