// Rates guesses by the groups into which they split the possible answers.
import { GuessIndex, MarkTable } from "../solver/mark_table.ts";

export type Rating = {
  readonly word: string;
  /** An estimate of the guesses still needed, this one included. Lower is better. */
  readonly cost: number;
  /** How many of the possible answers it leaves, on average. */
  readonly leaves: number;
};

/** Longer lists are thinned to this, which bounds the time that any one rating takes. */
const MOST_WORDS = 2000;
/** Running out of tries is counted as this many more guesses. */
const COST_OF_LOSING = 3;

/** Best first. `triesLeft` counts the guess being rated. */
export function rate(
  guesses: readonly string[],
  possible: readonly string[],
  triesLeft: number,
): Rating[] {
  const answers = thinned(possible);
  const table = new MarkTable(new GuessIndex(guesses), answers);
  const tally = new Int32Array(table.solved + 1);
  const scale = possible.length / answers.length;
  return guesses.map((word, guess) => {
    const sizes = groupSizes(table, guess, answers.length, tally);
    const average = (of: (size: number) => number): number =>
      sizes.reduce((sum, size) => sum + size * of(size), 0) / answers.length;
    const cost = 1 + average((size) => costOfGroup(size, triesLeft - 1));
    return { word, cost, leaves: scale * average((size) => size) };
  }).sort((a, b) => a.cost - b.cost);
}

/** The cost of a guess that tells nothing. */
export function costOfWaste(possible: readonly string[], triesLeft: number): number {
  return 1 + costOfGroup(thinned(possible).length, triesLeft - 1);
}

/** An even spread of a list that is too long. */
export function thinned(words: readonly string[]): readonly string[] {
  const stride = Math.ceil(words.length / MOST_WORDS);
  return words.filter((_, at) => at % stride === 0);
}

/** A curve through what good play takes: 1 guess for one word, 1.5 for two, 3.5 for 2,000. */
function costOfGroup(size: number, triesLeft: number): number {
  if (triesLeft === 0) return COST_OF_LOSING;
  const risk = triesLeft === 1 ? 1 - 1 / size : 0;
  return 2 - 1 / size + Math.log2(size) ** 2 / 80 + risk * COST_OF_LOSING;
}

/** Leaves out the answer that the guess solves. `tally` is scratch room, all zeros between uses. */
function groupSizes(table: MarkTable, guess: number, answers: number, tally: Int32Array): number[] {
  const met: number[] = [];
  for (let answer = 0; answer < answers; answer++) {
    const marks = table.marks(guess, answer);
    if (marks !== table.solved && tally[marks]++ === 0) met.push(marks);
  }
  const sizes = met.map((marks) => tally[marks]);
  for (const marks of met) tally[marks] = 0;
  return sizes;
}
