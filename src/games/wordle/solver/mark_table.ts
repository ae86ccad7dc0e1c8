// Marks every guess against every answer at once, for the coach and the solver.

/** A row of marks is a number with a base-3 digit for each place. */
const YELLOW = 1;
const GREEN = 2;
const MOST_CELLS_IN_LAYERS = 8_000_000;

/** Stands for a letter that tells nothing. */
export const GAP = " ";

export function markAt(marks: number, at: number): "B" | "Y" | "G" {
  const digit = Math.floor(marks / 3 ** at) % 3;
  return digit === GREEN ? "G" : digit === YELLOW ? "Y" : "B";
}

/** The guesses that hold one letter in the same places. Places are the bits of a number. */
type Family = { readonly places: number; readonly guesses: Int32Array };

type Cells = Uint8Array<ArrayBuffer> | Uint32Array<ArrayBuffer>;

/** Guesses of one length, filed by letter. Each letter's marks depend on that letter alone. */
export class GuessIndex {
  readonly words: readonly string[];
  /** Every guess, by its place in the list. */
  readonly places: Int32Array;
  /** The cells that a column takes: one for each guess, rounded up to whole packs of 32 bits. */
  readonly stride: number;
  readonly #families: ReadonlyMap<string, readonly Family[]>;
  readonly #layers = new Map<string, Int32Array>();

  constructor(words: readonly string[]) {
    this.words = words;
    this.places = new Int32Array(words.length).map((_, at) => at);
    this.stride = 4 * Math.ceil(words.length / 4);
    this.#families = familiesByLetter(words);
  }

  /** What one letter of an answer adds to its column, packed so that four bytes add at once. */
  layerOf(letter: string, answer: string): Int32Array {
    const held = placesOf(letter, answer);
    if (this.#layers.size * this.stride > MOST_CELLS_IN_LAYERS) this.#layers.clear();
    return this.#layers.getOrInsertComputed(letter + held, () => {
      const layer = cellsFor(answer.length, this.stride);
      for (const { places, guesses } of this.#families.get(letter) ?? []) {
        const marks = letterMarks(places, held);
        for (let at = 0; at < guesses.length; at++) layer[guesses[at]] = marks;
      }
      return new Int32Array(layer.buffer);
    });
  }

  /** Each guess, with gaps for the letters that all these answers would mark alike. */
  tellingParts(answers: readonly string[]): string[] {
    const parts = [...this.words];
    for (const [letter, families] of this.#families) {
      const held = [...new Set(answers.map((answer) => placesOf(letter, answer)))];
      const isIdle = ({ places }: Family): boolean =>
        held.every((each) => letterMarks(places, each) === letterMarks(places, held[0]));
      for (const { guesses } of families.filter(isIdle)) {
        for (const guess of guesses) parts[guess] = parts[guess].replaceAll(letter, GAP);
      }
    }
    return parts;
  }
}

/** Guesses and answers are known by their places in the lists that the table was made from. */
export class MarkTable {
  /** The marks of guess `g` against answer `a` are at `a * stride + g`. */
  readonly cells: Cells;
  readonly stride: number;
  /** All green, which is the largest number that a cell can hold. */
  readonly solved: number;

  constructor(guesses: GuessIndex, answers: readonly string[]) {
    this.stride = guesses.stride;
    this.solved = 3 ** answers[0].length - 1;
    this.cells = cellsFor(answers[0].length, answers.length * this.stride);
    const packs = new Int32Array(this.cells.buffer);
    const blank = new Int32Array(packs.length / answers.length);
    answers.forEach((answer, at) => {
      const layers = [...new Set(answer)].map((letter) => guesses.layerOf(letter, answer));
      addUp(layers, packs.subarray(at * blank.length), blank);
    });
  }

  marks(guess: number, answer: number): number {
    return this.cells[answer * this.stride + guess];
  }

  /** The answers that a guess leaves, in the groups that it cannot tell apart. */
  groupsLeft(guess: number, answers: readonly number[]): number[][] {
    const groups = Map.groupBy(answers, (answer) => this.marks(guess, answer));
    groups.delete(this.solved);
    return [...groups.values()];
  }
}

function cellsFor(wordLength: number, size: number): Cells {
  return 3 ** wordLength <= 256 ? new Uint8Array(size) : new Uint32Array(size);
}

/** Five layers to a pass, which is twice as fast as one. No cell overflows into its neighbour. */
function addUp(layers: readonly Int32Array[], column: Int32Array, blank: Int32Array): void {
  for (let first = 0; first < layers.length; first += 5) {
    const [a, b = blank, c = blank, d = blank, e = blank] = layers.slice(first);
    for (let at = 0; at < a.length; at++) column[at] += a[at] + b[at] + c[at] + d[at] + e[at];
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
