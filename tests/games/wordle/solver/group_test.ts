import assert from "node:assert/strict";
import { alwaysAllowed } from "../../../../src/games/wordle/solver/allowed.ts";
import { solveGroup, totalOf, weeded } from "../../../../src/games/wordle/solver/group.ts";
import { GuessIndex, MarkTable } from "../../../../src/games/wordle/solver/mark_table.ts";
import { Search } from "../../../../src/games/wordle/solver/search.ts";
import { WORDS } from "../../../support/rules.ts";

const IN_FULL = { breadth: Infinity, mustStop: () => false };

Deno.test("a guess is weeded out when another tells all that it does", () => {
  const index = new GuessIndex(["SOUND", "ROUND", "ROUNT", "ROUNS", "FOUND"]);
  const kept = [...weeded(index, ["RADIO", "UNDER", "FLOUR"])].map((at) => index.words[at]);
  assert.deepEqual(kept, ["ROUND", "FOUND"]);
});

Deno.test("weeding never changes the best total", () => {
  const words = WORDS.answers(4);
  const index = new GuessIndex(words);
  for (const pattern of [/^.A.E$/, /LL$/, /^[^AEST]{3}K$/, /^B[^AE]+$/]) {
    const answers = words.filter((word) => pattern.test(word)).slice(0, 24);
    const asGuess = answers.map((answer) => words.indexOf(answer));
    const search = new Search({ table: new MarkTable(index, answers), words, asGuess }, IN_FULL);
    const allowed = alwaysAllowed(weeded(index, answers));
    assert.ok(allowed.guesses.length < words.length);
    assert.equal(
      search.best({ answers: [...answers.keys()], tries: 6, allowed }, Infinity).total,
      totalOf(solveGroup(index, { answers, tries: 6, hard: false }, IN_FULL).paths),
    );
  }
});
