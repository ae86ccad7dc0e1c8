import assert from "node:assert/strict";
import { Database } from "../../src/storage/database.ts";
import { storeOn } from "../../src/storage/store.ts";
import { createLexicon } from "../../src/words/lexicon.ts";
import { Librarian } from "../../src/words/librarian.ts";
import { openShelf } from "../../src/words/shelf.ts";

const newShelf = () => openShelf(storeOn(Database.inMemory()));

Deno.test("the default dictionary has about 300 words", () => {
  const { id, words } = newShelf().find("").value;
  assert.equal(id, "common");
  assert.ok(words.length >= 280 && words.length <= 320, `${words.length}`);
});

Deno.test("every built-in word is real, has six letters or more, and stands once", () => {
  const shelf = newShelf();
  const real = new Set([6, 7, 8, 9, 10].flatMap(createLexicon().guesses));
  for (const { id, size } of shelf.list()) {
    const { words } = shelf.find(id).value;
    assert.equal(new Set(words).size, size);
    assert.deepEqual(words.filter((word) => !real.has(word)), []);
  }
});

Deno.test("an empty id finds the dictionary in use, and ids match in any case", () => {
  const shelf = newShelf();
  shelf.use("ANIMALS");
  assert.equal(shelf.find("").value.id, "animals");
  assert.match(shelf.use("plants").reason, /no dictionary "plants"/);
  assert.equal(shelf.activeId(), "animals");
});

Deno.test("an own dictionary stands in for a built-in one until it is removed", () => {
  const librarian = new Librarian(storeOn(Database.inMemory()));
  const { shelf } = librarian;
  assert.match(librarian.addFile("lists/Animals.txt", { words: ["OX"] }).value.said, /in place of/);
  assert.deepEqual(shelf.find("animals").value.words, ["OX"]);
  assert.equal(shelf.list().filter(({ id }) => /animals/i.test(id)).length, 1);
  assert.ok(shelf.remove("animals").ok);
  assert.ok(shelf.find("animals").value.words.includes("BADGER"));
  assert.match(shelf.remove("animals").reason, /built in/);
});
