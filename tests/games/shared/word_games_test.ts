// Both word games through a real table, which is where their words are gathered.
import assert from "node:assert/strict";
import { hangman } from "../../../src/games/hangman/game.ts";
import { ENGLISH } from "../../../src/games/shared/alphabet.ts";
import { entryOption, playedAs } from "../../../src/games/shared/entries.ts";
import { alphabetFor } from "../../../src/games/shared/languages.ts";
import { lexiconFor } from "../../../src/games/shared/supplies.ts";
import { wordle } from "../../../src/games/wordle/game.ts";
import { openDictionaries } from "../../../src/words/dictionaries.ts";
import { playFullScreen } from "../../support/emulator.ts";
import {
  adviceFor,
  createLexicon,
  DICTIONARIES,
  play,
  setUp,
  statusOf,
  trySetUp,
  valueOf,
  viewOf,
} from "../../support/rules.ts";
import { openTable } from "../../support/table.ts";

function listOf(pairs, language = "") {
  const alphabet = alphabetFor({ language, accents: false }, Object.keys(pairs));
  const entries = Object.entries(pairs).map(([spelling, clue]) => (
    { word: playedAs(spelling, alphabet), spelling, clue }
  ));
  return { entries, language, accents: false, alphabet };
}

function handed(spelling, clue, language) {
  const { entries, alphabet } = listOf({ [spelling]: clue }, language);
  return entryOption(entries[0], alphabet);
}

async function start(game, options, opening) {
  const opened = openTable(game, {}, opening);
  const owner = await opened.joinAsOwner("Ada");
  await owner.send({ type: "start", options });
  return Object.assign(owner, { opened, refusal: () => owner.last("refused")?.reason });
}

Deno.test("Spanish Wordle marks Ñ as its own letter, in hard mode too", async () => {
  const ada = await start("wordle", { language: "es", word: "señal", hard: true });
  await ada.move("crane");
  assert.match(ada.refusal(), /CRANE is not in the word list/);
  await ada.move("кошка");
  assert.match(ada.refusal(), /A to Z and Ñ/);
  await ada.move("niños");
  assert.deepEqual(ada.state.view.boards[0].rows, [{ word: "NIÑOS", marks: "BBGBY" }]);
  await ada.move("tenis");
  assert.match(ada.refusal(), /letter 3 must be Ñ/);
  assert.equal(ada.state.view.spelling, null);
  await ada.move("SEÑAL");
  assert.equal(ada.state.view.spelling, "señal");
  await ada.send({ type: "report", topic: "stats" });
  const keyboard = ada.last("report").blocks.find(({ kind }) => kind === "keyboard");
  assert.deepEqual([keyboard.rows[1], keyboard.heat.Ñ], ["ASDFGHJKLÑ", 2]);
});

Deno.test("advice wins each game in a shipped language, and each has a daily word", async () => {
  for (const language of ["tr", "el"]) {
    const words = await lexiconFor(
      { language },
      { ownWords: null, dictionaries: DICTIONARIES },
      null,
    );
    const games = [[wordle, {}], [hangman, { tries: 12 }], [hangman, { mode: "odds", tries: 26 }]];
    for (const [game, options] of games) {
      let state = setUp(game, { language, ...options }, { words });
      while (!statusOf(game, state).over) {
        state = play(game, state, valueOf(adviceFor(game, state, { words })).command);
      }
      assert.deepEqual(statusOf(game, state).winners, [0]);
    }
    const daily = (game, seed) => setUp(game, { language, daily: true }, { words, seed }).answer;
    assert.equal(daily(wordle, "a"), daily(wordle, "b"));
    assert.ok(words.answers(5).includes(daily(hangman, "a")));
    for (const game of [wordle, hangman]) {
      const { once } = game.rules.outcome(setUp(game, { language, daily: true }, { words }), 0);
      assert.match(once, new RegExp(`^daily 88, .*${language}$`));
    }
  }
});

