import assert from "node:assert/strict";
import {
  ENGLISH,
  fold,
  isSpelledIn,
  typed,
  withFinalForms,
} from "../../../src/games/shared/alphabet.ts";
import { playedAs } from "../../../src/games/shared/entries.ts";
import { keyboardRows } from "../../../src/games/shared/keyboard.ts";
import { alphabetFor, parseLanguage } from "../../../src/games/shared/languages.ts";
import { LANGUAGE_FILES } from "../../../src/games/shared/word_lists.ts";
import excluded from "../../../data/languages/build/excluded.json" with { type: "json" };

const alphabetOf = (language, texts = [], accents = false) =>
  alphabetFor({ language, accents }, texts);

Deno.test("a Hebrew word is shown with its final form, but not before a blank", () => {
  assert.equal(withFinalForms("שלומ מ_כ"), "שלום מ_ך");
});

Deno.test("a language keeps its own letters apart, and folds the rest", () => {
  const cases = [
    ["", "año Straße Œuvre", "ANO STRASSE OEUVRE"],
    ["es", "año árbol pingüino", "AÑO ARBOL PINGUINO"],
    ["es", "an\u0303o", "AÑO"],
    ["fr", "cœur façade", "COEUR FACADE"],
    ["de", "Straße Bäcker", "STRAẞE BÄCKER"],
    ["sv", "smörgås café", "SMÖRGÅS CAFE"],
    ["nb", "blåbær øl", "BLÅBÆR ØL"],
    ["is", "þjóð", "ÞJÓÐ"],
    ["tr", "çiçek ırmak kâğıt", "ÇİÇEK IRMAK KAĞIT"],
    ["pl", "łódź", "ŁÓDŹ"],
    ["vi", "cậu đi ân", "CÂU ĐI ÂN"],
    ["ru", "ёжик чай", "ЕЖИК ЧАЙ"],
    ["ro", "ţară şcoală", "ȚARĂ ȘCOALĂ"],
    ["az", "işıq çörək", "İŞIQ ÇÖRƏK"],
    ["ca", "col·legi", "COL·LEGI"],
    ["ar", "مدرسة مستشفى سماء", "مدرسة مستشفى سماء"],
    ["fa", "کتاب ایران", "کتاب ایران"],
    ["ja", "がっこう つくえ", "がっこう つくえ"],
    ["", "їжак пʼять", "ЇЖАК П'ЯТЬ"],
    ["he", "ג׳ירפה בית־ספר", "ג'ירפה בית-ספר"],
    ["", "σκύλος", "ΣΚΥΛΟΣ"],
    ["", "שָׁלוֹם", "שלומ"],
    ["", "किताब", "किताब"],
  ];
  for (const [language, text, played] of cases) {
    const alphabet = alphabetOf(language, [text]);
    assert.equal(playedAs(text, alphabet), played);
    assert.equal(fold(typed(played, alphabet), alphabet), played);
    assert.deepEqual([...keyboardRows(alphabet).join("")].sort(), [...alphabet.letters].sort());
  }
  assert.equal(fold("árbol", alphabetOf("es", [], true)), "ÁRBOL");
  assert.equal(fold("naïve", alphabetOf("", ["naïve"], true)), "NAÏVE");
  assert.match(alphabetOf("es").letters, /MNÑO/);
  assert.match(alphabetOf("sv").letters, /ZÅÄÖ$/);
  assert.equal(keyboardRows(alphabetOf("fr"))[0], "AZERTYUIOP");
});

Deno.test("an entry is letters, with a phrase's punctuation and nothing else", () => {
  assert.equal(playedAs(" l’été  indien ", ENGLISH), "L'ETE INDIEN");
  for (const text of ["", "--", "R2D2", "a_b", "кот", "a\u001b[31m"]) {
    assert.equal(playedAs(text, ENGLISH), null);
  }
});

Deno.test("a language is a tag of one that is written in letters", () => {
  assert.equal(parseLanguage("PT_br").value, "pt-BR");
  for (const tag of ["spanish", "xx", "e s", "__proto__", "constructor"]) {
    assert.match(parseLanguage(tag).reason, /language's code/);
  }
  assert.match(parseLanguage("zh").reason, /written in letters/);
});

Deno.test("each shipped language has 400 answers, all screened and all valid guesses", async () => {
  const inflected = {
    ...{ de: "gehst", el: "γάτας", es: "comió", fr: "chats" },
    ...{ nl: "loopt", pt: "casas", ru: "кошки", tr: "evler" },
  };
  assert.deepEqual(Object.keys(LANGUAGE_FILES), Object.keys(inflected));
  for (const [language, load] of Object.entries(LANGUAGE_FILES)) {
    const { default: file } = await load();
    const alphabet = alphabetOf(language);
    const wordsOf = (text) => new Set(fold(text, alphabet).split(" "));
    const [answers, guesses] = [wordsOf(file.answers), wordsOf(file.guesses)];
    assert.ok(answers.size >= 400, language);
    assert.ok(answers.isSubsetOf(guesses), language);
    assert.ok(answers.isDisjointFrom(wordsOf(excluded[language])), language);
    assert.ok(wordsOf(inflected[language]).isSubsetOf(guesses), language);
    assert.ok([...guesses].every((word) => word.length === 5 && isSpelledIn(word, alphabet)));
  }
});
