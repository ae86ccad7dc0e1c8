import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { Database } from "../../src/storage/database.ts";
import { storeOn } from "../../src/storage/store.ts";
import { DictionaryActions } from "../../src/words/dictionary_actions.ts";
import { readWordFile } from "../../src/words/file/word_file.ts";
import { entriesIn } from "../../src/words/packed.ts";
import { NEEDS_SHARED_DATA, SHARED_DATA } from "../support/files.ts";

const read = (name, content, choices) => readWordFile(name, Buffer.from(content), choices);
const bytes = (text) => Buffer.from(text, "latin1");

async function entriesOf(...given) {
  const file = await read(...given);
  if (!file.ok) return file.reason;
  return [...entriesIn(file.value)].map(({ word, clue }) => clue ? `${word}=${clue}` : word).join(
    "|",
  );
}

function workbook(rows, more = "") {
  const cell = (text, at, row) =>
    `<c r="${"ABC"[at]}${row}" t="inlineStr"><is><t>${text}</t></is></c>`;
  const cells = rows.map((row, at) =>
    `<row r="${at + 1}">${row.map((text, column) => cell(text, column, at + 1)).join("")}</row>`
  );
  const type = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  return zipSync({
    "xl/workbook.xml": strToU8(
      `<workbook xmlns:r="${type}"><sheets><sheet name="A" r:id="a"/></sheets></workbook>`,
    ),
    "xl/_rels/workbook.xml.rels": strToU8(
      `<Relationships><Relationship Id="a" Type="${type}/worksheet" Target="sheet.xml"/></Relationships>`,
    ),
    "xl/sheet.xml": strToU8(
      `<worksheet><sheetData>${cells.join("")}${more}</sheetData></worksheet>`,
    ),
  }, { level: 1 });
}

Deno.test("a word keeps its meaning, however the two are written", async () => {
  const [otter, lion] = ["it eats fish, mostly", "a big seal"];
  const kinds = [
    ["a.txt", `otter - ${otter}\nsea lion - ${lion}`],
    ["a.txt", `Unit 2\n\n1. Otter: ${otter}\n2. Sea lion: ${lion}`],
    ["a.txt", `otter (${otter})\nsea lion (${lion})`],
    ["a.txt", `otter\n  ${otter}\nsea lion\n  ${lion}`],
    ["a.txt", `otter\t${otter}\nsea lion\t${lion}`],
    [
      "a.txt",
      `#separator:Semicolon\n#guid column:1\n#tags column:4\nq1;<i>otter</i>[sound:a.mp3];it eats fish,<br>mostly;wild\nq2;"sea&nbsp;lion";${lion};wild`,
    ],
    ["a.txt", `Unit 4: Rivers\notter - ${otter}\nsea lion - ${lion}`],
    ["a.txt", `<b>otter</b>\tit eats&nbsp;fish,<br>mostly\nsea lion\t${lion}`],
    ["a.txt", `Слово\tПеревод\notter\t${otter}\nsea lion\t${lion}`],
    ["a.csv", `Word,Clue\notter,${otter}\nsea lion,${lion}`],
    ["a.csv", `Topic,Definition,Term\nfur,"${otter}",otter\nfur,${lion},sea lion`],
    ["a.csv", `Word,Hint,About\notter,,"${otter}"\nsea lion,,${lion}`],
    ["a.json", JSON.stringify({ otter, "sea lion": lion })],
    [
      "a.json",
      JSON.stringify([{ id: 1, term: "otter", hint: otter }, {
        id: 2,
        term: "sea lion",
        hint: lion,
      }]),
    ],
    ["a.xlsx", workbook([["Week 2"], ["Word", "Meaning"], ["otter", otter], ["sea lion", lion]])],
  ];
  for (const kind of kinds) {
    assert.equal(await entriesOf(...kind), `OTTER=${otter}|SEA LION=${lion}`, String(kind[1]));
  }
});

Deno.test("a sheet of nothing but dates is passed over for the one with words", async () => {
  const parts = unzipSync(workbook([["otter"], ["vole"]]));
  const prepend = (name, before, xml) =>
    parts[name] = strToU8(strFromU8(parts[name]).replace(before, xml + before));
  const type = "http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet";
  const relationship = `<Relationship Id="d" Type="${type}" Target="dates.xml"/>`;
  prepend("xl/workbook.xml", "<sheet ", '<sheet name="Dates" r:id="d"/>');
  prepend("xl/_rels/workbook.xml.rels", "<Relationship ", relationship);
  const row = '<row r="1"><c r="A1" t="d"><v>2026-03-02T12:00:00Z</v></c></row>';
  parts["xl/dates.xml"] = strToU8(`<worksheet><sheetData>${row}</sheetData></worksheet>`);
  assert.equal(await entriesOf("a.xlsx", zipSync(parts)), "OTTER|VOLE");
});

