/** The first of the items with the lowest score. */
export function least<Item>(
  items: readonly Item[],
  score: (item: Item) => number,
): Item | undefined {
  const scores = items.map(score);
  return items[scores.indexOf(scores.reduce((low, each) => Math.min(low, each), Infinity))];
}
