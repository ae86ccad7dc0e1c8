import assert from "node:assert/strict";
import { Database } from "../../src/storage/database.ts";
import { storeOn } from "../../src/storage/store.ts";
import { openDictionaries } from "../../src/words/dictionaries.ts";
import { DictionaryActions } from "../../src/words/dictionary_actions.ts";
import { packWords } from "../../src/words/packed.ts";
import { createLexicon } from "../support/rules.ts";

const newShelf = () => openDictionaries(storeOn(Database.inMemory()));

Deno.test("the default dictionary has about 300 words", () => {
  const { id, words } = newShelf().find("").value;
  assert.equal(id, "common");
  assert.ok(words.length >= 280 && words.length <= 320, `${words.length}`);
});

Deno.test("every built-in word is real, has six letters or more, and stands once", () => {
  const dictionaries = newShelf();
  const real = new Set([6, 7, 8, 9, 10].flatMap(createLexicon().guesses));
  for (const { id, size } of dictionaries.list()) {
    const { words } = dictionaries.find(id).value;
    assert.equal(new Set(words).size, size);
    assert.deepEqual(words.filter((word) => !real.has(word)), []);
  }
});

Deno.test("an empty id finds the dictionary in use, and ids match in any case", () => {
  const dictionaries = newShelf();
  dictionaries.use("ANIMALS");
  assert.equal(dictionaries.find("").value.id, "animals");
  assert.match(dictionaries.use("plants").reason, /no dictionary "plants"/);
  assert.equal(dictionaries.activeId(), "animals");
});

Deno.test("a list that is held for a lesson replaces no dictionary, and is not listed", () => {
  const actions = new DictionaryActions(storeOn(Database.inMemory()));
  const { dictionaries } = actions;
  actions.addFile("My list.txt", packWords(["OX"]));
  const before = dictionaries.list();
  const { title, words } =
    dictionaries.find(actions.hold("My list", packWords(["EMU"])).value.shown).value;
  assert.deepEqual([title, words], ["My list", ["EMU"]]);
  assert.deepEqual(dictionaries.find("my list").value.words, ["OX"]);
  assert.deepEqual(dictionaries.list(), before);
});

Deno.test("an own dictionary stands in for a built-in one until it is removed", () => {
  const actions = new DictionaryActions(storeOn(Database.inMemory()));
  const { dictionaries } = actions;
  assert.match(actions.addFile("lists/Animals.txt", packWords(["OX"])).value.said, /in place of/);
  assert.deepEqual(dictionaries.find("animals").value.words, ["OX"]);
  assert.equal(dictionaries.list().filter(({ id }) => /animals/i.test(id)).length, 1);
  assert.ok(dictionaries.remove("animals").ok);
  assert.ok(dictionaries.find("animals").value.words.includes("BADGER"));
  assert.match(dictionaries.remove("animals").reason, /built in/);
});
