// Checks and baselines that share no code with the solver.
import assert from "node:assert/strict";
import { checkHardMode } from "../../../../src/games/wordle/hard_mode.ts";
import { markGuess } from "../../../../src/games/wordle/marks.ts";

/** A strategy is playable only if the same clues always lead to the same next guess. */
export function assertPlayable({ total, mean, worst, paths }, answers, guesses, terms = {}) {
  assert.deepEqual(Object.keys(paths), answers);
  const allowed = new Set([...answers, ...guesses]);
  const nextAfter = new Map();
  for (const [answer, path] of Object.entries(paths)) {
    assert.equal(path.indexOf(answer), path.length - 1, `${path} must end at ${answer}`);
    assert.ok(path.length <= (terms.tries ?? Infinity), `${path} is too long`);
    path.reduce((clues, guess, at) => {
      const earlier = path.slice(0, at).map((word) => ({ word, marks: markGuess(word, answer) }));
      assert.ok(!terms.hard || checkHardMode(guess, earlier).ok, `${path} breaks hard mode`);
      assert.ok(allowed.has(guess), `${guess} is not allowed`);
      assert.equal(nextAfter.getOrInsert(clues, guess), guess, `two guesses follow ${clues}`);
      return `${clues} ${markGuess(guess, answer)}`;
    }, "");
  }
  const lengths = Object.values(paths).map(({ length }) => length);
  assert.equal(total, lengths.reduce((sum, length) => sum + length));
  assert.equal(worst, Math.max(...lengths));
  assert.equal(mean, total / answers.length);
}

/** The true best total, by trying everything. Infinity if nothing fits. For a few words only. */
export function exhaustiveTotal(answers, guesses, { hard = false, tries = Infinity, opener } = {}) {
  const known = new Map();
  const best = (left, allowed, tries) =>
    tries === 0 ? Infinity : left.length === 1 ? 1 : known.getOrInsertComputed(
      `${left} ${allowed} ${tries}`,
      () =>
        Math.min(
          ...allowed.filter((guess) => groupsBy(guess, left).size > 1)
            .map((guess) => totalAfter(guess, left, allowed, tries)),
        ),
    );
  const totalAfter = (word, left, allowed, tries) =>
    [...groupsBy(word, left.filter((answer) => answer !== word))].reduce((sum, [marks, group]) => {
      const still = allowed.filter((guess) => !hard || checkHardMode(guess, [{ word, marks }]).ok);
      return sum + best(group, still, tries - 1);
    }, left.length);
  return opener ? totalAfter(opener, answers, guesses, tries) : best(answers, guesses, tries);
}

function groupsBy(guess, answers) {
  return Map.groupBy(answers, (answer) => markGuess(guess, answer));
}
