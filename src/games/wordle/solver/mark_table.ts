// Marks every guess against every answer at once, for the coach and the solver.

/** A row of marks is a number with a base-3 digit for each place. */
const YELLOW = 1;
const GREEN = 2;

/** The guesses that hold one letter in the same places. Places are the bits of a number. */
type Family = { readonly places: number; readonly guesses: Int32Array };

/** Guesses of one length, filed by letter, so that an answer visits only those it shares one with. */
export class GuessIndex {
  readonly words: readonly string[];
  readonly #families: ReadonlyMap<string, readonly Family[]>;

  constructor(words: readonly string[]) {
    this.words = words;
    this.#families = familiesByLetter(words);
  }

  /** Fills a column of zeros. Each letter's marks depend on that letter alone, so they add up. */
  markAll(answer: string, column: Uint8Array | Uint32Array): void {
    for (const letter of new Set(answer)) {
      const held = placesOf(letter, answer);
      for (const { places, guesses } of this.#families.get(letter) ?? []) {
        const marks = letterMarks(places, held);
        for (let at = 0; at < guesses.length; at++) column[guesses[at]] += marks;
      }
    }
  }
}

/** Guesses and answers are known by their places in the lists that the table was made from. */
export class MarkTable {
  /** The marks of guess `g` against answer `a` are at `a * guessCount + g`. */
  readonly cells: Uint8Array | Uint32Array;
  readonly guessCount: number;
  /** All green, which is the largest number that a cell can hold. */
  readonly solved: number;

  constructor(guesses: GuessIndex, answers: readonly string[]) {
    this.guessCount = guesses.words.length;
    this.solved = 3 ** answers[0].length - 1;
    const size = answers.length * this.guessCount;
    this.cells = this.solved < 256 ? new Uint8Array(size) : new Uint32Array(size);
    answers.forEach((answer, at) => {
      guesses.markAll(answer, this.cells.subarray(at * this.guessCount));
    });
  }

  marks(guess: number, answer: number): number {
    return this.cells[answer * this.guessCount + guess];
  }

  /** The answers that a guess leaves, in the groups that it cannot tell apart. */
  groupsLeft(guess: number, answers: readonly number[]): number[][] {
    const groups = Map.groupBy(answers, (answer) => this.marks(guess, answer));
    groups.delete(this.solved);
    return [...groups.values()];
  }
}

function familiesByLetter(words: readonly string[]): Map<string, Family[]> {
  const filed = new Map<string, Map<number, number[]>>();
  words.forEach((word, guess) => {
    for (const letter of new Set(word)) {
      const byPlaces = filed.getOrInsertComputed(letter, () => new Map());
      byPlaces.getOrInsertComputed(placesOf(letter, word), () => []).push(guess);
    }
  });
  return new Map([...filed].map(([letter, byPlaces]) => [
    letter,
    [...byPlaces].map(([places, guesses]) => ({ places, guesses: Int32Array.from(guesses) })),
  ]));
}

function placesOf(letter: string, word: string): number {
  let places = 0;
  for (let at = 0; at < word.length; at++) if (word[at] === letter) places |= 1 << at;
  return places;
}

/** Greens claim their places first; what is left goes to yellows from the left. */
function letterMarks(guessed: number, held: number): number {
  let unclaimed = held & ~guessed;
  let marks = 0;
  for (let place = 1, digit = 1; place <= guessed; place *= 2, digit *= 3) {
    if (guessed & held & place) marks += GREEN * digit;
    else if (guessed & place && unclaimed) {
      marks += YELLOW * digit;
      unclaimed &= unclaimed - 1;
    }
  }
  return marks;
}
