import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";

export interface Random {
  /** From 0 up to, but not including, 1. */
  fraction(): number;
  /** From `min` to `max`, both included. */
  integer(min: number, max: number): number;
  pick<Item>(items: readonly Item[]): Item;
  shuffle<Item>(items: readonly Item[]): Item[];
}

/** The same seed and stream always give the same numbers, and other streams unrelated ones. */
export function seededRandom(seed: string, stream: string | number): Random {
  const generator = xoroshiro128plusFromState(stateFrom(`${stream}:${seed}`));
  const integer = (min: number, max: number): number => uniformInt(generator, min, max);
  return {
    integer,
    fraction: () => uniformFloat64(generator),
    pick: (items) => items[integer(0, items.length - 1)],
    shuffle(items) {
      const shuffled = [...items];
      for (let last = shuffled.length - 1; last > 0; last--) {
        const other = integer(0, last);
        [shuffled[last], shuffled[other]] = [shuffled[other], shuffled[last]];
      }
      return shuffled;
    },
  };
}

/** Unguessable hexadecimal text, for seeds, tokens and ids. */
export function randomHex(bytes: number): string {
  const values = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(values, (value) => value.toString(16).padStart(2, "0")).join("");
}

/** Spreads text over the generator's four 32-bit words. */
function stateFrom(text: string): number[] {
  return [1, 2, 3, 4].map((lane) => {
    let hash = scramble(lane);
    for (let at = 0; at < text.length; at++) hash = scramble(hash + text.charCodeAt(at) * lane);
    return hash;
  });
}

/** MurmurHash3's finishing step: each bit in changes half of the bits out. */
function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}
