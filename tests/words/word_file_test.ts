import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import * as fc from "fast-check";
import { LARGEST_FILE } from "../../src/words/file/reading.ts";
import { readWordFile } from "../../src/words/file/word_file.ts";
import { wordsIn } from "../../src/words/packed.ts";
import { NEEDS_SHARED_DATA, SHARED_DATA } from "../support/files.ts";
import { CSV, JSON_SHAPES, LIST, LOOSE_JSON, TEXT } from "./file_kinds.ts";

const WORDS = LIST.join(" ").toUpperCase();
const read = (name, content) => readWordFile(name, Buffer.from(content));

async function wordsOf(name, content) {
  const file = await read(name, content);
  return file.ok ? [...wordsIn(file.value)].join(" ") : file.reason;
}

async function assertAllRead(name, kinds, write = (content) => content) {
  const results = await Promise.all(
    Object.entries(kinds).map(async ([kind, each]) => [kind, await wordsOf(name, write(each))]),
  );
  assert.deepEqual(
    results.filter(([, words]) => words !== WORDS).map((each) => each.join(": ")),
    [],
  );
}

Deno.test("text is read however it is laid out", () => assertAllRead("list.txt", TEXT));
Deno.test("a spreadsheet's word column is found", () => assertAllRead("list.csv", CSV));
Deno.test("JSON is read in each shape", () =>
  assertAllRead("list.json", JSON_SHAPES, JSON.stringify));
Deno.test("loose JSON is read", () => assertAllRead("list.json", LOOSE_JSON));

Deno.test("every kind survives Windows line ends, UTF-16 and blank lines at either end", async () => {
  const resaved = (text) => Buffer.from(`\ufeff\n${text}\n\n`.replace(/\n/g, "\r\n"), "utf16le");
  await assertAllRead("LIST.TXT", TEXT, resaved);
  await assertAllRead("LIST.CSV", CSV, resaved);
  await assertAllRead("LIST.JSON", LOOSE_JSON, resaved);
});

Deno.test("each encoding is recognised", async () => {
  const text = "café\nsmørrebrød\nStraße";
  const encodings = [
    Buffer.from(`\ufeff${text}`),
    Buffer.from(text, "latin1"),
    Buffer.from(text, "utf16le"),
    Buffer.from(text, "utf16le").swap16(),
    Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
    Buffer.from("caf\x8e\nsm\xbfrrebr\xbfd\nStra\xa7e", "latin1"),
  ];
  for (const bytes of encodings) {
    assert.equal(await wordsOf("a.txt", bytes), "CAFE SMORREBROD STRASSE");
  }
});

Deno.test("words that are also labels stay words in a list", async () => {
  const kinds = [
    ["a.txt", "name\ndate\nword\ntitle\ntotal"],
    ["a.txt", "monday\ntuesday\nwednesday"],
    ["a.txt", "Monday\nTuesday\nWednesday"],
    ["a.txt", "Monday, Tuesday, Wednesday\nThursday, Friday, Saturday"],
    ["a.txt", "word, world, work\nworm, worth, worse"],
    ["a.txt", "Otter\n\nBonus\n\nWren\n\nVole"],
    ["a.txt", "day week month year"],
    ["a.txt", "name, date, time\nplace, thing, idea"],
    ["a.txt", "apple: 9\nword: 8\nname: 7\npear: 6"],
    ["a.txt", "the of and to in is you that"],
    ["a.txt", "class 900\nword 800\nyear 700\nweek 600"],
    ["a.txt", "answer\nbuild\ncentury"],
    ["a.csv", "the,900\nword,800\ntotal,700"],
    ["a.csv", "noon,\nname,\ndate,"],
    ["a.json", '{"the": 9, "word": 8, "title": 7, "words": 6}'],
  ];
  for (const [name, text] of kinds) {
    assert.equal(await wordsOf(name, text), text.match(/[a-z]+/gi).join(" ").toUpperCase());
  }
});

Deno.test("a heading ends where the words begin, however many they are", async () => {
  assert.equal(await wordsOf("a.csv", "Word\nValue\nOtter"), "VALUE OTTER");
  const many = Array.from(
    { length: 99 },
    (_, at) => "ab".repeat(1 + at % 9) + "cdefghijklm"[at % 11],
  );
  const counts = Object.fromEntries(many.map((word) => [word, 1]));
  for (const text of [many.join(" - "), JSON.stringify({ title: "Sounds", ...counts })]) {
    assert.equal(await wordsOf("a.txt", text), many.join(" ").toUpperCase());
  }
});

Deno.test("entries that cannot be played are counted, and never cut up", async () => {
  const odd = "ice cream|well-known|привет|don't|R2D2|C++|-ing|caf?|colour/color|Apollo 11".split(
    "|",
  );
  const file = (await read("a.txt", [...LIST, ...odd].join("\n"))).value;
  assert.equal([...wordsIn(file)].join(" "), WORDS);
  assert.equal(file.size, LIST.length + 3);
  assert.deepEqual(file.notes, [
    `"привет" is in another alphabet than the rest. Name the list's language with --language.`,
    'Left out 7 entries that cannot be played: "привет", "R2D2", "C++" and 4 more.',
  ]);
  assert.equal(
    await wordsOf("a.txt", "otter, ice cream, fish and chips\nwren, hot dog, heron"),
    "OTTER WREN HERON",
  );
});