Deno.test("flags choose the columns, the lines, the language and the encoding", async () => {
  const table = "Tier,Animal,Note\nHund,dog,barks\nKatze,cat,purrs";
  const cases = [
    ["a.csv", table, { column: "animal", clueColumn: "1" }, "DOG=Hund|CAT=Katze"],
    ["a.csv", table, { column: "Tier", clueColumn: "0" }, "HUND|KATZE"],
    ["a.txt", "Hund - dog\nKatze - cat", { column: "2" }, "DOG=Hund|CAT=Katze"],
    ["a.txt", "Hund\tdog\nKatze\tcat", { clueColumn: "1" }, "DOG=Hund|CAT=Katze"],
    ["a.txt", "der Hund\tdog\ndie Katze\tcat", { previewed: true }, "DER HUND=dog|DIE KATZE=cat"],
    ["a.txt", "Words\nLook before you leap.", { lines: true }, "WORDS|LOOK BEFORE YOU LEAP."],
    ["a.txt", "Mädchen\nFuß", { language: "de" }, "MÄDCHEN|FUẞ"],
    ["a.txt", "école\nl’été", { language: "fr", accents: true }, "ÉCOLE|L'ÉTÉ"],
    ["a.csv", "word,clue\ndos,2\ngato,🐈", {}, "DOS=2|GATO=🐈"],
    [
      "a.txt",
      "cub,a small bear\nowl,it hoots, at night",
      {},
      "CUB=a small bear|OWL=it hoots, at night",
    ],
    [
      "a.txt",
      "big, large - gran\nwell done, Ada - bien\nox - buey",
      {},
      "BIG=gran|LARGE=gran|WELL DONE, ADA=bien|OX=buey",
    ],
    [
      "a.txt",
      "Isle of Man - an island\nRio de Janeiro - a city",
      {},
      "ISLE OF MAN=an island|RIO DE JANEIRO=a city",
    ],
    ["a.txt", "¡Hola! - hi\n¿Dónde? - where", { language: "es" }, "HOLA=hi|¿DONDE?=where"],
    ["a.txt", "שלום\nספר", {}, "שלומ|ספר"],
    ["a.txt", bytes("k\xfd\xfe\ninek"), { language: "tr" }, "KIŞ|İNEK"],
    ["a.txt", bytes("\xcb\xcf\xd4"), { encoding: "koi8-r" }, "КОТ"],
  ];
  for (const [name, text, choices, entries] of cases) {
    assert.equal(await entriesOf(name, text, choices), entries);
  }
});

Deno.test("a doubt or a refusal names the flag that settles it", async () => {
  const cases = [
    ["a.txt", "Fuß\nHand", {}, /played as FUSS.*--language/],
    ["a.txt", bytes("k\xfd\xfe\ninek"), {}, /wrong language or encoding.*--language/],
    ["a.txt", bytes("\xfcz\xfcm\nk\xfd\xfe"), {}, /wrong language or encoding.*--language/],
    ["a.txt", "שלום", { language: "tr" }, /another alphabet than the language named/],
    ["a.txt", "otter\nnaÃ¯ve", {}, /"naÃ¯ve" has ¯, a sign of the wrong language or encoding/],
    ["a.txt", bytes("caf\xc3\xa9\nStra\xdfe"), {}, /"cafÃ©" has ©, a sign of the wrong/],
    ["a.txt", bytes("\xea\xee\xf2"), {}, /no words.*--language/],
    ["a.txt", "Isle of Man\nGreat Barrier Reef", {}, /Split "Isle of Man".*--lines/],
    ["a.csv", "Hund,dog\nKatze,cat", {}, /ambiguous.*--column/],
    ["a.csv", "Hund,dog\nKatze,cat", { column: "3" }, /no column "3". It has column 1/],
    ["a.xlsx", workbook([["otter"]], '<row r="900000"/>'), {}, /400,000 rows/],
    ["a.txt", "otter", { encoding: "morse" }, /--encoding/],
    ["a.txt", "otter", { language: "!" }, /--language/],
    [
      "a.xlsx",
      workbook([["otter"]], '<row r="900000"><c r="XFD900000"/></row>'),
      {},
      /4,000,000 cells/,
    ],
    ["a.xlsx", workbook([["otter"]], " ".repeat(21 << 20)), {}, /over 20 MB unpacked/],
  ];
  for (const [name, text, choices, said] of cases) {
    const file = await read(name, text, choices);
    assert.match(file.reason ?? file.value.notes.join(" "), said);
  }
});

