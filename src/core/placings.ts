/** Places count from 1, and ties share one. */
export type Placing = { readonly seat: number; readonly place: number; readonly finished: boolean };

/** Best first, each with its place. `compare` is below 0 when the first is the better. */
export function ranked<Item extends object>(
  items: readonly Item[],
  compare: (a: Item, b: Item) => number,
): (Item & { place: number })[] {
  let place = 0;
  return items.toSorted(compare).map((item, at, sorted) => {
    if (at === 0 || compare(sorted[at - 1], item) !== 0) place = at + 1;
    return { ...item, place };
  });
}

/** Those who finished come first. Among each kind, `compare` is given two seats. */
export function placingsOf(
  finished: readonly boolean[],
  compare: (a: number, b: number) => number = () => 0,
): Placing[] {
  return ranked(
    finished.map((finished, seat) => ({ seat, finished })),
    (a, b) => Number(b.finished) - Number(a.finished) || compare(a.seat, b.seat),
  );
}

export function winnersOf(placings: readonly Placing[]): number[] {
  return placings.filter(({ place, finished }) => finished && place === 1).map(({ seat }) => seat);
}