Deno.test("a guess is said aloud, and a plain list has no notes", async () => {
  const notesOf = async (name, text) => (await read(name, text)).value.notes.join(" ");
  assert.equal(await notesOf("a.txt", LIST.join("\n")), "");
  assert.equal(await notesOf("a.json", JSON.stringify({ fur: LIST })), "");
  assert.equal(await notesOf("a.csv", CSV["decimal commas"]), "");
  assert.match(
    await notesOf("a.txt", TEXT["a title over numbers"]),
    /1 title or heading: "Wildlife"/,
  );
  assert.match(
    await notesOf("a.txt", TEXT["a capital from autocorrect"]),
    /Took "Badger" for a word/,
  );
  assert.match(
    await notesOf("a.csv", CSV["no header, and categories first"]),
    /column 2 \(badger…\)/,
  );
  assert.match(
    await notesOf("a.json", '{"fur":["otter"],"languages":["french"]}'),
    /Took "languages"/,
  );
  assert.match(await notesOf("a.txt", "otter\tloutre\nwren\troitelet"), /Read both columns/);
});

Deno.test("a file that cannot be read says why", async () => {
  const nested = (depth) => `${"[".repeat(depth)}"otter"${"]".repeat(depth)}`;
  assert.equal(await wordsOf("a.json", nested(32)), "OTTER");
  const refusals = [
    ["a.txt", " \n", /is empty/],
    ["a.txt", "12\n34", /no words that can be played/],
    ["a.txt", "R2D2\nC3PO", /no words .* 2 entries .*"R2D2"/],
    ["a.txt", "The otter swam to the bank, and slept.\nIt was late.", /no words/],
    ["a.txt", Buffer.from("\xef\xf0\xe8\xe2\xe5\xf2", "latin1"), /no words/],
    ["a.csv", "Rank,Word,Share\n", /no words/],
    ["a.csv", "Word\n", /no words/],
    ["a.csv", "otter,loutre\nwren,roitelet", /column 1 \(otter…\) or column 2 \(loutre…\)/],
    ["a.txt", "English\tFrench\notter\tloutre\nwren\troitelet", /column "English".*"French"/],
    ["a.csv", 'Word,Hint\notter,"swims\nwren,flies', /quotation mark on line 2/],
    ["a.json", '[{"en":"otter","fr":"loutre"}]', /ambiguous/],
    ["a.json", '{"title":"Wildlife","words":[]}', /no words/],
    ["a.json", '{"title":"Wildlife","tags":["wild"]}', /no words/],
    ["a.json", '["otter", "wren"', /not valid JSON/],
    ["a.json", nested(33), /nested more than 32/],
    ["a.json", nested(100_000), /nested more than 32/],
    ["a.txt", Buffer.alloc(LARGEST_FILE + 1, "otter\n"), /over 20 MB/],
    ["a.docx", "PK\x03\x04otter", /zipped document. Save the list as plain text/],
    ["a.txt", "{\\rtf1\\ansi otter}", /rich text/],
    ["a.txt", "%PDF-1.7\notter", /a PDF/],
    ["a.xml", "<words>\n<word>otter</word></words>", /XML/],
    ["a.txt", Buffer.from(Array.from({ length: 256 }, (_, byte) => byte)), /not a text file/],
  ];
  for (const [name, content, reason] of refusals) {
    assert.match(await wordsOf(name, content), reason);
  }
});

Deno.test("any file gives capitals or a reason, and never throws", async () => {
  const pieces = fc.constantFrom(
    ...'otter|Word|Week 1|1.|,|;|\t|\n|\n|"|: | - | |[|{|#|é'.split("|"),
  );
  const text = fc.oneof(
    fc.array(pieces, { size: "medium" }).map((all) => all.join("")),
    fc.json(),
    fc.uint8Array(),
  );
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom("a.txt", "a.csv", "a.json", "a.dic"),
      text,
      async (name, content) => {
        assert.match(await wordsOf(name, content), /^[\p{L}\p{M} ]*$|^a\.\w+ (is|has) /u);
      },
    ),
    { numRuns: 600, seed: 13 },
  );
});

Deno.test("the public samples each give their eight words", NEEDS_SHARED_DATA, async () => {
  const folder = `${SHARED_DATA}word-files/`;
  for (const { name } of Deno.readDirSync(folder)) {
    const words = (await wordsOf(name, Deno.readFileSync(folder + name))).split(" ").sort().join(
      " ",
    );
    assert.equal(words, "APPLE CAFE HARBOR LANTERN MEADOW ORCHARD PEPPER WALNUT", name);
  }
});
