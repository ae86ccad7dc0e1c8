// Checks and baselines that share no code with the solver.
import assert from "node:assert/strict";
import { markGuess } from "../../../../src/games/wordle/marks.ts";

/** A strategy is playable only if the same clues always lead to the same next guess. */
export function assertPlayable({ total, mean, worst, paths }, answers, guesses) {
  assert.deepEqual(Object.keys(paths), answers);
  const allowed = new Set([...answers, ...guesses]);
  const nextAfter = new Map();
  for (const [answer, path] of Object.entries(paths)) {
    assert.equal(path.indexOf(answer), path.length - 1, `${path} must end at ${answer}`);
    path.reduce((clues, guess) => {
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

/** The true best total, by trying everything. For a handful of words only. */
export function exhaustiveTotal(answers, guesses) {
  if (answers.length <= 1) return answers.length;
  return Math.min(...guesses.map((guess) => {
    const left = answers.filter((answer) => answer !== guess);
    const groups = [...Map.groupBy(left, (answer) => markGuess(guess, answer)).values()];
    if (groups[0].length === answers.length) return Infinity;
    return groups.reduce((sum, group) => sum + exhaustiveTotal(group, guesses), answers.length);
  }));
}