Deno.test("options that leave nothing to play are explained", async () => {
  const cases = [
    ["wordle", { language: "sv" }, /no Swedish words built in/],
    ["hangman", { language: "sv", daily: true }, /no Swedish words built in/],
    ["wordle", { language: "es", length: 6 }, /have 5 letters/],
    ["hangman", { language: "klingon!" }, /language's code/],
    ["wordle", { dictionary: "gone" }, /no dictionary "gone"/],
    ["wordle", { entry: "{" }, /set by a lesson/],
    ["wordle", handed("food chain", null), /2 to 12 letters/],
  ];
  for (const [game, options, reason] of cases) {
    assert.match((await start(game, options)).refusal(), reason);
  }
});

Deno.test("a lesson's entry shows its clue, takes any letters, and is on the sheet as spelled", async () => {
  const ada = await start("wordle", handed("corazón", "heart", "es"));
  await ada.move("corasom");
  assert.equal(ada.state.view.clue, "heart");
  assert.equal(ada.state.view.boards[0].rows.length, 1);
  assert.doesNotMatch(JSON.stringify(ada.messages), /coraz/i);
  const state = play(wordle, setUp(wordle, handed("corazón", "heart", "es")), "corasom", "corazon");
  assert.deepEqual(wordle.rules.outcome(state, 0).sheet, {
    ...{ answer: "corazón", clue: "heart" },
    ...{ guesses: ["CORASOM", "CORAZON"], wrong: ["CORASOM"] },
  });
});

Deno.test("a phrase shows its spaces and hyphens, and is guessed with or without them", () => {
  const first = setUp(hangman, handed("cold-blooded cat", "a joke"));
  assert.equal(viewOf(hangman, first).pattern, "____-_______ ___");
  for (const guess of ["cold-blooded cat", "cold blooded cat", "coldbloodedcat"]) {
    assert.equal(viewOf(hangman, play(hangman, first, "o", guess)).answer, "COLD-BLOODED CAT");
  }
  const words = createLexicon(
    listOf({ "red fox": null, "big cat": null, "sea cow": null, "giraffe": null }),
  );
  const odds = setUp(hangman, { mode: "odds", word: "red fox" }, { words });
  assert.deepEqual([viewOf(hangman, odds).candidates, viewOf(hangman, odds).odds[3]], [3, []]);
  assert.equal(viewOf(hangman, play(hangman, odds, "1 r", "finish")).pattern, "RED FOX");
});

Deno.test("a racer who is done is not told the spelling before the others", async () => {
  const opened = openTable("hangman");
  const [ada] = [await opened.joinAsOwner("Ada"), await opened.join("Bo")];
  await ada.send({
    type: "start",
    options: { race: true, tries: 1, ...handed("árbol", "tree", "es") },
  });
  await ada.move("z");
  assert.equal(ada.state.view.triesLeft, 0);
  assert.doesNotMatch(JSON.stringify(ada.messages), /rbol/i);
});

Deno.test("a list is used up before any word repeats, even with another played between", () => {
  const list = ["ANT", "BEAR", "CAMEL", "DONKEY", "EEL"];
  for (const game of [wordle, hangman]) {
    let previous = null;
    const next = (words, seed) => (previous = setUp(game, {}, { words, seed, previous })).answer;
    const drawn = Array.from({ length: 15 }, (_, at) => {
      if (at === 2) next(createLexicon(), "between");
      return next(createLexicon(list), `match ${at}`);
    });
    for (const at of [0, 5, 10]) assert.deepEqual(drawn.slice(at, at + 5).sort(), list);
    assert.ok(drawn.every((word, at) => word !== drawn[at - 1]));
  }
});

Deno.test("either game plays a dictionary, and classic Hangman the active one", () => {
  const dictionaries = openDictionaries(openTable().store);
  const words = createLexicon(null, dictionaries);
  const animals = createLexicon(null, { find: () => dictionaries.find("animals") }).active();
  assert.ok(animals.ownWords().includes(setUp(wordle, { dictionary: "animals" }).answer));
  assert.equal(setUp(hangman, {}, { words }).source, "common");
  valueOf(dictionaries.use("animals"));
  assert.equal(setUp(hangman, {}, { words }).dictionary, "animals");
  assert.equal(setUp(hangman, { seed: "x" }, { words }).source, "common");
  assert.ok(trySetUp(hangman, { daily: true }, { words }).ok);
});

Deno.test("a match saved by the release plays on in English", () => {
  for (const game of [wordle, hangman]) {
    const { alphabet: _a, clue: _c, spelling: _s, decks: _d, ...old } = setUp(game, {
      word: "cafes",
    });
    const view = viewOf(game, play(game, old, "cafés"));
    assert.deepEqual([view.alphabet, view.clue, view.spelling], [ENGLISH, null, "CAFES"]);
  }
});

Deno.test("the full screen runs Hebrew from the right, names a foreign key and stops a repeat", async () => {
  const ownWords = listOf({ "שלום": "peace" });
  await using game = await playFullScreen("wordle", {}, { ownWords, colour: false });
  await game.waitFor(/Clue: peace[^]*ק +ר +א/);
  game.type("q");
  await game.waitFor(/Q is not in this alphabet\. Use א to ת/);
  game.type("שלגד\r");
  await game.waitFor(/ד ▌▐ ג ▌▐\[ל\]▌▐\[ש\]/);
  game.type("שלגד\r");
  await game.waitFor(/already guessed/);
  assert.equal(game.client.known.state.view.boards[0].rows.length, 1);
});

Deno.test("with no words to go by, hints spell the answer out and the coach still reviews", async () => {
  const ada = await start("wordle", { language: "sv", word: "björn", tries: 12 });
  while (ada.state.view.answer === null) {
    await ada.send({ type: "hint" });
    assert.equal(ada.refusal(), undefined);
    await ada.opened.clock.advance(5000);
    await ada.move(ada.last("hint").command);
  }
  assert.equal(ada.state.view.winner, 0);
  await ada.send({ type: "report", topic: "review" });
  assert.match(JSON.stringify(ada.last("report")), /BJÖRN/);
});

Deno.test("a table whose dictionary was removed plays again with the usual words", async () => {
  const opened = openTable("hangman", { dictionary: "removed" });
  const ada = await opened.joinAsOwner("Ada");
  await ada.send({ type: "start", options: {} });
  assert.equal(ada.state.view.source, "common");
});

Deno.test("in a lesson's round, hints and the coach name no word of the list", async () => {
  const ownWords = listOf({ zorbo: null, zorba: null, zarbo: null });
  const ada = await start("wordle", handed("zorbo", null), { ownWords });
  await ada.move("zzzzz");
  await ada.send({ type: "hint" });
  await ada.send({ type: "giveup" });
  await ada.send({ type: "report", topic: "review" });
  assert.ok(ada.last("hint") && ada.last("report"));
  assert.doesNotMatch(JSON.stringify(ada.messages), /zorba|zarbo/i);
});