Deno.test("a file of many pieces loses nothing where they meet", async () => {
  const words = Array.from(
    { length: 3000 },
    (_, at) => `w${String(at).replace(/./g, (digit) => "abcdefghij"[digit])}`,
  );
  const clue = "a long\nclue, ".repeat(8).trim();
  const csv = `Word,Clue\n${words.map((word) => `${word},"${clue}"`).join("\n")}`;
  const expected = words.map((word) => `${word.toUpperCase()}=${clue.replaceAll("\n", " ")}`);
  assert.ok(await entriesOf("a.csv", csv) === expected.join("|"));
  assert.equal((await read("a.txt", words.join(",".padEnd(100)))).value.size, words.length);
  assert.equal((await read("a.csv", words.join("\n"))).value.size, words.length);
  const records = words.map((word) => ({ word, hint: "[a], {b}: ".repeat(70) }));
  const texts = [
    JSON.stringify({ title: "A", data: { words: records }, by: "Oak" }),
    records.map((each) => JSON.stringify(each)).join("\n"),
  ];
  for (const text of texts) assert.equal((await read("a.json", text)).value.size, words.length);
});

Deno.test("a dictionary keeps its spellings, clues and language", async () => {
  const actions = new DictionaryActions(storeOn(Database.inMemory()));
  actions.addFile("a.txt", (await read("a.txt", "Añil - indigo", { language: "es" })).value);
  const { entries, language } = actions.dictionaries.find("a").value;
  assert.deepEqual([entries, language], [
    [{ word: "AÑIL", spelling: "Añil", clue: "indigo" }],
    "es",
  ]);
});

Deno.test("the public lessons each give their result", NEEDS_SHARED_DATA, async () => {
  const folder = `${SHARED_DATA}lessons/`;
  for (
    const { file, flags, entries, messageNames } of JSON.parse(
      Deno.readTextFileSync(`${folder}expected.json`),
    )
  ) {
    const choices = flags.flatMap((flag, at) =>
      flag.startsWith("--") ? [[flag.slice(2), flags[at + 1] ?? true]] : []
    );
    const { value } = await read(
      file,
      Deno.readFileSync(folder + file),
      Object.fromEntries(choices),
    );
    if (entries) {
      assert.deepEqual([...entriesIn(value)].map(({ word, clue }) => [word, clue]), entries);
    }
    if (messageNames) assert.ok(value.notes.join().includes(messageNames), file);
  }
});

Deno.test("Quizlet's cards read the same with semicolons between them as with new lines", async () => {
  const cards = [["cat", "a small pet"], ["dog", "it barks"], ["house", "where you live"]];
  for (const sign of ["\t", ",", " - "]) {
    for (const between of [";", "\n"]) {
      const text = cards.map((card) => card.join(sign) + between).join("");
      const expected = "CAT=a small pet|DOG=it barks|HOUSE=where you live";
      assert.equal(await entriesOf("cards.txt", text), expected, text);
    }
  }
});

Deno.test("a header may name its languages in their own words, over phrases too", async () => {
  const text = "Español;English\nel año;year\nla niña;girl\nbuenos días;good morning\n";
  assert.match(await entriesOf("a.csv", text), /ambiguous.*"Español".*"English"/);
  const expected = "EL AÑO=year|LA NIÑA=girl|BUENOS DIAS=good morning";
  assert.equal(await entriesOf("a.csv", text, { language: "es", column: "1" }), expected);
  assert.equal(await entriesOf("a.csv", text, { language: "es", previewed: true }), expected);
});

Deno.test("a meaning that ends in 'word' is no header", async () => {
  const text = "noun\ta naming word\nverb\ta doing word\nclause\tpart of a sentence\n";
  const expected = "NOUN=a naming word|VERB=a doing word|CLAUSE=part of a sentence";
  assert.equal(await entriesOf("a.txt", text), expected);
});
