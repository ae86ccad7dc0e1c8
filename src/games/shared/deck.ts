// Draws from a list so that it is used up before any word comes again.
import { type Random, seededRandom } from "../../core/random.ts";

/** A pass through one list. Its order is worked out afresh, so it is small whatever the list. */
type Deck = {
  /** Enough to tell one list from another. */
  readonly list: string;
  readonly first: number;
  readonly seed: string;
  readonly drawn: number;
};

/** Each match hands these on to the next. The latest list is first. */
export type Decks = readonly Deck[];

export type Draw = { readonly word: string; readonly decks: Decks };

type Previous = { readonly answer: string; readonly decks?: Decks } | null;

export type Drawing = {
  readonly random: Random;
  readonly previous: Previous;
  readonly options: { readonly seed: string };
};

const DECKS_KEPT = 8;

/** A seeded match depends on its seed alone, so it draws from the whole list. */
export function draw(
  words: readonly string[],
  given: Drawing,
): Draw {
  const { random, previous, options } = given;
  const decks = previous?.decks ?? [];
  if (options.seed) return { word: random.pick(words), decks };
  const list = [words.length, words[0], words[words.length >> 1], words.at(-1)].join();
  const begun = decks.find((deck) => deck.list === list && deck.drawn < words.length);
  const deck = begun ?? newDeck(list, words, random, previous);
  const rest = (): string[] =>
    seededRandom(deck.seed, "deck").shuffle(words.toSpliced(deck.first, 1));
  return {
    word: deck.drawn === 0 ? words[deck.first] : rest()[deck.drawn - 1],
    decks: [{ ...deck, drawn: deck.drawn + 1 }, ...decks.filter((each) => each.list !== list)]
      .slice(0, DECKS_KEPT),
  };
}

/** It does not open with the word that has just been played. */
function newDeck(list: string, words: readonly string[], random: Random, previous: Previous): Deck {
  const others = words.filter((word) => word !== previous?.answer);
  const first = others.length > 0 ? words.indexOf(random.pick(others)) : 0;
  return { list, first, seed: [1, 2].map(() => random.integer(0, 2 ** 30)).join(), drawn: 0 };
}
